#pragma once

#include <string_view>

#include "core/model/family.hpp"
#include "core/model/hits.hpp"
#include "core/model/numbers.hpp"
#include "core/model/stats.hpp"

namespace molehold {

struct Fight;

// A trait as its own hook sees it: its numbers at the hero's rank, and its memory for this wave.
struct Self : Values {
  int& counter;
};

using Reaction = void (*)(Fight&, Self, const Happening&);
using Use = void (*)(Fight&, Self, int lane);

// Shows a trait's counter on screen.
struct Gauge {
  std::string_view label;
  int full = 0;  // 0 shows a bare number, and only while it is not 0
};

// What classes, subclasses, abilities, talents, items, relics, heirlooms and omens share: words,
// numbers and hooks. The rules call the hooks of all that the hero holds, in the order of
// `for_each_trait`, and never ask which trait it is.
struct Trait {
  std::string_view key;
  std::string_view name;
  std::string_view text;
  std::string_view icon;    // "game-icons:NAME"
  std::string_view effect;  // a drawing in assets/art/effects, shown with the damage it deals
  Numbers numbers{};
  Gauge gauge{};
  Ties ties{};

  // These adjust a value on its way, and must deal no damage and move no one.
  void (*stats)(Stats&, Values) = nullptr;
  void (*before_strike)(Fight&, Self, Strike&) = nullptr;
  void (*before_blow)(Fight&, Self, Blow&) = nullptr;
  // The lanes on which the hero's attack falls, in place of the hero's own.
  Lanes (*attack_lanes)(const Fight&) = nullptr;

  // These react once the action that caused them is over, in the order of the causes.
  Reaction on_wave_start = nullptr;
  Reaction before_move = nullptr;      // the hero has stepped into the lane and paid
  Reaction on_hit = nullptr;           // the move itself hurt a creature by `amount`
  Reaction on_strike = nullptr;        // anything but its own side did, effects too
  Reaction on_kill = nullptr;          // an enemy died, of any source
  Reaction on_break = nullptr;         // a thing or a friend did
  Reaction on_push = nullptr;          // a creature was pushed back from `tile`
  Reaction on_push_blocked = nullptr;  // or could not be
  Reaction on_knock = nullptr;      // the Mallet hit a creature on `tile`; `other` was in its way
  Reaction on_collision = nullptr;  // once for each of the two
  Reaction on_shielded = nullptr;   // a shooter's shot of `amount` hit `other`, who was dazed
  Reaction on_gold = nullptr;       // the hero gained `amount` in a fight
  Reaction after_move = nullptr;    // see Fight::move
  Reaction on_evade = nullptr;      // an attack of `amount` missed the hero's lane, or met smoke
  Reaction on_parry = nullptr;      // a blow of `amount` was stopped
  Reaction on_dodge = nullptr;
  Reaction on_hurt = nullptr;   // a blow landed: `amount` of health lost, `overkill` of ward
  Reaction on_fatal = nullptr;  // at once, at 0 health: healing saves the hero
  Reaction on_heal = nullptr;   // `overkill` is what did not fit
  Reaction on_arrival = nullptr;
  Reaction on_reach_wall = nullptr;
  Reaction on_round_end = nullptr;  // after movement and arrivals, before marks
};

}  // namespace molehold
