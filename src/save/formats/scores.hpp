#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "save/formats/saved_run.hpp"

namespace molehold {

inline constexpr std::size_t kScoresPerTable = 10;
inline constexpr std::size_t kRunsInHistory = 50;
inline constexpr std::size_t kLongestKeptLink = 2500;
inline constexpr std::int64_t kSecondsPerDay = std::int64_t{24} * 60 * 60;
inline constexpr std::int64_t kLastDate = 253'402'300'799;  // the end of the year 9999

enum class Mode : std::uint8_t { Siege, Endless, Daily, Rush, DailyRush };
constexpr auto keys_of(Mode /*unused*/) {
  return make_keys("siege", "endless", "daily", "rush", "daily-rush");
}

std::string name_of(Mode mode);

constexpr bool is_rush(Mode mode) { return mode == Mode::Rush || mode == Mode::DailyRush; }
constexpr bool is_daily(Mode mode) { return mode == Mode::Daily || mode == Mode::DailyRush; }

// Scores compete only within a table. The fields of the other game stay at their defaults.
struct Table {
  Mode mode = Mode::Siege;
  Tempo tempo = Tempo::Tactics;
  Difficulty difficulty = Difficulty::Normal;
  RushLevel level = RushLevel::Beginner;
  RushRules rules = RushRules::Classic;
  bool assisted = false;
  int edition = kRulesVersion;  // of Siege's rules; stored as each score's `rules`
  int day = 0;  // from 1970, on which a daily game began. With 0 it is the table of all days

  bool operator==(const Table&) const = default;
};

Table table_of(const Session& session, const RunLabel& label);
// `day` is 0 unless it is that day's daily game.
Table table_of(const RushSetup& setup, int day = 0);

struct Score {
  std::uint64_t id = 0;  // of the run: it has one entry in a table, and one in the history
  int revision = 0;      // a run that ends again, after a Rewind or in Endless, has a higher one
  Table table;
  int points = 0;
  int rules = kRulesVersion;
  std::int64_t date = 0;  // seconds since 1970
  std::string seed;
  std::string link;  // "#replay=…"; empty if the run has none, or too long a one

  // Siege.
  std::string hero_class;
  std::string heirloom{};  // empty for none
  int wave = 0;
  int omens = 0;
  bool won = false;
  bool hinted = false;

  // Mole Rush.
  int best_combo = 0;
  int accuracy = 0;  // percent

  bool operator==(const Score&) const = default;
};

Score score_of(const RunLabel& label, const Session& session, std::int64_t date);
Score score_of(std::uint64_t id, const RushSession& session, std::string_view seed_text, int day,
               std::int64_t date);

struct Scores {
  std::vector<Score> best;     // of all tables together, highest first
  std::vector<Score> history;  // Siege runs, latest first

  bool operator==(const Scores&) const = default;
};

// Where a score that was just recorded stands in its table.
struct Placing {
  int rank = 0;         // from 1; 0 if it is not among the best
  int best_before = 0;  // of the other runs

  [[nodiscard]] bool is_new_best() const { return rank == 1; }
};

// Replaces the same run's earlier entry. A score of 0 enters only the history. Of the daily
// tables, the last two days' stay whole, and the others keep what is among the best of all days.
Placing record(Scores& scores, Score score);
Placing placing_of(const Scores& scores, const Table& table, std::uint64_t id);

// Merging the same scores again changes nothing.
void merge(Scores& scores, const Scores& others);

std::vector<const Score*> scores_in(const Scores& scores, const Table& table);
int best_in(const Scores& scores, const Table& table);  // 0 if it is empty

// The editions in which this table has a score, newest first. None for Mole Rush.
std::vector<int> editions_with_scores(const Scores& scores, const Table& table);
// The same table in the first of those, or as it is if there are none.
Table newest_with_scores(const Scores& scores, Table table);

}  // namespace molehold
