#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "sound/notation.hpp"
#include "sound/score.hpp"

// Turns the written lines of a section into timed notes.

namespace molehold {

struct Metre {
  float step = 0.01F;  // seconds
  float bar = 8;       // steps
  float swing = 0;     // the share of a step by which each odd one is late
};

struct Track {
  std::size_t instrument = 0;
  Words words;
  bool inherited = false;
};

struct Section {
  std::string_view name;
  float bars = 0;                          // tracks repeat to fill them; with none, each plays once
  std::vector<std::vector<Chord>> chords;  // by bar, going round
  std::vector<Track> tracks;
};

// Adds the section to the end of the piece. Returns what is wrong with it, or nothing.
std::string arrange(const Section& section, const Metre& metre, float transpose,
                    const std::vector<Instrument>& instruments, Piece& piece);

}  // namespace molehold
