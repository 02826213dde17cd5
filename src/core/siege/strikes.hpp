#pragma once

#include "core/siege/fight.hpp"

// Damage to creatures. Its source is that of the running rule (Fight::cause).

namespace molehold {

struct Outcome {
  int overkill = 0;
  bool killed = false;
};

struct StrikeOptions {
  bool piercing = false;
  bool critical = false;
};

// `percent` of the hero's damage, or of the hit that set the running rule off if that is more,
// through the meters (for the weapon), the hero's traits and the target's defences. Nothing happens
// to what is no target.
Outcome strike(Fight& fight, Creature* target, int percent, StrikeOptions options = {});

// A plain amount, through the target's defences alone. It hurts friends too.
Outcome hurt(Fight& fight, Creature& target, int amount, StrikeOptions options = {});

// Kills outright, whatever the defences.
void slay(Fight& fight, Creature& target);

// Shows an effect from assets/art/effects on a tile; by default that of the running rule.
void show_burst(Fight& fight, Tile tile, std::string_view effect = {});

}  // namespace molehold
