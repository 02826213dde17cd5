#pragma once

#include <string_view>

#include "puzzles/position.hpp"

namespace molehold {

constexpr std::string_view icon_of(Goal goal) {
  switch (goal) {
    case Goal::Unhurt: return "icons/dodging";
    case Goal::Survive: return "icons/heart-plus";
    case Goal::Kill: return "icons/bullseye";
    case Goal::Clear: return "icons/crossed-swords";
    case Goal::Protect: return "icons/round-shield";
  }
  return {};
}

}  // namespace molehold
