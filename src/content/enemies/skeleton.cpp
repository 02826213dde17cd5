#include "core/siege/rules.hpp"

namespace molehold::enemies {

extern constexpr Enemy kSkeleton{
    .key = "skeleton",
    .name = "Skeleton",
    .text = "Marches to the wall, winds up, and hits you in any lane. A push cancels the swing.",
    .effect = "slash",
    .health = 7,
    .damage = 2,
    .first_wave = 1,
    .staple = true,
};

}  // namespace molehold::enemies
