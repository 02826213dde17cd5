#pragma once

#include "screens/battlefield/battlefield.hpp"

namespace molehold::field {

// The Mallet with its charges; or, while a knock is pending, the way to take that back.
void show_mallet_button(const Battlefield& screen, Rect box);

}  // namespace molehold::field
