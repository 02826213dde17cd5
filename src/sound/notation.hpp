#pragma once

#include <optional>
#include <string_view>
#include <vector>

// The single words of a score: numbers, pitches and chords.

namespace molehold {

using Words = std::vector<std::string_view>;

struct Chord {
  int root = 0;  // semitones above C
  int third = 4;
  int fifth = 7;
  int seventh = 0;  // 0 for none
};

// Leaves out empty pieces.
Words split(std::string_view text, char separator);

// Removes `separator` and what follows from `word`, and returns what followed.
std::optional<std::string_view> cut_at(std::string_view& word, char separator);

std::optional<float> read_number(std::string_view word);  // "-1.5"
std::optional<int> read_pitch(std::string_view word);     // "c4" is 60; "f#5", "bb3"
std::optional<Chord> read_chord(std::string_view word);   // "Dm", "Bbmaj7"

// Counts up the triad from its root in the octave above `low`: 0 is the root, 3 its octave.
int chord_tone(const Chord& chord, int index, int low);

// Every tone, folded into the octave above `low`, so that one chord moves little to the next.
std::vector<int> close_voicing(const Chord& chord, int low);

}  // namespace molehold
