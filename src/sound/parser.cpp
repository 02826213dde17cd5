#include "sound/parser.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/base/fields.hpp"
#include "sound/arranger.hpp"
#include "sound/notation.hpp"

namespace molehold {
namespace {

using Line = std::span<const std::string_view>;

// A number that `key=value` can set.
struct Setting {
  std::string_view name;
  float* value;
  bool positive = false;
};

auto settings_of(Instrument& voice) {
  return std::to_array<Setting>({
      {"width", &voice.width, true},
      {"detune", &voice.detune},
      {"breath", &voice.breath},
      {"fm-ratio", &voice.fm_ratio, true},
      {"fm-depth", &voice.fm_depth},
      {"fm-time", &voice.fm_time, true},
      {"attack", &voice.attack, true},
      {"decay", &voice.decay, true},
      {"sustain", &voice.sustain},
      {"release", &voice.release, true},
      {"bend", &voice.bend},
      {"bend-time", &voice.bend_time, true},
      {"slide", &voice.slide},
      {"vibrato", &voice.vibrato},
      {"vibrato-rate", &voice.vibrato_rate, true},
      {"cutoff", &voice.cutoff, true},
      {"sweep", &voice.sweep},
      {"sweep-time", &voice.sweep_time, true},
      {"emphasis", &voice.emphasis, true},
      {"low", &voice.low},
      {"gain", &voice.gain},
      {"pan", &voice.pan},
      {"echo", &voice.echo},
  });
}

template <class List>
auto* find_named(List& list, std::string_view name) {
  const auto found =
      std::find_if(list.begin(), list.end(), [&](const auto& item) { return item.name == name; });
  return found == list.end() ? nullptr : &*found;
}

template <class Enum>
bool choose(std::string_view word, std::span<const std::string_view> names, Enum& value) {
  const auto found = std::find(names.begin(), names.end(), word);
  if (found != names.end()) value = static_cast<Enum>(found - names.begin());
  return found != names.end();
}

bool set_number(std::span<const Setting> settings, std::string_view key, std::string_view text) {
  const Setting* setting = find_named(settings, key);
  const std::optional<int> pitch = read_pitch(text);
  const std::optional<float> number = pitch ? static_cast<float>(*pitch) : read_number(text);
  if (setting == nullptr || !number || (setting->positive && *number <= 0)) return false;
  *setting->value = *number;
  return true;
}

template <class Named>
bool copy_from(const std::vector<Named>& list, std::string_view name, Named& copy) {
  const Named* model = find_named(list, name);
  if (model != nullptr) copy = *model;
  return model != nullptr;
}

std::string complain(const char* what, std::string_view word) {
  return std::string(what) + " '" + std::string(word) + "'";
}

// Calls `set(key, value)` for each `key=value`.
std::string read_settings(Line words, const auto& set) {
  for (const std::string_view word : words) {
    std::string_view key = word;
    const std::string_view value = cut_at(key, '=').value_or("");
    if (!set(key, value)) return complain("bad setting", word);
  }
  return {};
}

class Parser {
 public:
  explicit Parser(Library& library) : library_(library) {}

  std::string read(Line line) {
    const std::string_view keyword = line[0];
    if (line.size() < 2) return complain("nothing follows", keyword);
    if (keyword == "instrument") return read_instrument(line[1], line.subspan(2));
    if (keyword == "music" || keyword == "effect") {
      return read_piece(keyword == "music", line[1], line.subspan(2));
    }
    if (keyword == "phrase") return read_phrase(line[1], line.subspan(2));
    if (keyword == "section" && is_music_) return read_section(line[1], line.subspan(2));
    if (keyword == "order" && is_music_) return read_order(line.subspan(1));
    if (sections_.empty()) return complain("no effect or section to hold", keyword);
    if (keyword == "chords") return read_chords(line.subspan(1));
    return read_track(keyword, line.subspan(1));
  }

  std::string finish_piece() {
    if (piece_.name.empty()) return {};
    if (!is_music_) {
      std::string error = arrange(sections_[0], metre_, 0, library_.instruments, piece_);
      if (!error.empty()) return error;
    }
    if (piece_.notes.empty()) return complain("no notes in", piece_.name);
    std::stable_sort(piece_.notes.begin(), piece_.notes.end(),
                     [](const Note& a, const Note& b) { return a.start < b.start; });
    library_.pieces.push_back(std::exchange(piece_, {}));
    return {};
  }

 private:
  struct Phrase {
    std::string_view name;
    Words words;
  };

  std::string read_instrument(std::string_view name, Line words) {
    constexpr auto kWaves = make_keys("sine", "triangle", "saw", "pulse", "noise", "string");
    constexpr auto kFilters = make_keys("none", "low", "band", "high");
    if (find_named(library_.instruments, name) != nullptr) return complain("a second", name);
    Instrument instrument;
    std::string error = read_settings(words, [&](std::string_view key, std::string_view value) {
      if (key == "like") return copy_from(library_.instruments, value, instrument);
      if (key == "wave") return choose(value, kWaves, instrument.wave);
      if (key == "filter") return choose(value, kFilters, instrument.filter);
      return set_number(settings_of(instrument), key, value);
    });
    instrument.name = name;
    library_.instruments.push_back(instrument);
    return error;
  }

  std::string read_piece(bool is_music, std::string_view name, Line words) {
    if (std::string error = finish_piece(); !error.empty()) return error;
    if (library_.find(name) != nullptr) return complain("a second", name);
    is_music_ = is_music;
    piece_.name = name;
    metre_ = {};
    sections_.clear();
    if (!is_music) sections_.emplace_back().name = name;
    const auto settings = std::to_array<Setting>({{"step", &metre_.step, true},
                                                  {"bar", &metre_.bar, true},
                                                  {"swing", &metre_.swing},
                                                  {"gain", &piece_.gain},
                                                  {"vary", &piece_.vary}});
    return read_settings(words, [&](std::string_view key, std::string_view value) {
      if (key != "resumes" || !value.empty()) return set_number(settings, key, value);
      piece_.resumes = true;
      return true;
    });
  }

  std::string read_section(std::string_view name, Line words) {
    constexpr float kUsualBars = 8;
    Section section;
    section.bars = kUsualBars;
    std::string error = read_settings(words, [&](std::string_view key, std::string_view value) {
      if (key == "like") return copy_from(sections_, value, section);
      return set_number(std::array{Setting{"bars", &section.bars, true}}, key, value);
    });
    section.name = name;
    for (Track& track : section.tracks) track.inherited = true;
    sections_.push_back(section);
    return error;
  }

  std::string read_chords(Line bars) {
    std::vector<std::vector<Chord>>& chords = sections_.back().chords;
    chords.clear();
    for (const std::string_view bar : bars) {
      chords.emplace_back();
      for (const std::string_view name : split(bar, ',')) {
        const std::optional<Chord> chord = read_chord(name);
        if (!chord) return complain("no such chord as", name);
        chords.back().push_back(*chord);
      }
      if (chords.back().empty()) return complain("no such chord as", bar);
    }
    return {};
  }

  std::string append(Line words, Words& to) const {
    for (const std::string_view word : words) {
      if (!word.starts_with('$')) {
        to.push_back(word);
        continue;
      }
      const Phrase* phrase = find_named(phrases_, word.substr(1));
      if (phrase == nullptr) return complain("no such phrase as", word);
      for (const std::string_view part : phrase->words) to.push_back(part);
    }
    return {};
  }

  std::string read_phrase(std::string_view name, Line words) {
    if (find_named(phrases_, name) == nullptr) phrases_.push_back({name, {}});
    Words whole = find_named(phrases_, name)->words;
    std::string error = append(words, whole);
    find_named(phrases_, name)->words = whole;
    return error;
  }

  // A second line for an instrument continues the first, but replaces one that was inherited.
  std::string read_track(std::string_view name, Line words) {
    const Instrument* instrument = find_named(library_.instruments, name);
    if (instrument == nullptr) return complain("no such instrument as", name);
    const auto index = static_cast<std::size_t>(instrument - library_.instruments.data());
    for (Track& track : sections_.back().tracks) {
      if (track.instrument != index) continue;
      if (std::exchange(track.inherited, false)) track.words.clear();
      return append(words, track.words);
    }
    sections_.back().tracks.push_back({index, {}});
    return append(words, sections_.back().tracks.back().words);
  }

  std::string read_order(Line names) {
    for (const std::string_view word : names) {
      std::string_view name = word;
      const std::optional<float> transpose = read_number(cut_at(name, '^').value_or("0"));
      const Section* section = find_named(sections_, name);
      if (section == nullptr || !transpose) return complain("no such section as", word);
      piece_.section_starts.push_back(piece_.length);
      std::string error = arrange(*section, metre_, *transpose, library_.instruments, piece_);
      if (!error.empty()) return error;
    }
    return {};
  }

  Library& library_;
  std::vector<Phrase> phrases_;
  std::vector<Section> sections_;
  Piece piece_;
  Metre metre_;
  bool is_music_ = false;
};

}  // namespace

std::string parse_score(std::string_view text, Library& library) {
  Parser parser(library);
  int number = 0;
  for (std::optional<std::string_view> rest = text; rest;) {
    std::string_view line = *rest;
    rest = cut_at(line, '\n');
    cut_at(line, '\r');
    ++number;
    const Words words = split(line, ' ');
    if (words.empty() || words[0].starts_with('#')) continue;
    const std::string error = parser.read(words);
    if (!error.empty()) return "line " + std::to_string(number) + ": " + error;
  }
  return parser.finish_piece();
}

}  // namespace molehold
