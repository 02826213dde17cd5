#include "content/enemies/behaviours.hpp"

namespace molehold::enemies {

extern constexpr Enemy kBarricade{
    .key = "barricade",
    .name = "Barricade",
    .text = "Holds up those who march until they break it down. Your attacks pass it.",
    .side = Side::Friend,
    .reach = Reach::None,
    .health = 9,
    .threat = 0,
    .heavy = true,
};

}  // namespace molehold::enemies
