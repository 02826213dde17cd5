#pragma once

#include "core/model/battle.hpp"
#include "core/model/hero.hpp"
#include "core/model/setup.hpp"

namespace molehold {

inline constexpr int kLastWave = 10;
inline constexpr int kActs = 3;

// The region of each act: none until it is picked, and none at all under rules without regions.
using Route = std::array<RegionId, kActs>;

// The part of a run that a fight reads and changes. Previews and bots copy just this.
struct Siege {
  Setup setup;
  int wave = 1;
  int score = 0;
  int kills = 0;
  int moves = 0;
  int bosses_slain = 0;
  int gifts_owed = 0;  // friends who got home in this wave
  Route route{};
  Hero hero;
  Battle battle;

  [[nodiscard]] constexpr bool has_fallen() const { return hero.health <= 0; }
};

void fields(auto& visit, Siege& siege) {
  visit("setup", siege.setup);
  visit("wave", siege.wave);
  visit("score", siege.score);
  visit("kills", siege.kills);
  visit("moves", siege.moves);
  visit("bosses_slain", siege.bosses_slain);
  visit("gifts_owed", siege.gifts_owed);
  visit("hero", siege.hero);
  visit("battle", siege.battle);
  visit_since(2, visit, "route", siege.route);
}

}  // namespace molehold
