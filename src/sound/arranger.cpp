#include "sound/arranger.hpp"

#include <algorithm>
#include <cmath>

namespace molehold {
namespace {

constexpr float kAccent = 1.3F;
constexpr float kGhost = 0.55F;
constexpr float kShortestStep = 1.0F / 16;
constexpr float kRounding = 0.02F;  // lets thirds of a step be written as 0.333

// Writes one track, a word at a time.
struct Pen {
  const Section& section;
  const Metre& metre;
  const Instrument& instrument;
  const Track& track;
  Piece& piece;
  float transpose;
  float at = 0;  // steps into the section
  float unit = 1;
  float shift = 0;

  [[nodiscard]] bool is_past_the_end() const {
    return section.bars > 0 && at > (section.bars * metre.bar) - kRounding;
  }

  [[nodiscard]] float seconds(float steps) const {
    const float lateness = 1 - std::fabs(std::fmod(steps, 2.0F) - 1);
    return (steps + (lateness * metre.swing)) * metre.step;
  }

  [[nodiscard]] const Chord& chord() const {
    const float bars = (at + kRounding) / metre.bar;
    const auto& bar = section.chords[static_cast<std::size_t>(bars) % section.chords.size()];
    return bar[static_cast<std::size_t>(std::fmod(bars, 1.0F) * static_cast<float>(bar.size()))];
  }

  void add(float pitch, float steps, float strength) const {
    if (is_past_the_end()) return;
    piece.notes.push_back({piece.length + seconds(at), seconds(at + steps) - seconds(at), pitch,
                           strength, track.instrument});
  }

  void add_pitched(int pitch, float steps, float strength) const {
    add(static_cast<float>(pitch) + transpose + shift, steps, strength);
  }

  [[nodiscard]] bool add_tone(std::string_view name, float steps, float strength) const {
    if (!name.starts_with('@')) {
      const std::optional<int> pitch = read_pitch(name);
      if (pitch) add_pitched(*pitch, steps, strength);
      return pitch.has_value();
    }
    if (section.chords.empty()) return false;
    const int low = static_cast<int>(instrument.low);
    if (name == "@") {
      for (const int pitch : close_voicing(chord(), low)) add_pitched(pitch, steps, strength);
      return true;
    }
    const std::optional<float> index = read_number(name.substr(1));
    if (index) add_pitched(chord_tone(chord(), static_cast<int>(*index), low), steps, strength);
    return index.has_value();
  }

  void write_beats(std::string_view beats, float steps) {
    for (const char beat : beats) {
      if (beat == 'X') add(instrument.low + shift, steps, kAccent);
      if (beat == 'x') add(instrument.low + shift, steps, 1);
      if (beat == 'o') add(instrument.low + shift, steps, kGhost);
      at += steps;
    }
  }

  bool write_sound(std::string_view word) {
    float strength = 1;
    if (word.ends_with('!') || word.ends_with('?')) {
      strength = word.ends_with('!') ? kAccent : kGhost;
      word.remove_suffix(1);
    }
    const float steps = read_number(cut_at(word, ':').value_or("1")).value_or(0) * unit;
    if (steps < kShortestStep || word.empty()) return false;
    if (word.find_first_not_of("Xxo.") == std::string_view::npos) {
      write_beats(word, steps);
      return true;
    }
    for (const std::string_view name : split(word, '+')) {
      if (!add_tone(name, steps, strength)) return false;
    }
    at += steps;
    return true;
  }

  bool write(std::string_view word) {
    if (word == "|") {
      const float bar_line = std::round(at / metre.bar) * metre.bar;
      if (std::fabs(at - bar_line) > kRounding) return false;
      at = bar_line;
      return true;
    }
    if (!word.starts_with('^') && !word.starts_with('*')) return write_sound(word);
    const std::optional<float> number = read_number(word.substr(1));
    if (number) (word.starts_with('^') ? shift : unit) = *number;
    return number.has_value();
  }

  std::string write_track() {
    while (!is_past_the_end()) {
      const float began = at;
      unit = 1;
      shift = 0;
      for (const std::string_view word : track.words) {
        if (write(word)) continue;
        const std::string bar = std::to_string(static_cast<int>(at / metre.bar) + 1);
        if (word == "|") return "a bar line falls inside bar " + bar;
        return "cannot play '" + std::string(word) + "'";
      }
      if (at <= began) return "nothing to play";
      if (section.bars <= 0) break;
    }
    return {};
  }
};

}  // namespace

std::string arrange(const Section& section, const Metre& metre, float transpose,
                    const std::vector<Instrument>& instruments, Piece& piece) {
  float steps = section.bars * metre.bar;
  for (const Track& track : section.tracks) {
    const Instrument& instrument = instruments[track.instrument];
    Pen pen{section, metre, instrument, track, piece, transpose};
    const std::string error = pen.write_track();
    if (!error.empty()) return std::string(section.name) + ", " + instrument.name + ": " + error;
    if (section.bars <= 0) steps = std::max(steps, pen.at);
  }
  piece.length += steps * metre.step;
  return {};
}

}  // namespace molehold
