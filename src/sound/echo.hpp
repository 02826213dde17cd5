#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "sound/voice.hpp"

namespace molehold {

// The ring of a stone courtyard: four delays that feed each other, behind two that blur the sound.
class Echo {
 public:
  explicit Echo(int sample_rate);

  void add(const Samples& sent, Samples& left, Samples& right);

 private:
  struct Delay {
    std::vector<float> samples;
    std::size_t place = 0;
    float dulled = 0;

    [[nodiscard]] float oldest() const { return samples[place]; }
    void push(float sample) {
      samples[place] = sample;
      if (++place == samples.size()) place = 0;
    }
  };

  std::array<Delay, 2> blurs_;
  std::array<Delay, 4> walls_;
};

}  // namespace molehold
