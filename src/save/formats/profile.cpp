#include "save/formats/profile.hpp"

#include <algorithm>
#include <tuple>

#include "i18n/tr.hpp"
#include "save/json/document.hpp"
#include "text/format.hpp"

namespace molehold {

void fields(auto& visit, Table& table) {
  visit("mode", table.mode);
  if (is_rush(table.mode)) {
    visit("level", table.level);
    visit("rules", table.rules);
    visit("assisted", table.assisted);
  } else {
    visit("tempo", table.tempo);
    visit("difficulty", table.difficulty);
  }
}

void fields(auto& visit, Score& score) {
  visit("id", score.id);
  visit("revision", score.revision);
  visit("table", score.table);
  visit("score", score.points);
  visit("rules", score.rules);
  visit("date", score.date);
  if (is_daily(score.table.mode)) {
    visit("day", score.table.day);
    // Format 1 kept only when the game ended.
    if (score.table.day == 0) score.table.day = static_cast<int>(score.date / kSecondsPerDay);
  }
  visit("seed", score.seed);
  if (is_rush(score.table.mode)) {
    visit("best_combo", score.best_combo);
    visit("accuracy", score.accuracy);
  } else {
    score.table.edition = score.rules;
    visit("class", score.hero_class);
    if (score.rules >= 2) visit("heirloom", score.heirloom);
    visit("wave", score.wave);
    visit("omens", score.omens);
    visit("won", score.won);
    visit("hinted", score.hinted);
  }
  visit("link", score.link);
}

void fields(auto& visit, Scores& scores) {
  visit("best", scores.best);
  visit("history", scores.history);
}

void fields(auto& visit, Stamp& stamp) {
  visit("class", stamp.hero_class);
  visit("heirloom", stamp.heirloom);
  visit("difficulty", stamp.difficulty);
}

void fields(auto& visit, PuzzleDay& day) {
  visit("day", day.day);
  visit("solved", day.solved);
  visit("misses", day.misses);
  visit("hints", day.hints);
}

void fields(auto& visit, Progress& progress) {
  visit("badges", progress.badges);
  visit("omens_unlocked", progress.omens_unlocked);
  visit("met", progress.met);
  visit("stamps", progress.stamps);
  visit("puzzles", progress.puzzles);
  visit("puzzle_days", progress.puzzle_days);
}

namespace {

constexpr std::size_t kMostScores = 2000;
constexpr int kMostRevisions = 1'000'000;

// Empty for a score that a game could have. `path` leads to it in the file.
std::string fault_in_score(const Score& score, const std::string& path) {
  if (score.revision < 0 || score.revision > kMostRevisions) {
    return should_be_within(path + ".revision", 0, kMostRevisions);
  }
  if (score.points < 0) return should_be_within(path + ".score", 0, kLargestAmount);
  if (score.date < 0 || score.date > kLastDate)
    return should_be_within(path + ".date", 0, kLastDate);
  if (const Read<Seed> seed = read_seed(score.seed); !seed) {
    return tr("{field} cannot be used: {cause}",
              {{"field", verbatim(path + ".seed")}, {"cause", seed.failure().cause}});
  }
  if (score.link.size() > kLongestKeptLink) {
    return tr("{field} should have at most {most} {most|character|characters}",
              {{"field", verbatim(path + ".link")}, {"most", kLongestKeptLink}});
  }
  if (!is_rush(score.table.mode) && !is_key(score.hero_class)) {
    return fault_at(path + ".class", msg("{field} is not a known name"));
  }
  if (!is_key_or_none(score.heirloom)) {
    return fault_at(path + ".heirloom", msg("{field} is not a known name"));
  }
  return {};
}

bool is_met_entry(std::string_view entry) {
  const std::size_t space = entry.find(' ');
  return space != std::string_view::npos && is_key(entry.substr(0, space)) &&
         is_key(entry.substr(space + 1));
}

bool is_sound_stamp(const Stamp& stamp) {
  return is_key(stamp.hero_class) && is_key_or_none(stamp.heirloom);
}

bool is_sound_day(const PuzzleDay& day) {
  const auto is_count = [](int count) { return count >= 0 && count <= kMostPuzzleTries; };
  return day.day >= 0 && day.day <= kLastDate / kSecondsPerDay && is_count(day.misses) &&
         is_count(day.hints);
}

// False if it is there already, or there is no room.
bool add_in_order(std::vector<std::string>& list, std::string_view entry, std::size_t most) {
  const auto place = std::lower_bound(list.begin(), list.end(), entry);
  if ((place != list.end() && *place == entry) || list.size() >= most) return false;
  list.emplace(place, entry);
  return true;
}

}  // namespace

bool Progress::has_badge(std::string_view key) const {
  return std::binary_search(badges.begin(), badges.end(), key);
}

bool Progress::award(std::string_view key) { return add_in_order(badges, key, kMostBadges); }

bool Progress::has_met(std::string_view entry) const {
  return std::binary_search(met.begin(), met.end(), entry);
}

void Progress::meet(std::string_view entry) { add_in_order(met, entry, kMostMet); }

std::optional<Difficulty> Progress::best_win(std::string_view hero_class,
                                             std::string_view heirloom) const {
  for (const Stamp& each : stamps) {
    if (each.hero_class == hero_class && each.heirloom == heirloom) return each.difficulty;
  }
  return std::nullopt;
}

void Progress::stamp(const Stamp& win) {
  const auto precedes = [](const Stamp& a, const Stamp& b) {
    return std::tie(a.hero_class, a.heirloom) < std::tie(b.hero_class, b.heirloom);
  };
  const auto place = std::lower_bound(stamps.begin(), stamps.end(), win, precedes);
  if (place != stamps.end() && !precedes(win, *place)) {
    place->difficulty = std::max(place->difficulty, win.difficulty);
  } else if (stamps.size() < kMostStamps) {
    stamps.insert(place, win);
  }
}

bool Progress::has_solved(std::string_view key) const {
  return std::binary_search(puzzles.begin(), puzzles.end(), key);
}

PuzzleDay Progress::puzzle_day(int day) const {
  const auto place = std::ranges::lower_bound(puzzle_days, day, {}, &PuzzleDay::day);
  return place != puzzle_days.end() && place->day == day ? *place : PuzzleDay{day};
}

void Progress::note(const PuzzleDay& news) {
  const auto place = std::ranges::lower_bound(puzzle_days, news.day, {}, &PuzzleDay::day);
  if (place == puzzle_days.end() || place->day != news.day) {
    puzzle_days.insert(place, news);
    if (puzzle_days.size() > kMostPuzzleDays) puzzle_days.erase(puzzle_days.begin());
  } else if (place->solved == news.solved) {
    place->misses = std::max(place->misses, news.misses);
    place->hints = std::max(place->hints, news.hints);
  } else if (news.solved) {
    *place = news;
  }
}

void stamp_wins(Progress& progress, const Scores& scores) {
  for (const std::vector<Score>* list : {&scores.best, &scores.history}) {
    for (const Score& score : *list) {
      // The class may have changed in Endless, but of release 1 that score may be all that is left.
      if (!score.won || (score.table.mode == Mode::Endless && score.rules > 1)) continue;
      progress.stamp({score.hero_class, score.heirloom, score.table.difficulty});
    }
  }
}

void merge(Progress& progress, const Progress& other) {
  for (const std::string& badge : other.badges) progress.award(badge);
  for (const std::string& entry : other.met) progress.meet(entry);
  for (const Stamp& win : other.stamps) progress.stamp(win);
  for (const std::string& key : other.puzzles) add_in_order(progress.puzzles, key, kMostSolved);
  for (const PuzzleDay& day : other.puzzle_days) progress.note(day);
  progress.omens_unlocked =
      std::clamp(other.omens_unlocked, progress.omens_unlocked, int{kMostOmens});
}

void merge(Profile& profile, const Profile& other) {
  merge(profile.scores, other.scores);
  merge(profile.progress, other.progress);
}

Json write_scores(const Scores& scores) { return write_document("scores", scores); }

Read<Scores> read_scores(const Json& document) {
  const Read<Scores> read = read_document<Scores>(document, "scores");
  if (!read) return read.failure();
  for (const std::vector<Score>* list : {&read->best, &read->history}) {
    const std::string name = list == &read->best ? "best" : "history";
    if (list->size() > kMostScores) return Failure{should_hold_at_most(name, kMostScores)};
    for (std::size_t i = 0; i < list->size(); ++i) {
      const std::string fault =
          fault_in_score((*list)[i], concat(name, "[", static_cast<int>(i), "]"));
      if (!fault.empty()) return Failure{fault};
    }
  }
  Scores in_order;
  merge(in_order, *read);
  return in_order;
}

Json write_progress(const Progress& progress) { return write_document("progress", progress); }

Read<Progress> read_progress(const Json& document) {
  const Read<Progress> read = read_document<Progress>(document, "progress");
  if (!read) return read.failure();
  if (!std::all_of(read->badges.begin(), read->badges.end(), is_key)) {
    return Failure{tr("one of its badges is not a badge's key")};
  }
  if (!std::ranges::all_of(read->met, is_met_entry)) {
    return Failure{fault_at("met", msg("{field} holds something that is not a key"))};
  }
  if (!std::ranges::all_of(read->stamps, is_sound_stamp)) {
    return Failure{fault_at("stamps", msg("{field} holds something that is not a key"))};
  }
  if (!std::ranges::all_of(read->puzzles, is_key)) {
    return Failure{fault_at("puzzles", msg("{field} holds something that is not a key"))};
  }
  if (!std::ranges::all_of(read->puzzle_days, is_sound_day)) {
    return Failure{fault_at("puzzle_days", msg("{field} holds a number that is out of range"))};
  }
  Progress in_order;
  merge(in_order, *read);
  return in_order;
}

}  // namespace molehold
