#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/fields.hpp"

// Everything that can be heard. Each key names a score in assets/sound.

namespace molehold {

// clang-format off
enum class Cue : std::uint8_t {
  // Menus
  Start, Click, Focus, Back, Refusal, Buy, Learn, NewBest,
  // Mole Rush
  PopUp, Whack, Miss, Combo, GameOver, Countdown, Helmet, Gold, Ouch,
  // The hero's moves: the six weapons, then the rest
  Hammer, Bolt, Dagger, Bow, Rapier, Smite, Skill, Ability, Potion, Rewind,
  // The Mallet
  Heave, Swing, Thud, Collision, Daze, Thunk,
  // What comes of them
  Hit, Critical, Glance, Block, Kill, Push, Hurt, Dodge, Heal, Coin, LevelUp,
  // The enemy
  Arrival, March, Mark, WindUp, Arrow, Blast, Explosion, BossEntrance, WaveCleared,
  // Voices, each under its creature's key
  BoxingHare, Scarecrow, MirrorCrab, Heron, ChainGang, Lampman,
  Snowball, Penguin, MagnetGolem, Stoker, Pikeman, Nursemaid,
  OldBoar, Miller, ToadKing, FrostHag, AnvilTitan, WormPrince,
};

constexpr auto keys_of(Cue /*unused*/) {
  return make_keys(
      "start", "click", "focus", "back", "refusal", "buy", "learn", "new-best",
      "pop-up", "whack", "miss", "combo", "game-over", "countdown", "helmet", "gold", "ouch",
      "hammer", "bolt", "dagger", "bow", "rapier", "smite", "skill", "ability", "potion", "rewind",
      "heave", "swing", "thud", "collision", "daze", "thunk",
      "hit", "critical", "glance", "block", "kill", "push", "hurt", "dodge", "heal", "coin",
      "level-up",
      "arrival", "march", "mark", "wind-up", "arrow", "blast", "explosion", "boss-entrance",
      "wave-cleared",
      "boxing-hare", "scarecrow", "mirror-crab", "heron", "chain-gang", "lampman",
      "snowball", "penguin", "magnet-golem", "stoker", "pikeman", "nursemaid",
      "old-boar", "miller", "toad-king", "frost-hag", "anvil-titan", "worm-prince");
}
// clang-format on
static_assert(key_of(Cue::WormPrince) == "worm-prince");

// Victory and Defeat play once; the rest loop. A region's own piece has the region's key.
// clang-format off
enum class Music : std::uint8_t {
  Menu, Battle, Boss, Shop, Rush, Victory, Defeat,
  Millrace, DwarfMine, IceCellar, Forge, RoyalBurrow,
};
// clang-format on

constexpr auto keys_of(Music /*unused*/) {
  return make_keys("menu", "battle", "boss", "shop", "rush", "victory", "defeat", "millrace",
                   "dwarf-mine", "ice-cellar", "forge", "royal-burrow");
}

struct Sound {
  Cue cue = Cue::Click;
  float semitones = 0;  // above the written pitch
  float pan = 0;        // from -1 (left) to 1 (right)
};

// The voice of the creature with this key, or `otherwise` if it has none.
Cue voice_of(std::string_view key, Cue otherwise);

// The combo's chime climbs a pentatonic scale, a step a hit.
Sound combo_sound(int combo);

}  // namespace molehold
