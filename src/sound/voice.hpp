#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "sound/score.hpp"

namespace molehold {

// Envelopes, pitch and filters move once a block; only the oscillators run for every sample.
inline constexpr std::size_t kBlockFrames = 64;
using Samples = std::array<float, kBlockFrames>;

// One note while it sounds.
class Voice {
 public:
  // The instrument must outlive the note. The same seed gives the same noise.
  void start(const Instrument& instrument, const Note& note, int sample_rate, std::uint32_t seed);
  void stop() { instrument_ = nullptr; }
  void render(Samples& out);

  [[nodiscard]] bool is_sounding() const { return instrument_ != nullptr; }
  [[nodiscard]] float age() const { return age_; }

 private:
  float noise();
  void pluck();
  void ring_string(Samples& out);
  void oscillate(Samples& out);
  void filter(Samples& out);
  float next_level();
  [[nodiscard]] float cycles_per_sample() const;

  const Instrument* instrument_ = nullptr;
  Note note_;
  float sample_rate_ = 1;
  float age_ = 0;
  float level_ = 0;
  std::uint32_t noise_ = 1;

  std::array<float, 2> phases_{};
  float modulator_phase_ = 0;
  float band_state_ = 0;
  float low_state_ = 0;

  // A Karplus-Strong string: a delay one period long, tuned finely by an all-pass filter.
  std::array<float, 1024> string_{};
  std::size_t string_length_ = 2;
  std::size_t string_place_ = 0;
  float string_tuning_ = 0;
  float string_last_ = 0;
  float tuning_state_ = 0;
};

}  // namespace molehold
