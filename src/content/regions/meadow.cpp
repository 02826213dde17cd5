#include "core/siege/rules.hpp"

namespace molehold::regions {
namespace {

// Loose lines on open ground, with room to try every knock.
constexpr std::array kMeadowFormations{
    Formation{"hedgerow", {{{"skeleton", "", "archer"}, {"", "skeleton"}, {"skeleton"}}}},
    Formation{"poachers", {{{"", "skeleton"}, {"skeleton"}, {"skeleton", "archer"}}}},
    Formation{"gleaners", {{{"skeleton", "skeleton"}, {"", "", "archer"}, {"", "skeleton"}}}},
    Formation{"stile", {{{"skeleton"}, {"skeleton", "archer"}, {"", "", "skeleton"}}}},
    Formation{"hayride", {{{"hopper"}, {"skeleton", "hopper"}, {"", "archer"}}}},
};

}  // namespace

extern constexpr Region kMeadow{
    .trait = {.key = "meadow",
              .name = "Meadow",
              .text = "Open ground. Nothing here moves a creature but its own legs and you.",
              .icon = "game-icons:high-grass"},
    .act = 0,
    .enemies = {"boxing-hare", "scarecrow"},
    .formations = kMeadowFormations,
};

}  // namespace molehold::regions
