#include "views/field/acting.hpp"

#include "draw/ease.hpp"
#include "ui/ui.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr float kStepSeconds = 0.26F;
constexpr float kPushSeconds = 0.2F;
constexpr float kFlinchSeconds = 0.3F;
constexpr float kFlashSeconds = 0.16F;
constexpr float kRiseSeconds = 0.3F;

// From 1 at the moment itself down to 0, and 0 before it.
float fading(float age, float seconds) { return age < 0 ? 0 : 1 - ease::share(age, 0, seconds); }

// What is shown jumps when the beat plays; this holds the figure back, or lets it set out early.
void travel(Act& act, const Beat& beat, float progress) {
  const Event& event = beat.event;
  const float share = progress - (beat.played ? 1.F : 0.F);
  act.spot.lane += to_float(event.to.lane - event.tile.lane) * share;
  act.spot.column += to_float(event.to.column - event.tile.column) * share;
}

void walk(Act& act, float progress) {
  if (progress > 0 && progress < 1) act.pose.walk = progress;
}

// Draws back until `release`, then lunges and recovers.
void swing(Act& act, float age, float release, float wind_up_seconds) {
  const float since = age - release;
  if (since < 0) {
    act.pose.wind_up =
        greater(act.pose.wind_up, ease::share(since, -wind_up_seconds, wind_up_seconds));
  } else if (since < 0.35F) {
    act.pose.wind_up = 0;
    act.pose.strike = ease::out(ease::share(since, 0, 0.04F)) * ease::smooth(fading(since, 0.35F));
  }
}

void flinch(Act& act, const Beat& beat, float age, Color flash) {
  act.pose.flinch = greater(act.pose.flinch, ease::smooth(fading(age, kFlinchSeconds)));
  act.pose.squash += 0.12F * ease::in(fading(age, kFlinchSeconds));
  const float light = beat.flashes && !ui::reduced_motion() ? fading(age, kFlashSeconds) : 0;
  if (light > act.flash.a) act.flash = flash.faded(0.85F * light);
}

// The blow flattens it, and it springs back as it flies.
void take_knock(Act& act, const Beat& beat, float age) {
  if (age < 0) {
    act.pose.flinch = greater(act.pose.flinch, 0.5F * ease::share(age, -beat.lead, beat.lead));
    return;
  }
  act.pose.flinch = greater(act.pose.flinch, fading(age, 0.5F));
  if (ui::reduced_motion()) return;
  act.pose.squash +=
      0.5F * ease::in(fading(age, 0.16F)) - 0.2F * ease::arc(ease::share(age, 0.06F, 0.2F));
  act.height += 0.22F * ease::arc(ease::share(age, 0.04F, 0.2F));
}

// The one that was knocked flies most of the way and bounces off. The other is jolted.
void collide(Act& act, const Beat& beat, float age, bool is_knocked) {
  const Event& event = beat.event;
  const float rebound = ease::in(fading(age, 0.35F));
  const float flown = age < 0 ? ease::share(age, -beat.lead, beat.lead) : rebound;
  const float share = is_knocked ? 0.62F * flown : 0.22F * rebound;
  act.spot.lane += to_float(event.to.lane - event.tile.lane) * share;
  act.spot.column += to_float(event.to.column - event.tile.column) * share;
}

void play_creature_beat(Act& act, const Beat& beat, float age) {
  switch (beat.event.kind) {
    case EventKind::Stepped:
    case EventKind::Shoved:
      travel(act, beat, ease::smooth(ease::share(age, 0, kStepSeconds)));
      walk(act, ease::share(age, 0, kStepSeconds));
      break;
    case EventKind::Pushed: travel(act, beat, ease::pop(ease::share(age, 0, kPushSeconds))); break;
    case EventKind::Knocked: take_knock(act, beat, age); break;
    case EventKind::Collided: collide(act, beat, age, true); break;
    case EventKind::Shielded:
    case EventKind::Attacked:
    case EventKind::Trampled: swing(act, age, -beat.lead * 0.45F, beat.lead * 0.55F + 0.01F); break;
    case EventKind::Struck: flinch(act, beat, age, kCream); break;
    case EventKind::Arrived:
    case EventKind::Summoned:
    case EventKind::Surfaced:
      if (beat.played) act.risen = ease::pop(ease::share(age, 0, kRiseSeconds));
      break;
    case EventKind::Blocked:
    case EventKind::Announced:
    case EventKind::PhaseBegan: act.pose.squash -= 0.14F * ease::arc(fading(age, 0.3F)); break;
    default: break;
  }
}

void play_hero_beat(Act& act, const Beat& beat, float age) {
  const Event& event = beat.event;
  switch (event.kind) {
    case EventKind::HeroMoved: {
      const float progress = ease::share(age, -beat.lead, beat.lead + 0.001F);
      travel(act, beat, ease::out(progress));
      if (event.to != event.tile) walk(act, progress);
      swing(act, age, 0, beat.lead + 0.001F);
      break;
    }
    case EventKind::HeroHurt: flinch(act, beat, age, kBlood); break;
    case EventKind::HeroDodged: act.pose.squash += 0.35F * ease::arc(fading(age, 0.3F)); break;
    case EventKind::Knocked: swing(act, age, 0, beat.lead + 0.001F); break;
    case EventKind::HeroParried: swing(act, age, 0, 0.08F); break;
    case EventKind::LevelGained:
    case EventKind::WaveCleared: walk(act, ease::share(age, 0, 0.4F)); break;
    default: break;
  }
}

float fallen_share(const Playback& playback) {
  if (!playback.shown().has_fallen()) return 0;
  for (const Beat& beat : playback.beats()) {
    if (beat.event.kind == EventKind::HeroFell) return ease::share(playback.age(beat), 0.1F, 0.45F);
  }
  return playback.is_settled() ? 1 : 0;
}

}  // namespace

Act act_of(const Creature& creature, const Playback& playback, float idle_time) {
  Act act{.spot = spot_of(creature.tile)};
  const bool stunned = playback.shown().battle.has(creature, Status::Stunned);
  act.pose.time = idle_time + 9 * ease::scatter(11, creature.serial);
  act.pose.wind_up = creature.stage == Stage::Winding ? 0.6F : 0;
  const bool dazed = playback.shown().battle.has(creature, Status::Dazed);
  if (stunned || dazed) act.angle = 0.08F * ease::wave(act.pose.time, 1.4F);
  for (const Beat& beat : playback.beats()) {
    if (beat.event.serial == creature.serial) play_creature_beat(act, beat, playback.age(beat));
    if (beat.event.kind == EventKind::Collided && beat.event.other_serial == creature.serial) {
      collide(act, beat, playback.age(beat), false);
    }
  }
  return act;
}

Act act_of_hero(const Playback& playback) {
  Act act{.spot = spot_of({playback.shown().battle.stance.lane, kHeroColumn})};
  act.pose.time = ui::ambient_time();
  for (const Beat& beat : playback.beats()) play_hero_beat(act, beat, playback.age(beat));
  if (const float fallen = fallen_share(playback); fallen > 0) {
    act.pose = {.flinch = 1, .squash = 0.3F * ease::in(fallen)};
    act.angle = -0.9F * ease::in(fallen);
  }
  return act;
}

}  // namespace molehold::field
