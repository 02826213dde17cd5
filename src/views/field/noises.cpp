#include "views/field/noises.hpp"

#include <optional>

#include "sound/cue.hpp"

namespace molehold::field {
namespace {

// A weapon's sound has the key of its drawing.
Cue cue_of_move(const Event& event) {
  if (event.source == Source::Skill) return Cue::Skill;
  if (event.source == Source::Ability) return Cue::Ability;
  if (event.source == Source::Potion) return Cue::Potion;
  Cue cue = Cue::Bow;
  if (event.effect != "arrow") parse_key(event.effect, cue);
  return cue;
}

Cue cue_of_attack(Reach reach) {
  return reach == Reach::Ranged ? Cue::Arrow : reach == Reach::Magic ? Cue::Blast : Cue::Push;
}

std::optional<Cue> cue_of(const Event& event, const Catalog& catalog) {
  switch (event.kind) {
    case EventKind::HeroMoved: return cue_of_move(event);
    case EventKind::Struck:
      return event.critical ? Cue::Critical : event.glancing ? Cue::Glance : Cue::Hit;
    case EventKind::Blocked:
    case EventKind::HeroParried:
    case EventKind::WardSpent: return Cue::Block;
    case EventKind::Died: return catalog[event.enemy].is_boss() ? Cue::Explosion : Cue::Kill;
    case EventKind::Knocked: return Cue::Thud;
    case EventKind::Collided: return Cue::Collision;
    case EventKind::Shielded: return Cue::Thunk;
    case EventKind::Afflicted:
      return event.status == Status::Dazed ? std::optional(Cue::Daze) : std::nullopt;
    case EventKind::KnocksChanged:
      return event.amount > 0 ? std::optional(Cue::Heave) : std::nullopt;
    case EventKind::SiteActed:
    case EventKind::Pushed: return Cue::Push;
    case EventKind::HeroHurt: return Cue::Hurt;
    case EventKind::Whiffed:
    case EventKind::HeroDodged: return Cue::Dodge;
    case EventKind::HeroHealed:
    case EventKind::WardGained:
    case EventKind::Healed: return Cue::Heal;
    case EventKind::GoldChanged: return Cue::Coin;
    case EventKind::LevelGained: return Cue::LevelUp;
    case EventKind::Arrived:
      return catalog[event.enemy].is_boss() ? Cue::BossEntrance
                                            : voice_of(catalog.key(event.enemy), Cue::Arrival);
    case EventKind::Summoned:
    case EventKind::Surfaced: return Cue::Arrival;
    case EventKind::Stepped: return Cue::March;
    case EventKind::Aimed:
      return fights_at_wall(catalog[event.enemy].reach) ? Cue::WindUp : Cue::Mark;
    case EventKind::Attacked:
      return voice_of(catalog.key(event.enemy), cue_of_attack(catalog[event.enemy].reach));
    case EventKind::Burst:
      return event.effect == "fireball" ? std::optional(Cue::Explosion) : std::nullopt;
    case EventKind::PhaseBegan:
    case EventKind::Enraged: return Cue::BossEntrance;
    case EventKind::WaveCleared: return Cue::WaveCleared;
    case EventKind::Rewound: return Cue::Rewind;
    default: return std::nullopt;
  }
}

}  // namespace

void play_noises(std::span<const Beat> beats, const Catalog& catalog, Effects& effects) {
  KeyedArray<Cue, bool> heard;
  for (const Beat& beat : beats) {
    const Event& event = beat.event;
    if (beat.is_hushed) continue;
    // The notes of a chain are those of the combo, which starts at its second kill.
    const bool chimes = event.kind == EventKind::Scored && event.extra > 1 && !beat.in_long_chain;
    if (chimes) effects.play(combo_sound(event.extra));
    if (beat.note >= 0) effects.play(combo_sound(beat.note + 2));
    const std::optional<Cue> cue = cue_of(event, catalog);
    if (!cue || heard[*cue]) continue;
    heard[*cue] = true;
    const float across = to_float(event.tile.column) / kEntryColumn - 0.5F;
    effects.play(Sound{.cue = *cue, .pan = event.serial != 0 ? across : 0});
  }
}

}  // namespace molehold::field
