#include "sound/library.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "core/base/keyed_array.hpp"
#include "sound/cue.hpp"
#include "sound/recording.hpp"

namespace molehold {
namespace {

// Half the game's rate, which halves the time that these take.
constexpr int kLowRate = 22'050;
// Under the mixer's ceiling, so that a pass shows that the limiter had nothing to do.
constexpr float kHighestPeakDb = -1.5F;

Library built_in() {
  Library library;
  const std::string fault = load_library(library);
  if (!fault.empty()) FAIL(fault);
  return library;
}

// How sharply the left channel bends at a frame, reading round the loop. A click is a sharp bend.
float kink_at(const Recording& loop, std::size_t frame) {
  const auto at = [&](std::size_t place) { return loop.samples[place * 2 % loop.samples.size()]; };
  return std::fabs(at(frame - 2) - (2 * at(frame - 1)) + at(frame));
}

void check_one_shot(const Library& library, std::string_view key) {
  CAPTURE(key);
  const Recording sound = record(library, key, kLowRate);
  REQUIRE_FALSE(sound.samples.empty());
  const std::vector<float> levels = levels_db(sound, 0.1F);
  const float loudest = *std::max_element(levels.begin(), levels.end());
  // Two play so often that they are meant to be faint.
  CHECK(loudest > (key == "focus" || key == "march" ? -30.0F : -24.0F));
  CHECK(loudest < -14);
  CHECK(levels.front() > -35);
  CHECK(levels.back() < -70);
  CHECK(peak_db(sound) < kHighestPeakDb);
}

TEST_CASE("Every score belongs to a cue") {
  CHECK(built_in().pieces.size() == kCountOf<Cue> + kCountOf<Music>);
}

TEST_CASE("Every effect and sting speaks at once, at an even level, and dies away unclipped") {
  const Library library = built_in();
  for (const std::string_view key : keys_of(Cue{})) check_one_shot(library, key);
  for (const Music sting : {Music::Victory, Music::Defeat}) check_one_shot(library, key_of(sting));
}

TEST_CASE("Every piece keeps an even level, never clips, and loops without a click") {
  const Library library = built_in();
  for (const Music music : all_values<Music>()) {
    if (music == Music::Victory || music == Music::Defeat) continue;
    CAPTURE(key_of(music));
    const Recording loop = record(library, key_of(music), kLowRate);
    REQUIRE(loop.seconds() > 59.9F);
    CHECK(peak_db(loop) < kHighestPeakDb);

    std::vector<float> levels = levels_db(loop, 4);
    levels.pop_back();
    std::sort(levels.begin(), levels.end());
    CHECK(std::fabs(levels[levels.size() / 2] + 23.5F) < 1);
    CHECK(levels.back() - levels.front() < 7);

    // The first frame follows the last as smoothly as the last few follow each other.
    const std::size_t frames = loop.samples.size() / 2;
    float usual = 0;
    for (std::size_t back = 1; back <= 100; ++back) {
      usual = std::max(usual, kink_at(loop, frames - back));
    }
    CHECK(kink_at(loop, frames) < 2 * usual);
  }
}

TEST_CASE("A WAV file states its rate and size") {
  using namespace std::string_literals;
  const std::string wav = to_wav({.sample_rate = 0x100, .samples = {1, -1}});
  CHECK(wav ==
        "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\0\1\0\0\0\4\0\0\4\0\x10\0"
        "data\4\0\0\0\xff\x7f\x01\x80"s);
}

}  // namespace
}  // namespace molehold
