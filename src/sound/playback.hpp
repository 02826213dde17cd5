#pragma once

#include "sound/mixer.hpp"
#include "sound/soundscape.hpp"

namespace molehold {

// The desktop and the page each have a mixer, and both steer it through this.
inline void follow(Mixer& mixer, const Soundscape& soundscape) {
  mixer.set_volumes(soundscape.music_volume, soundscape.effects_volume);
  mixer.set_music(soundscape.music);
}

}  // namespace molehold
