#include "app/field/beats.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace molehold::field {
namespace {

// Events of one chorus play together, until a creature appears in it twice.
enum class Chorus : std::uint8_t { Follows, Solo, Push, March, Summons, Ailment };

struct Pace {
  Chorus chorus = Chorus::Follows;
  float lead = 0;
  float rest = 0;
};

float flight_between(Tile from, Tile to) {
  return 0.04F + 0.026F * static_cast<float>(std::abs(to.column - from.column));
}

Pace pace_of(const Beat& beat, const Catalog& catalog) {
  const Event& event = beat.event;
  switch (event.kind) {
    case EventKind::HeroMoved: return {Chorus::Solo, 0.15F, 0};
    case EventKind::Whiffed: return {Chorus::Solo, 0.25F, 0.1F};
    case EventKind::Struck:
    case EventKind::Blocked:
      if (!is_move(event.source)) return {Chorus::Ailment, 0.1F, 0.12F};
      return {Chorus::Solo, flight_between(beat.from, event.tile), 0};
    case EventKind::Died: return {Chorus::Follows, 0, 0.05F};
    case EventKind::Pushed: return {Chorus::Push, 0.03F, 0.18F};
    case EventKind::Attacked:
      return {Chorus::Solo, 0.22F + flight_between(event.tile, {0, kWallColumn}), 0.08F};
    case EventKind::Knocked: return {Chorus::Solo, 0.24F, 0.02F};
    case EventKind::Collided: return {Chorus::Solo, 0.09F, 0.16F};
    case EventKind::Shielded:
      return {Chorus::Solo, 0.34F + flight_between(event.tile, event.to), 0.25F};
    case EventKind::Trampled: return {Chorus::Solo, 0.15F, 0};
    case EventKind::Arrived:
      if (catalog[event.enemy].is_boss()) return {Chorus::Solo, 0.2F, 0.1F};
      [[fallthrough]];
    case EventKind::Stepped:
    case EventKind::Shoved: return {Chorus::March, 0.14F, 0.12F};
    case EventKind::Summoned:
    case EventKind::Healed:
    case EventKind::Warded: return {Chorus::Summons, 0.12F, 0.18F};
    case EventKind::Announced: return {Chorus::Solo, 0.1F, 0.2F};
    case EventKind::SiteActed: return {Chorus::Solo, 0.15F, 0.1F};
    case EventKind::PhaseBegan:
    case EventKind::Enraged: return {Chorus::Solo, 0.15F, 0.6F};
    case EventKind::WaveBegan: return {Chorus::Solo, 0, 0.4F};
    case EventKind::WaveCleared: return {Chorus::Solo, 0.5F, 0};
    case EventKind::RoundEnded: return {Chorus::Solo, 0, 0.08F};
    default: return {};
  }
}

// The hero's shot flies on from each target to the next.
struct Shot {
  Tile place;
  std::string_view effect;

  void follow(Beat& beat) {
    Event& event = beat.event;
    const bool lands = event.kind == EventKind::Struck || event.kind == EventKind::Blocked;
    if (event.kind == EventKind::HeroMoved) {
      *this = {{event.to.lane, kHeroColumn}, event.effect};
    } else if (event.kind == EventKind::Whiffed) {
      event.tile = {place.lane, kEntryColumn};
      event.effect = effect;
      beat.from = place;
    } else if (lands && is_move(event.source)) {
      beat.from = place;
      place = event.tile;
    }
  }
};

// The wounds of a collision, or of a shield, come with it and need no picture of their own.
struct Impact {
  std::vector<int> awaited;

  bool wounds(const Event& event) {
    if (event.kind == EventKind::Collided) awaited = {event.serial, event.other_serial};
    if (event.kind == EventKind::Shielded) awaited = {event.other_serial};
    if (event.kind == EventKind::Burst) awaited.clear();
    const bool lands = event.kind == EventKind::Struck || event.kind == EventKind::Blocked;
    return lands && std::erase(awaited, event.serial) > 0;
  }
};

struct Conductor {
  float last = 0;
  float free = 0;
  Chorus chorus = Chorus::Solo;
  std::vector<int> singers;

  float place(Pace pace, int serial) {
    if (pace.chorus != Chorus::Follows) {
      const bool joins = pace.chorus == chorus && chorus != Chorus::Solo &&
                         std::find(singers.begin(), singers.end(), serial) == singers.end();
      if (!joins) {
        singers.clear();
        chorus = pace.chorus;
        last = free + pace.lead;
      }
      singers.push_back(serial);
    }
    free = std::max(free, last + pace.rest);
    return last;
  }
};

}  // namespace

Timing time_events(std::span<const Event> events, float start, float longest,
                   const Catalog& catalog) {
  Timing timing;
  Shot shot;
  Impact impact;
  Conductor conductor;
  for (const Event& event : events) {
    if (event.kind == EventKind::Term) continue;
    Beat beat{.event = event, .from = event.tile};
    shot.follow(beat);
    const bool is_wound = impact.wounds(event);
    if (is_wound) beat.event.effect = {};
    const Pace pace = is_wound ? Pace{} : pace_of(beat, catalog);
    beat.at = conductor.place(pace, event.serial);
    beat.lead = pace.lead;
    timing.beats.push_back(beat);
  }

  const float squeeze = conductor.free > longest ? longest / conductor.free : 1;
  for (Beat& beat : timing.beats) {
    beat.at = start + beat.at * squeeze;
    beat.lead *= squeeze;
  }
  timing.end = start + conductor.free * squeeze;
  return timing;
}

}  // namespace molehold::field
