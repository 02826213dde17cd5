#pragma once

#include <string>

#include "app/settings/devices.hpp"
#include "screens/battlefield/mallet_hand.hpp"

namespace molehold::field {

// What a first run's lesson asks for next, in at most eight words that fit the device.
std::string first_knock_words(MalletStep step, const Devices& devices, bool in_text);

}  // namespace molehold::field
