#include "sound/parser.hpp"

#include <catch2/catch_test_macros.hpp>
#include <string>
#include <vector>

namespace molehold {
namespace {

constexpr const char* kBand = "instrument pipe low=c4\ninstrument drum like=pipe low=c2\n";

struct Written {
  float start;
  float length;
  float pitch;
  bool operator==(const Written&) const = default;
};

std::vector<Written> notes_of(const std::string& score) {
  Library library;
  REQUIRE(parse_score(kBand + score, library).empty());
  std::vector<Written> notes;
  for (const Note& note : library.pieces.at(0).notes) {
    notes.push_back({note.start, note.length, note.pitch});
  }
  return notes;
}

std::string fault_of(const std::string& score) {
  Library library;
  return parse_score(kBand + score, library);
}

TEST_CASE("A track gives pitches, lengths, rests and shifts") {
  CHECK(notes_of("effect e step=1\n pipe a4:2 . bb3+f#4 ^12 *0.5 c4\n") ==
        std::vector<Written>{{0, 2, 69}, {3, 1, 58}, {3, 1, 66}, {4, 0.5F, 72}});
}

TEST_CASE("A track repeats to fill its section, and follows the chords") {
  CHECK(notes_of("music m step=1 bar=2\nsection a bars=2\n chords Dm F,G\n pipe @1\norder a") ==
        std::vector<Written>{{0, 1, 65}, {1, 1, 65}, {2, 1, 69}, {3, 1, 71}});
}

TEST_CASE("A section replaces the tracks it inherits, and transposing spares the drums") {
  CHECK(notes_of("music m step=1 bar=2\nphrase p e4 .\n"
                 "section a bars=1\n pipe c4 .\n drum .x\n"
                 "section b like=a\n pipe $p\norder a b^2") ==
        std::vector<Written>{{0, 1, 60}, {1, 1, 36}, {2, 1, 66}, {3, 1, 36}});
}

TEST_CASE("Swing delays the odd steps") {
  CHECK(notes_of("effect e step=1 swing=0.25\n pipe c4 c4\n") ==
        std::vector<Written>{{0, 1.25F, 60}, {1.25F, 0.75F, 60}});
}

TEST_CASE("A faulty score is refused, with the cause") {
  CHECK(fault_of("instrument x decay=0") == "line 3: bad setting 'decay=0'");
  CHECK(fault_of("instrument x wave=kazoo") == "line 3: bad setting 'wave=kazoo'");
  CHECK(fault_of("instrument pipe") == "line 3: a second 'pipe'");
  CHECK(fault_of("pipe c4") == "line 3: no effect or section to hold 'pipe'");
  CHECK(fault_of("effect e\n harp c4") == "line 4: no such instrument as 'harp'");
  CHECK(fault_of("effect e\n pipe $p") == "line 4: no such phrase as '$p'");
  CHECK(fault_of("effect e\n chords H") == "line 4: no such chord as 'H'");
  CHECK(fault_of("effect e\n pipe h4") == "e, pipe: cannot play 'h4'");
  CHECK(fault_of("effect e\n pipe @0") == "e, pipe: cannot play '@0'");
  CHECK(fault_of("effect e\n pipe c4:0") == "e, pipe: cannot play 'c4:0'");
  CHECK(fault_of("effect e bar=2\n pipe c4:3 |") == "e, pipe: a bar line falls inside bar 2");
  CHECK(fault_of("music m\norder a") == "line 4: no such section as 'a'");
  CHECK(fault_of("music m\nsection a\n pipe ^1\norder a") == "line 6: a, pipe: nothing to play");
  CHECK(fault_of("music m") == "no notes in 'm'");
}

}  // namespace
}  // namespace molehold
