#include "app/field/beats.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "app/field/chain_steps.hpp"
#include "core/siege/attack_lanes.hpp"

namespace molehold::field {
namespace {

// With the pause on its last hit, a round with a long chain is over within two seconds.
constexpr float kLongestWithChain = 1.8F;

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
    case EventKind::Died: return {Chorus::Follows, 0, beat.in_long_chain ? 0 : 0.05F};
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

// The hero's shot flies on from each target to the next. Each lane that is attacked has its own.
struct Shot {
  Tile hero;
  Tile place;
  std::string_view effect;
  Lanes unshot = kNoLanes;

  void follow(Beat& beat, const Siege& after, const Catalog& catalog) {
    Event& event = beat.event;
    const bool lands = event.kind == EventKind::Struck || event.kind == EventKind::Blocked;
    if (event.kind == EventKind::HeroMoved) {
      const Tile post{event.to.lane, kHeroColumn};
      *this = {post, post, event.effect};
      if (event.source == Source::Weapon) unshot = lanes_attacked(after, catalog);
    } else if (event.kind == EventKind::Whiffed) {
      event.lanes = unshot != kNoLanes ? unshot : only_lane(hero.lane);
      event.tile = {std::countr_zero(event.lanes), kEntryColumn};
      event.effect = effect;
      beat.from = hero;
    } else if (lands && is_move(event.source)) {
      beat.from = covers(unshot, event.tile.lane) ? hero : place;
      unshot &= all_lanes_but(event.tile.lane);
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

// That of what caused it, or else of the last piece to change it.
std::optional<Family> family_of(const Beat& beat, const Catalog& catalog) {
  const RecordRef cause = beat.event.cause;
  if (beat.cause()) return beat.cause().family;
  if (beat.is_collision) return Family::Collision;
  if (cause == RecordRef(engine_rules::kBurning)) return Family::Fire;
  for (const Ground* ground : catalog.grounds) {
    if (cause == RecordRef(*ground)) return Family::Ground;
  }
  return beat.firings.empty() ? std::nullopt : beat.firings.back().piece.family;
}

std::vector<Beat> beats_of(std::span<const Event> events, const Siege& after,
                           const Catalog& catalog) {
  const std::vector<Firing> firings = firings_in(events, after.hero, catalog);
  auto firing = firings.begin();
  std::vector<Beat> beats;
  Shot shot;
  Impact impact;
  for (std::size_t i = 0; i < events.size(); ++i) {
    const Event& event = events[i];
    if (event.kind == EventKind::Term) continue;
    Beat& beat = beats.emplace_back(Beat{.event = event, .from = event.tile});
    for (; firing != firings.end() && firing->event == i; ++firing) beat.firings.push_back(*firing);
    shot.follow(beat, after, catalog);
    beat.is_wound = impact.wounds(event);
    if (beat.is_wound) beat.event.effect = {};
    beat.is_collision = event.kind == EventKind::Struck && is_collision(event, catalog);
    beat.is_cut_short = is_cut_short(events, i);
    beat.family = family_of(beat, catalog);
  }
  return beats;
}

}  // namespace

Timing time_events(std::span<const Event> events, const Siege& after, float start, float longest,
                   const Catalog& catalog) {
  Timing timing{beats_of(events, after, catalog)};
  const int steps = find_steps(timing.beats, catalog);
  score_chain(timing.beats, steps, catalog);
  const std::vector<float> seconds = seconds_of_steps(steps);
  Conductor conductor;
  for (Beat& beat : timing.beats) {
    Pace pace = beat.is_wound || beat.step >= 0 ? Pace{} : pace_of(beat, catalog);
    if (beat.opens_step) {
      const float half = seconds[static_cast<std::size_t>(beat.step)] / 2;
      pace = {Chorus::Solo, half, half};
    }
    if (beat.in_long_chain) longest = std::min(longest, kLongestWithChain);
    beat.at = conductor.place(pace, beat.event.serial);
    beat.lead = pace.lead;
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
