#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sound/score.hpp"

// Whole sounds, rendered by the game's own mixer, for WAV files and for tests.

namespace molehold {

struct Recording {
  int sample_rate = 0;
  std::vector<float> samples;  // left and right alternate

  [[nodiscard]] float seconds() const {
    return static_cast<float>(samples.size()) / 2 / static_cast<float>(sample_rate);
  }
};

// An effect with its tail, or one turn of a loop with the end ringing into the start. `key` is a
// Cue's or a Music's; for any other the recording is empty.
Recording record(const Library& library, std::string_view key, int sample_rate);

// In decibels below full scale.
float peak_db(const Recording& recording);
// The RMS level of each window in turn; a short last one is padded with silence.
std::vector<float> levels_db(const Recording& recording, float window_seconds);

// 16-bit stereo.
std::string to_wav(const Recording& recording);

}  // namespace molehold
