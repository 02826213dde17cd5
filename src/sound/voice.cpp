#include "sound/voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace molehold {
namespace {

constexpr float kSilence = 0.002F;
constexpr float kVibratoOnset = 0.35F;  // seconds; a player lets a note speak before shaking it
constexpr float kHighestCycles = 0.45F;
constexpr float kFaintestModulation = 1e-5F;
constexpr auto kFrames = static_cast<float>(kBlockFrames);

float wrap(float phase) { return phase - std::floor(phase); }

// Two parabolas, good to a tenth of a percent.
float sine(float phase) {
  const float x = 1 - (2 * wrap(phase));
  const float rough = 4 * x * (1 - std::fabs(x));
  return rough * (0.775F + (0.225F * std::fabs(rough)));
}

// A sawtooth with its corner rounded over two samples (PolyBLEP), so that it does not alias.
float saw(float phase, float step) {
  const float naive = (2 * phase) - 1;
  if (phase < step) {
    const float near = 1 - (phase / step);
    return naive + (near * near);
  }
  if (phase > 1 - step) {
    const float near = 1 - ((1 - phase) / step);
    return naive - (near * near);
  }
  return naive;
}

struct Oscillator {
  float phase;
  float step;
  float weight;
};

// Returns the phase after the block.
float add_wave(Samples& out, const Samples& modulation, const Instrument& instrument,
               Oscillator oscillator) {
  auto [phase, step, weight] = oscillator;
  const Waveform wave = instrument.wave;
  const float width = instrument.width;
  for (std::size_t i = 0; i < kBlockFrames; ++i) {
    float sample = 0;
    if (wave == Waveform::Saw || wave == Waveform::Pulse) {
      sample = saw(phase, step);
      if (wave == Waveform::Pulse) sample -= saw(wrap(phase + width), step);
    } else if (wave == Waveform::Triangle) {
      sample = 1 - (4 * std::fabs(wrap(phase + modulation[i] + 0.25F) - 0.5F));
    } else {
      sample = sine(phase + modulation[i]);
    }
    out[i] += weight * sample;
    phase += step;
    if (phase >= 1) phase -= 1;
  }
  return phase;
}

float semitone_ratio(float semitones) { return std::exp2(semitones / 12); }

}  // namespace

void Voice::start(const Instrument& instrument, const Note& note, int sample_rate,
                  std::uint32_t seed) {
  instrument_ = &instrument;
  note_ = note;
  sample_rate_ = static_cast<float>(sample_rate);
  age_ = level_ = modulator_phase_ = band_state_ = low_state_ = 0;
  noise_ = seed * 2654435761U;
  phases_ = {0, 0.3F};
  if (instrument.wave == Waveform::String) pluck();
}

void Voice::render(Samples& out) {
  if (instrument_->wave == Waveform::String) {
    ring_string(out);
  } else if (instrument_->wave == Waveform::Noise) {
    for (float& sample : out) sample = noise();
  } else {
    oscillate(out);
  }
  if (instrument_->filter != FilterKind::None) filter(out);

  age_ += kFrames / sample_rate_;
  const float level = next_level();
  const float loudness = instrument_->gain * note_.strength;
  const float slope = (level - level_) / kFrames;
  float now = std::exchange(level_, level);
  for (float& sample : out) {
    now += slope;
    sample *= now * loudness;
  }
  if (level <= 0) stop();
}

float Voice::noise() {
  noise_ = (noise_ * 1664525U) + 1013904223U;
  return static_cast<float>(static_cast<std::int32_t>(noise_)) * 0x1p-31F;
}

float Voice::cycles_per_sample() const {
  constexpr float kConcertPitch = 69;
  constexpr float kConcertHertz = 440;
  const Instrument& voice = *instrument_;
  float pitch = note_.pitch + (voice.slide * age_);
  if (voice.bend != 0) pitch += voice.bend * std::exp(-age_ / voice.bend_time);
  pitch += voice.vibrato * std::min(age_ / kVibratoOnset, 1.0F) * sine(age_ * voice.vibrato_rate);
  const float hertz = kConcertHertz * semitone_ratio(pitch - kConcertPitch);
  return std::clamp(hertz / sample_rate_, 1e-5F, kHighestCycles);
}

void Voice::pluck() {
  // Averaging two samples delays by half of one; the all-pass supplies the remaining fraction.
  const float delay = std::min(1 / cycles_per_sample(), static_cast<float>(string_.size())) - 0.5F;
  const float whole = std::floor(delay - 0.2F);
  string_length_ = static_cast<std::size_t>(whole);
  string_tuning_ = (1 - (delay - whole)) / (1 + (delay - whole));
  string_place_ = 0;
  string_last_ = tuning_state_ = 0;

  float mean = 0;
  for (std::size_t i = 0; i < string_length_; ++i) {
    const bool before_the_finger = static_cast<float>(i) < whole * instrument_->width;
    string_[i] = (before_the_finger ? 1.5F : 0) + (instrument_->breath * noise());
    mean += string_[i] / whole;
  }
  for (std::size_t i = 0; i < string_length_; ++i) string_[i] -= mean;
}

void Voice::ring_string(Samples& out) {
  for (float& sample : out) {
    sample = string_[string_place_];
    const float dulled = 0.5F * (sample + string_last_);
    const float tuned = (string_tuning_ * dulled) + tuning_state_;
    tuning_state_ = dulled - (string_tuning_ * tuned);
    string_last_ = sample;
    string_[string_place_] = tuned;
    if (++string_place_ == string_length_) string_place_ = 0;
  }
}

void Voice::oscillate(Samples& out) {
  const Instrument& voice = *instrument_;
  const float cycles = cycles_per_sample();
  const float depth =
      voice.fm_depth * std::exp(-age_ / voice.fm_time) * std::numbers::inv_pi_v<float> / 2;
  const float pace = cycles * voice.fm_ratio;
  Samples modulation{};
  if (depth > kFaintestModulation) {
    float phase = modulator_phase_;
    for (float& shift : modulation) shift = depth * sine(std::exchange(phase, phase + pace));
  }
  modulator_phase_ = wrap(modulator_phase_ + (pace * kFrames));

  out = {};
  if (voice.breath != 0) {
    for (float& sample : out) sample = voice.breath * noise();
  }
  // Equal oscillators would cancel each other at every beat.
  const bool paired = voice.detune != 0;
  phases_[0] = add_wave(out, modulation, voice, {phases_[0], cycles, paired ? 0.8F : 1});
  if (!paired) return;
  const float detuned = std::min(cycles * semitone_ratio(voice.detune), kHighestCycles);
  phases_[1] = add_wave(out, modulation, voice, {phases_[1], detuned, 0.45F});
}

// A state-variable filter in its trapezoidal form, which stays stable while the cutoff moves.
void Voice::filter(Samples& out) {
  const Instrument& voice = *instrument_;
  const float hertz = voice.cutoff + (voice.sweep * std::exp(-age_ / voice.sweep_time));
  const float cycles = std::clamp(hertz / sample_rate_, 0.001F, kHighestCycles);
  const float tangent = std::tan(std::numbers::pi_v<float> * cycles);
  const float damping = 1 / voice.emphasis;
  const float scale = 1 / (1 + (tangent * (tangent + damping)));
  // In locals, the state stays in registers: for all that a compiler knows, `out` may overlap it.
  const FilterKind kind = voice.filter;
  float band_state = band_state_;
  float low_state = low_state_;
  for (float& sample : out) {
    const float band = scale * (band_state + (tangent * (sample - low_state)));
    const float low = low_state + (tangent * band);
    band_state = (2 * band) - band_state;
    low_state = (2 * low) - low_state;
    if (kind == FilterKind::High) {
      sample -= (damping * band) + low;
    } else {
      sample = kind == FilterKind::Low ? low : damping * band;
    }
  }
  band_state_ = band_state;
  low_state_ = low_state;
}

float Voice::next_level() {
  const Instrument& voice = *instrument_;
  if (age_ < voice.attack) return age_ / voice.attack;
  const float fallen = std::exp((voice.attack - age_) / voice.decay);
  const float released = age_ - std::max(note_.length, voice.attack);
  float level = voice.sustain + ((1 - voice.sustain) * fallen);
  if (released > 0) level *= std::exp(-released / voice.release);
  return level < kSilence ? 0 : level;
}

}  // namespace molehold
