#include "sound/recording.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "sound/mixer.hpp"

namespace molehold {
namespace {

constexpr std::int64_t kRunUpSeconds = 5;
constexpr float kInaudible = 1e-4F;

void append(Mixer& mixer, std::int64_t frames, std::vector<float>& samples) {
  const std::size_t had = samples.size();
  samples.resize(had + (static_cast<std::size_t>(frames) * 2));
  mixer.render(std::span(samples).subspan(had));
}

float peak_of(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::fabs(sample));
  return peak;
}

void play_run_up(Mixer& mixer, std::int64_t loop_frames, int sample_rate) {
  constexpr auto kBlock = static_cast<std::int64_t>(kBlockFrames);
  const std::int64_t frames = std::min(loop_frames, kRunUpSeconds * sample_rate / kBlock * kBlock);
  mixer.seek_music(loop_frames - frames);
  std::vector<float> unheard;
  append(mixer, frames, unheard);
}

void append_tail(Mixer& mixer, Recording& recording) {
  const int frames = recording.sample_rate / 10;
  for (bool audible = true; audible;) {
    append(mixer, frames, recording.samples);
    const auto newest = std::span(recording.samples).last(static_cast<std::size_t>(frames) * 2);
    audible = !mixer.is_silent() || peak_of(newest) > kInaudible;
  }
}

float decibels(double amplitude) {
  return static_cast<float>(20 * std::log10(std::max(amplitude, 1e-6)));
}

void put(std::string& bytes, std::size_t value, unsigned size) {
  for (unsigned i = 0; i < size; ++i) bytes.push_back(static_cast<char>(value >> (8 * i)));
}

}  // namespace

Recording record(const Library& library, std::string_view key, int sample_rate) {
  Recording recording{sample_rate, {}};
  const Piece* piece = library.find(key);
  Mixer mixer(library, sample_rate);
  if (Music music{}; piece != nullptr && parse_key(key, music)) {
    mixer.set_music(music);
  } else if (Cue cue{}; piece != nullptr && parse_key(key, cue)) {
    mixer.play({.cue = cue});
  } else {
    return recording;
  }
  const std::int64_t frames = mixer.frames_in(*piece);
  if (piece->loops()) play_run_up(mixer, frames, sample_rate);
  append(mixer, frames, recording.samples);
  if (!piece->loops()) append_tail(mixer, recording);
  return recording;
}

float peak_db(const Recording& recording) { return decibels(peak_of(recording.samples)); }

std::vector<float> levels_db(const Recording& recording, float window_seconds) {
  const auto window =
      static_cast<std::size_t>(window_seconds * static_cast<float>(recording.sample_rate)) * 2;
  const std::vector<float>& samples = recording.samples;
  std::vector<float> levels;
  for (std::size_t start = 0; start < samples.size(); start += window) {
    double energy = 0;
    for (std::size_t i = start; i < std::min(start + window, samples.size()); ++i) {
      energy += static_cast<double>(samples[i] * samples[i]);
    }
    levels.push_back(decibels(std::sqrt(energy / static_cast<double>(window))));
  }
  return levels;
}

std::string to_wav(const Recording& recording) {
  constexpr std::size_t kChannels = 2;
  constexpr std::size_t kFrameBytes = 4;
  constexpr std::size_t kFormatBytes = 16;
  constexpr std::size_t kHeaderBytesAfterSize = 36;
  constexpr std::size_t kPcm = 1;
  const std::size_t data_bytes = recording.samples.size() / kChannels * kFrameBytes;
  const auto rate = static_cast<std::size_t>(recording.sample_rate);

  std::string bytes = "RIFF";
  put(bytes, kHeaderBytesAfterSize + data_bytes, 4);
  bytes += "WAVEfmt ";
  put(bytes, kFormatBytes, 4);
  put(bytes, kPcm, 2);
  put(bytes, kChannels, 2);
  put(bytes, rate, 4);
  put(bytes, rate * kFrameBytes, 4);
  put(bytes, kFrameBytes, 2);
  put(bytes, 8 * kFrameBytes / kChannels, 2);
  bytes += "data";
  put(bytes, data_bytes, 4);
  for (const float sample : recording.samples) {
    put(bytes, static_cast<std::uint16_t>(std::lround(sample * INT16_MAX)), 2);
  }
  return bytes;
}

}  // namespace molehold
