#pragma once

#include <string_view>

#include "core/siege/fight.hpp"

// The spawn registry: every creature, summons and bosses too, is built here.

namespace molehold {

// The record's numbers, grown to the wave and then scaled by the difficulty.
Creature build_creature(EnemyId kind, int wave, Difficulty difficulty, const Catalog& catalog);

// Both return null, and spawn nothing, for an unknown kind or a tile that is not free.
Creature* spawn(Fight& fight, EnemyId kind, Tile tile);
Creature* summon(Fight& fight, std::string_view key, Tile tile, int health_percent = 100);

// Takes a creature off the field without killing it.
void dismiss(Fight& fight, Creature& creature);

// Frees the creature's tile, leaving the record for hooks to read until the next sweep.
void vacate(Fight& fight, Creature& creature);

}  // namespace molehold
