#include "content/enemies/positions.hpp"

namespace molehold::enemies {

extern constexpr Enemy kBoulder{
    .key = "boulder",
    .name = "Boulder",
    .text =
        "Knocked aside, it is a shield like any other. Knocked back, it rolls into whoever is "
        "behind, for {0}% of its full health.",
    .effect = "rock",
    .numbers = {100},
    .side = Side::Object,
    .reach = Reach::None,
    .health = 5,
    .threat = 0,
    .fragile = true,
    .on_knocked = roll_back,
};

}  // namespace molehold::enemies
