#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/base/fixed_vector.hpp"
#include "core/base/random.hpp"
#include "sound/cue.hpp"
#include "sound/echo.hpp"
#include "sound/score.hpp"
#include "sound/voice.hpp"

namespace molehold {

// Plays music and effects into one stereo stream. It synthesises just the samples asked for and
// allocates nothing, so there is no rendering ahead to wait for.
class Mixer {
 public:
  // Louder than this, the mix is turned down.
  static constexpr float kCeiling = 0.9F;

  // The library must outlive the mixer. A cue that it lacks is silent.
  Mixer(const Library& library, int sample_rate);

  void play(const Sound& sound);

  // Cross-fades from what was playing. Asking again for the same music changes nothing.
  void set_music(std::optional<Music> music);
  void seek_music(std::int64_t frame);

  // Each from 0 to 1.
  void set_volumes(float music, float effects);

  // Left and right alternate.
  void render(std::span<float> samples);

  [[nodiscard]] bool is_silent() const;
  [[nodiscard]] std::int64_t frames_in(const Piece& piece) const;

 private:
  // A place in a piece.
  struct Cursor {
    const Piece* piece = nullptr;
    std::int64_t block = 0;
    std::size_t next_note = 0;
    float semitones = 0;
    float pan = 0;
  };

  // Each piece of music has its own, and the effects share the last.
  struct Fader {
    float level = 0;
    float target = 0;
  };
  static constexpr auto kEffects = static_cast<std::size_t>(kCountOf<Music>);

  struct Channel {
    Voice voice;
    std::size_t fader = 0;
    float left = 0;
    float right = 0;
    float echo = 0;
  };

  [[nodiscard]] std::int64_t block_at(float seconds) const;
  void seek(Cursor& cursor, std::int64_t block) const;
  void skip_to_next_section(Cursor& cursor) const;
  void aim_faders();
  void move_faders();
  void advance(Cursor& cursor, std::size_t fader);
  void start_note(const Cursor& cursor, std::size_t fader);
  void mix_block();
  void limit();

  const Library& library_;
  int sample_rate_;
  std::vector<Channel> channels_;
  std::array<Cursor, kEffects> music_cursors_{};
  FixedVector<Cursor, 24> effect_cursors_;
  std::array<Fader, kEffects + 1> faders_{};
  std::optional<Music> music_;
  float music_volume_ = 1;
  Random variety_;
  Echo echo_;
  float limiter_gain_ = 1;
  Samples left_{};
  Samples right_{};
  std::size_t frames_used_ = kBlockFrames;
};

}  // namespace molehold
