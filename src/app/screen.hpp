#pragma once

#include <cstdint>

#include "core/base/fields.hpp"

namespace molehold {

enum class Screen : std::uint8_t {
  Title,
  Difficulty,
  Story,
  Hero,
  // The run's phase chooses among these.
  Siege,
  Raid,
  Choice,
  Shop,
  Victory,
  Defeat,
  RushStart,
  Rush,
  RushOver,
  // These open over another screen, and go back to it.
  Talents,
  Scores,
  Codex,
  Settings,
  Help,
  Credits,
  Daily,
  Data,
  Replay,
};

constexpr bool is_run_screen(Screen screen) {
  return screen >= Screen::Siege && screen <= Screen::Defeat;
}

// The names that `molehold.state().screen` reports.
constexpr auto keys_of(Screen /*unused*/) {
  return make_keys("title", "difficulty", "story", "hero", "siege", "raid", "choice", "shop",
                   "victory", "defeat", "rush-start", "rush", "rush-over", "talents", "scores",
                   "codex", "settings", "help", "credits", "daily", "data", "replay");
}

}  // namespace molehold
