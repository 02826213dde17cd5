#pragma once

#include <optional>

#include "sound/cue.hpp"

namespace molehold {

// What should be heard at this moment.
struct Soundscape {
  std::optional<Music> music;
  float music_volume = 1;  // each from 0 to 1
  float effects_volume = 1;

  bool operator==(const Soundscape&) const = default;
};

}  // namespace molehold
