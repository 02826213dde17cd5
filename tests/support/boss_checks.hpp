#pragma once

#include <stdexcept>

#include "core/siege/boss_phases.hpp"
#include "support/enemy_checks.hpp"  // IWYU pragma: export

namespace molehold {

// A boss that has just entered and taken aim, against a hero who outlasts it.
class BossFight : public Arena {
 public:
  static constexpr int kHealth = 120;  // so that a plain hit or two turns no phase

  explicit BossFight(std::string_view key, int pattern = 0) : Arena(long_fight()) {
    battle().pattern = pattern;
    serial = spawn(key, {1, kEntryColumn}, kHealth);
    take_aim();
  }

  Creature& boss() { return creature(serial); }
  [[nodiscard]] Lanes marked() const { return marked_by(*this, serial); }

  // Of the one nearest the wall.
  Tile tile_of(std::string_view key) {
    for (int index = 0; index < kTiles; ++index) {
      if (key_at(tile_at(index)) == key) return tile_at(index);
    }
    throw std::invalid_argument("nobody of that kind");
  }

  void clear_the_field() {
    battle().creatures.erase_if([&](const Creature& each) { return each.serial != serial; });
  }

  // Wounds it a phase a round, and forgets what happened on the way.
  void reach_phase(int phase) {
    while (boss().phase < phase) {
      clear_the_field();
      boss().hidden = false;
      boss().health = end_of_phase(boss(), boss().phase, catalog[boss().kind].phases);
      wait_rounds();
    }
    events.clear();
  }

  void knock_into_lane(std::string_view key, int lane) {
    const Tile tile = tile_of(key);
    knock(tile, tile.lane < lane ? Direction::Down : Direction::Up);
  }
  // It must stand beside the boss.
  void knock_into_boss(std::string_view key) { knock_into_lane(key, boss().tile.lane); }

  // What a plain attack down its lane takes from it.
  int hit_boss() {
    const int before = damage_to(serial);
    attack(boss().tile.lane);
    return damage_to(serial) - before;
  }

  int serial = 0;
};

}  // namespace molehold
