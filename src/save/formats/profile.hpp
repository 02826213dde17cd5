#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "save/formats/scores.hpp"

namespace molehold {

inline constexpr std::size_t kMostBadges = 1000;
inline constexpr std::size_t kMostMet = 4000;
inline constexpr std::size_t kMostStamps = 2000;
inline constexpr std::size_t kMostSolved = 4000;
inline constexpr std::size_t kMostPuzzleDays = 4000;
inline constexpr int kMostPuzzleTries = 9999;

// The hardest difficulty on which a class has won with an heirloom.
struct Stamp {
  std::string hero_class;
  std::string heirloom;  // empty for none
  Difficulty difficulty = Difficulty::Easy;

  bool operator==(const Stamp&) const = default;
};

// How one day's puzzle has gone.
struct PuzzleDay {
  int day = 0;  // from 1970, by UTC
  bool solved = false;
  int misses = 0;
  int hints = 0;

  bool operator==(const PuzzleDay&) const = default;
};

// Its lists are sorted, and keep the keys of later releases too.
struct Progress {
  std::vector<std::string> badges;  // keys
  int omens_unlocked = 0;           // one more than the most that a won run had
  std::vector<std::string> met{};   // see met.hpp
  std::vector<Stamp> stamps{};
  std::vector<std::string> puzzles{};  // the keys of those that are solved
  std::vector<PuzzleDay> puzzle_days{};

  [[nodiscard]] bool has_badge(std::string_view key) const;
  // False if it was already held.
  bool award(std::string_view key);

  [[nodiscard]] bool has_met(std::string_view entry) const;
  void meet(std::string_view entry);

  // Empty if this pairing has never won.
  [[nodiscard]] std::optional<Difficulty> best_win(std::string_view hero_class,
                                                   std::string_view heirloom) const;
  void stamp(const Stamp& win);

  [[nodiscard]] bool has_solved(std::string_view key) const;
  [[nodiscard]] PuzzleDay puzzle_day(int day) const;
  // A solved day outranks an unsolved one. Between equals the higher counts stand.
  void note(const PuzzleDay& news);

  bool operator==(const Progress&) const = default;
};

void merge(Progress& progress, const Progress& other);
// Stamps every win among them. A stamp outlasts the score, which better ones push out.
void stamp_wins(Progress& progress, const Scores& scores);

// All that a player has achieved. It only ever grows, so two of them merge without a conflict.
struct Profile {
  Scores scores;
  Progress progress;

  bool operator==(const Profile&) const = default;
};

void merge(Profile& profile, const Profile& other);

Json write_scores(const Scores& scores);
Read<Scores> read_scores(const Json& document);
Json write_progress(const Progress& progress);
Read<Progress> read_progress(const Json& document);

}  // namespace molehold
