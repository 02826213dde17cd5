#include "sound/mixer.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <complex>
#include <numbers>

#include "sound/library.hpp"
#include "sound/parser.hpp"
#include "sound/recording.hpp"

namespace molehold {
namespace {

constexpr int kRate = 44'100;

// Plain tones, so that a test can hear which one is playing.
Library tones() {
  Library library;
  REQUIRE(parse_score(R"(
      instrument tone sustain=1 release=0.005 echo=0
      instrument string like=tone wave=string
      effect combo
        tone a4:30
      effect bow
        string a5:50
      music menu step=1 bar=1
        section a
          tone a3:8
        order a
      music battle step=1 bar=1 resumes
        section a
          tone a5:8
        section b
          tone a6:8
        order a b)",
                      library)
              .empty());
  return library;
}

Recording listen(Mixer& mixer, float seconds) {
  Recording heard{kRate, std::vector<float>(static_cast<std::size_t>(seconds * kRate) * 2)};
  mixer.render(heard.samples);
  return heard;
}

// The amplitude of one frequency in the left channel.
double amount_of(double hertz, const Recording& heard) {
  std::complex<double> sum;
  const std::size_t frames = heard.samples.size() / 2;
  for (std::size_t i = 0; i < frames; ++i) {
    const double angle = 2 * std::numbers::pi * hertz * static_cast<double>(i) / kRate;
    sum += static_cast<double>(heard.samples[i * 2]) * std::polar(1.0, angle);
  }
  return 2 * std::abs(sum) / static_cast<double>(frames);
}

TEST_CASE("The combo's pitch climbs with it") {
  const Library library = tones();
  for (const auto& [combo, hertz] : {std::pair{2, 440.0}, {3, 493.9}, {5, 659.3}, {7, 880.0}}) {
    Mixer mixer(library, kRate);
    mixer.play(combo_sound(combo));
    CHECK(amount_of(hertz, listen(mixer, 0.25F)) > 0.19);
  }
  CHECK(combo_sound(999).semitones <= combo_sound(13).semitones);
}

TEST_CASE("A plucked string is in tune") {
  const Recording note = record(tones(), "bow", kRate);
  CHECK(amount_of(880, note) > 3 * amount_of(878, note));
  CHECK(amount_of(880, note) > 3 * amount_of(882, note));
}

TEST_CASE("Music cross-fades, and a piece that resumes comes back at its next section") {
  const Library library = tones();
  Mixer mixer(library, kRate);
  mixer.set_music(Music::Battle);
  CHECK(amount_of(880, listen(mixer, 0.5F)) > 0.15);

  mixer.set_music(Music::Menu);
  const Recording both = listen(mixer, 0.3F);
  CHECK(amount_of(880, both) > 0.1);
  CHECK(amount_of(220, both) > 0.1);
  listen(mixer, 1);
  CHECK(amount_of(880, listen(mixer, 0.5F)) < 0.001);

  mixer.set_music(Music::Battle);
  CHECK(amount_of(1760, listen(mixer, 0.5F)) > 0.15);
}

TEST_CASE("Music and effects each have a volume") {
  const Library library = tones();
  for (const bool music_on : {true, false}) {
    Mixer mixer(library, kRate);
    mixer.set_volumes(music_on ? 1 : 0, music_on ? 0 : 1);
    mixer.set_music(Music::Menu);
    mixer.play({.cue = Cue::Combo});
    const Recording heard = listen(mixer, 0.25F);
    CHECK(amount_of(music_on ? 220 : 440, heard) > 0.15);
    CHECK(amount_of(music_on ? 440 : 220, heard) < 0.005);
  }
}

TEST_CASE("Everything at once stays under the ceiling, and then falls silent") {
  Library library;
  REQUIRE(load_library(library).empty());
  Mixer mixer(library, kRate);
  for (int i = 0; i < kCountOf<Cue>; ++i) {
    mixer.play({.cue = static_cast<Cue>(i)});
    const Recording heard = listen(mixer, 0.01F);
    CHECK(std::all_of(heard.samples.begin(), heard.samples.end(),
                      [](float sample) { return std::fabs(sample) <= Mixer::kCeiling + 1e-6F; }));
  }
  listen(mixer, 6);
  CHECK(mixer.is_silent());
}

}  // namespace
}  // namespace molehold
