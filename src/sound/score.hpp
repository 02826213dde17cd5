#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// What a score becomes once it is read. docs/sound.md describes the notation.

namespace molehold {

enum class Waveform : std::uint8_t { Sine, Triangle, Saw, Pulse, Noise, String };
enum class FilterKind : std::uint8_t { None, Low, Band, High };

// Times are in seconds, and those that end in `_time`, `decay` or `release` are time constants.
// Pitches are in semitones, with middle C at 60.
struct Instrument {
  std::string name;
  Waveform wave = Waveform::Sine;
  float width = 0.5F;  // of a pulse, or where a string is plucked
  float detune = 0;    // of a second oscillator; 0 for none
  float breath = 0;    // noise mixed in

  float fm_ratio = 1;
  float fm_depth = 0;
  float fm_time = 1000;

  float attack = 0.002F;
  float decay = 0.2F;
  float sustain = 0;
  float release = 0.05F;

  float bend = 0;  // a note starts this far off, and settles
  float bend_time = 0.05F;
  float slide = 0;  // semitones a second
  float vibrato = 0;
  float vibrato_rate = 5.5F;

  FilterKind filter = FilterKind::None;
  float cutoff = 1000;
  float sweep = 0;  // hertz added to the cutoff at the start of a note
  float sweep_time = 0.1F;
  float emphasis = 0.7F;

  float low = 60;  // the pitch of a drum, and the bottom of the octave that chords are voiced in
  float gain = 0.2F;
  float pan = 0;
  float echo = 0.2F;
};

struct Note {
  float start = 0;
  float length = 0;
  float pitch = 0;
  float strength = 1;
  std::size_t instrument = 0;
};

// A piece of music or an effect.
struct Piece {
  std::string name;
  std::vector<Note> notes;            // in order of time
  std::vector<float> section_starts;  // empty unless it loops
  float length = 0;
  float gain = 1;
  float vary = 0;        // each playing is up to this many semitones off
  bool resumes = false;  // goes on from its next section, rather than the top, when it returns

  [[nodiscard]] bool loops() const { return !section_starts.empty(); }
};

struct Library {
  std::vector<Instrument> instruments;
  std::vector<Piece> pieces;

  // Null if there is none of this name.
  [[nodiscard]] const Piece* find(std::string_view name) const {
    for (const Piece& piece : pieces) {
      if (piece.name == name) return &piece;
    }
    return nullptr;
  }
};

}  // namespace molehold
