#pragma once

#include <cstdint>

#include "core/model/ids.hpp"

namespace molehold {

// The newest edition of the rules. Every one from 1 up to it can be played: see docs/editions.md.
inline constexpr int kRulesVersion = 2;

inline constexpr int kMostOmens = 10;

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
constexpr auto keys_of(Difficulty /*unused*/) { return make_keys("easy", "normal", "hard"); }

enum class Tempo : std::uint8_t { Tactics, Live };
constexpr auto keys_of(Tempo /*unused*/) { return make_keys("tactics", "live"); }

// All that is decided before the first move. With the commands, it is the whole run.
struct Setup {
  std::uint64_t seed = 0;
  Difficulty difficulty = Difficulty::Normal;
  Tempo tempo = Tempo::Tactics;
  ClassId hero_class{0};
  int omens = 0;        // The first so many of the catalog's omens hold.
  bool lesson = false;  // The first wave opens with the catalog's lesson in knocking.
  HeirloomId heirloom;  // None is the plain game.
};

void fields(auto& visit, Setup& setup) {
  visit("seed", setup.seed);
  visit("difficulty", setup.difficulty);
  visit("tempo", setup.tempo);
  visit("class", setup.hero_class);
  visit("omens", setup.omens);
  visit_since(2, visit, "lesson", setup.lesson);
  visit_since(2, visit, "heirloom", setup.heirloom);
}

}  // namespace molehold
