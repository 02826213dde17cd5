#include "app/field/playback.hpp"

#include <algorithm>

namespace molehold::field {
namespace {

constexpr float kLongestTurn = 2.6F;
constexpr float kLongestLiveBurst = 0.4F;  // the clock does not wait for the picture
constexpr float kTraceSeconds = 2.6F;
constexpr float kHurriedAge = 0.3F;  // steps are over, and numbers can still be read
constexpr float kHitStop = 0.06F;
constexpr float kMalletStop = 0.1F;
// Hits this close are one flash, and flashes are this far apart: under three a second.
constexpr float kOneFlash = 0.1F;
constexpr float kBetweenFlashes = 0.45F;
constexpr float kBetweenSparkles = 0.34F;  // on one tile

float hit_stop_of(const Beat& beat) {
  const Event& event = beat.event;
  if (beat.in_long_chain) return beat.ends_chain ? kMalletStop : 0;
  switch (event.kind) {
    case EventKind::Knocked:
    case EventKind::Shielded: return kMalletStop;
    case EventKind::Collided:
    case EventKind::Died:
    case EventKind::HeroHurt: return kHitStop;
    default: return event.critical ? kHitStop : 0;
  }
}

bool has_kind(std::span<const Event> events, EventKind kind) {
  return std::any_of(events.begin(), events.end(),
                     [&](const Event& event) { return event.kind == kind; });
}

void show_entrance(Battle& shown, const Event& event, const Battle& after) {
  Creature creature{.kind = event.enemy, .serial = event.serial, .max_health = event.amount};
  if (const Creature* known = after.creature_with(event.serial)) creature = *known;
  creature.tile = event.tile;
  creature.health = event.amount;
  shown.creatures.push_back(creature);
  if (event.kind == EventKind::Arrived) shown.lane(event.tile.lane).mound = {};
}

void show_on_creature(Creature& creature, const Event& event) {
  switch (event.kind) {
    case EventKind::Struck:
    case EventKind::Healed: creature.health = event.extra; break;
    case EventKind::Warded: creature.ward = event.amount; break;
    case EventKind::Hid: creature.hidden = true; break;
    case EventKind::Surfaced: creature.hidden = false; break;
    case EventKind::Attacked:
    case EventKind::Shielded:
    case EventKind::Cancelled: creature.stage = Stage::Cooling; break;
    case EventKind::Died:
    case EventKind::Left: creature.gone = true; break;
    case EventKind::Afflicted: creature.until[event.status] = event.tick + event.amount; break;
    default:
      if (is_step(event.kind)) creature.tile = event.to;
  }
}

void show_on_hero(Siege& shown, const Event& event) {
  Hero& hero = shown.hero;
  switch (event.kind) {
    case EventKind::HeroMoved: shown.battle.stance.lane = event.to.lane; break;
    case EventKind::HeroHurt: hero.health = event.extra; break;
    case EventKind::HealthSpent: hero.health -= event.amount; break;
    case EventKind::HeroHealed: hero.health += event.amount; break;
    case EventKind::WardSpent: hero.ward -= event.amount; break;
    case EventKind::WardGained: hero.ward += event.amount; break;
    case EventKind::MagicChanged: hero.magic += event.amount; break;
    case EventKind::EnergyChanged: hero.energy += event.amount; break;
    case EventKind::GoldChanged: hero.gold += event.amount; break;
    case EventKind::KnocksChanged: shown.battle.knocks += event.amount; break;
    case EventKind::Scored: shown.score += event.amount; break;
    default: break;
  }
}

void show_on_ground(Battle& shown, const Event& event, const Battle& after) {
  if (event.kind == EventKind::GroundLaid) shown.patches = after.patches;
  if (event.kind != EventKind::LaneSmoked && event.kind != EventKind::LaneBarred) return;
  for (int lane = 0; lane < kLanes; ++lane) {
    if (!covers(event.lanes, lane)) continue;
    LaneState& state = shown.lane(lane);
    int& until = event.kind == EventKind::LaneSmoked ? state.smoked_until : state.barred_until;
    until = event.tick + event.amount;
  }
}

}  // namespace

void show_event(Siege& shown, const Event& event, const Siege& after) {
  Battle& battle = shown.battle;
  if (is_entrance(event.kind)) show_entrance(battle, event, after.battle);
  for (Creature& creature : battle.creatures) {
    if (creature.serial == event.serial) show_on_creature(creature, event);
  }
  battle.creatures.erase_if([](const Creature& creature) { return creature.gone; });
  show_on_hero(shown, event);
  show_on_ground(battle, event, after.battle);
}

Playback::Playback(const Siege& siege, const Catalog& catalog)
    : catalog_(&catalog), shown_(siege), truth_(siege) {}

void Playback::play(std::span<const Event> events, const Siege& after) {
  const bool begins = has_kind(events, EventKind::WaveBegan);
  const bool jumps = begins || has_kind(events, EventKind::Rewound);
  const bool acts = has_kind(events, EventKind::HeroMoved) || has_kind(events, EventKind::Knocked);
  if (jumps || acts) hurry();
  truth_ = after;
  if (jumps) {
    beats_.clear();
    shown_ = after;
  }
  if (begins) shown_.battle = {};

  if (!events.empty()) {
    const bool pressed = after.setup.tempo == Tempo::Live && !begins;
    const Timing timing = time_events(events, after, std::max(now_, end_),
                                      pressed ? kLongestLiveBurst : kLongestTurn, *catalog_);
    beats_.insert(beats_.end(), timing.beats.begin(), timing.beats.end());
    end_ = timing.end;
  } else if (is_settled() && (beats_.empty() || beats_.back().played)) {
    shown_ = truth_;
  }
}

void Playback::hurry() {
  for (Beat& beat : beats_) {
    if (beat.played) continue;
    beat.played = true;
    beat.at = now_ - kHurriedAge;
  }
  shown_ = truth_;
  end_ = std::min(end_, now_);
  stopped_for_ = 0;
}

std::span<const Beat> Playback::advance(float seconds, float speed) {
  since_flash_ += seconds;
  for (float& wait : until_sparkle_) wait -= seconds;
  const float held = std::min(stopped_for_, seconds * speed);
  stopped_for_ -= held;
  now_ += seconds * speed - held;

  std::erase_if(beats_, [&](const Beat& beat) {
    return beat.played && age(beat) > (leaves_an_arrow(beat.event) ? kStuckSeconds : kTraceSeconds);
  });
  const auto first =
      std::find_if(beats_.begin(), beats_.end(), [](const Beat& beat) { return !beat.played; });
  auto last = first;
  for (; last != beats_.end() && last->at <= now_; ++last) perform(*last);
  if (is_settled()) shown_ = truth_;
  return {first, last};
}

void Playback::perform(Beat& beat) {
  const Event& event = beat.event;
  beat.played = true;
  show_event(shown_, event, truth_);
  const bool bursts = event.kind == EventKind::Burst;
  const bool lands = event.kind == EventKind::Struck || event.kind == EventKind::Blocked;
  if (bursts || event.kind == EventKind::Struck || event.kind == EventKind::HeroHurt) {
    beat.flashes = may_flash();
  }
  if (bursts || lands || event.kind == EventKind::Collided) {
    beat.sparkles = may_sparkle(event.tile) || (lands && is_move(event.source));
  }
  if (truth_.setup.tempo == Tempo::Tactics)
    stopped_for_ = std::max(stopped_for_, hit_stop_of(beat));
}

bool Playback::may_sparkle(Tile tile) {
  float& wait = until_sparkle_[static_cast<std::size_t>(tile.index())];
  if (wait > 0) return false;
  wait = kBetweenSparkles;
  return true;
}

bool Playback::may_flash() {
  if (since_flash_ >= kBetweenFlashes) since_flash_ = 0;
  return since_flash_ <= kOneFlash;
}

}  // namespace molehold::field
