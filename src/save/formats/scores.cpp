#include "save/formats/scores.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

#include "i18n/tr.hpp"

namespace molehold {
namespace {

std::string link_to_keep(const std::optional<Replay>& replay) {
  std::string link = replay ? write_link(*replay) : "";
  return link.size() <= kLongestKeptLink ? link : "";
}

// Of two equal scores the earlier stays ahead.
bool is_higher(const Score& a, const Score& b) {
  return std::tie(b.points, a.date) < std::tie(a.points, b.date);
}

bool is_later(const Score& a, const Score& b) {
  return std::tie(b.date, b.id) < std::tie(a.date, a.id);
}

// Among the entries that are its `rivals`, keeps one for each run and at most `most`, in order.
void enter(std::vector<Score>& list, const Score& score, auto rivals,
           bool (*precedes)(const Score&, const Score&), std::size_t most) {
  for (auto entry = list.begin(); entry != list.end(); ++entry) {
    if (entry->id != score.id || !rivals(*entry)) continue;
    if (std::tie(entry->revision, entry->date) >= std::tie(score.revision, score.date)) return;
    list.erase(entry);
    break;
  }
  list.insert(std::upper_bound(list.begin(), list.end(), score, precedes), score);
  std::size_t kept = 0;
  for (auto entry = list.begin(); entry != list.end(); ++entry) {
    if (!rivals(*entry) || ++kept <= most) continue;
    list.erase(entry);
    break;
  }
}

bool is_in(const Score& score, const Table& table) {
  Table own = score.table;
  if (table.day == 0) own.day = 0;
  return own == table;
}

// Or the scores would grow by a table a day. A game that ends after midnight needs the day before.
void thin_out_past_days(Scores& scores, Table all_days) {
  all_days.day = 0;
  std::set<int> days;
  for (const Score& score : scores.best) {
    if (is_in(score, all_days)) days.insert(score.table.day);
  }
  if (days.size() <= 2) return;
  const int day_before = *std::next(days.rbegin());
  std::size_t rank = 0;
  std::erase_if(scores.best, [&](const Score& score) {
    return is_in(score, all_days) && ++rank > kScoresPerTable && score.table.day < day_before;
  });
}

void enter_table(Scores& scores, const Score& score) {
  if (score.points <= 0) return;
  const auto shares_table = [&](const Score& other) { return other.table == score.table; };
  enter(scores.best, score, shares_table, is_higher, kScoresPerTable);
  if (is_daily(score.table.mode)) thin_out_past_days(scores, score.table);
}

void enter_history(Scores& scores, const Score& score) {
  if (is_rush(score.table.mode)) return;
  enter(scores.history, score, [](const Score& /*any*/) { return true; }, is_later, kRunsInHistory);
}

}  // namespace

std::string name_of(Mode mode) {
  static constexpr KeyedArray<Mode, Message> kNames{
      {msg_in("mode", "Siege"), msg_in("mode", "Endless"), msg_in("mode", "Daily"),
       msg_in("mode", "Mole Rush"), msg_in("mode", "Daily Mole Rush")}};
  return tr(kNames[mode]);
}

Table table_of(const Session& session, const RunLabel& label) {
  const Run& run = session.run();
  const int edition = session.catalog().rules;
  // The day chooses the terms, and they are the same for everyone.
  if (label.kind == RunKind::Daily && !run.endless) {
    return {.mode = Mode::Daily, .edition = edition, .day = label.day};
  }
  return {.mode = run.endless ? Mode::Endless : Mode::Siege,
          .tempo = run.setup.tempo,
          .difficulty = run.setup.difficulty,
          .edition = edition};
}

Table table_of(const RushSetup& setup, int day) {
  return {.mode = day != 0 ? Mode::DailyRush : Mode::Rush,
          .level = setup.level,
          .rules = setup.rules,
          .assisted = setup.assisted,
          .day = day};
}

Score score_of(const RunLabel& label, const Session& session, std::int64_t date) {
  const Run& run = session.run();
  return {.id = label.id,
          .table = table_of(session, label),
          .points = run.score,
          .rules = session.catalog().rules,
          .date = date,
          .seed = seed_of(run.setup.seed, label.seed_text).text,
          .link = link_to_keep(replay_of(label, session)),
          .hero_class = std::string(session.catalog().key(run.hero.hero_class.id)),
          .heirloom = std::string(session.catalog().key(run.setup.heirloom)),
          .wave = run.wave,
          .omens = run.setup.omens,
          .won = run.has_won(),
          .hinted = run.hinted};
}

Score score_of(std::uint64_t id, const RushSession& session, std::string_view seed_text, int day,
               std::int64_t date) {
  const Rush& rush = session.rush;
  return {.id = id,
          .table = table_of(rush.setup, day),
          .points = rush.score,
          .date = date,
          .seed = seed_of(rush.setup.seed, seed_text).text,
          .link = link_to_keep(replay_of(session, seed_text)),
          .hero_class = {},
          .best_combo = rush.combo.best,
          .accuracy = accuracy_percent(rush)};
}

Placing record(Scores& scores, Score score) {
  for (const std::vector<Score>* list : {&scores.best, &scores.history}) {
    for (const Score& entry : *list) {
      if (entry.id == score.id) score.revision = std::max(score.revision, entry.revision + 1);
    }
  }
  enter_table(scores, score);
  enter_history(scores, score);
  return placing_of(scores, score.table, score.id);
}

Placing placing_of(const Scores& scores, const Table& table, std::uint64_t id) {
  Placing placing;
  int rank = 0;
  for (const Score* entry : scores_in(scores, table)) {
    ++rank;
    if (entry->id == id) {
      placing.rank = rank;
    } else {
      placing.best_before = std::max(placing.best_before, entry->points);
    }
  }
  return placing;
}

void merge(Scores& scores, const Scores& others) {
  for (const Score& score : others.best) enter_table(scores, score);
  for (const Score& score : others.history) enter_history(scores, score);
}

std::vector<const Score*> scores_in(const Scores& scores, const Table& table) {
  std::vector<const Score*> entries;
  for (const Score& score : scores.best) {
    if (is_in(score, table) && entries.size() < kScoresPerTable) entries.push_back(&score);
  }
  return entries;
}

int best_in(const Scores& scores, const Table& table) {
  const std::vector<const Score*> entries = scores_in(scores, table);
  return entries.empty() ? 0 : entries.front()->points;
}

std::vector<int> editions_with_scores(const Scores& scores, const Table& table) {
  std::vector<int> editions;
  if (is_rush(table.mode)) return editions;
  for (const Score& score : scores.best) {
    Table same = table;
    same.edition = score.table.edition;
    const auto place =
        std::lower_bound(editions.begin(), editions.end(), same.edition, std::greater{});
    const bool listed = place != editions.end() && *place == same.edition;
    if (is_in(score, same) && !listed) editions.insert(place, same.edition);
  }
  return editions;
}

Table newest_with_scores(const Scores& scores, Table table) {
  const std::vector<int> editions = editions_with_scores(scores, table);
  if (!editions.empty()) table.edition = editions.front();
  return table;
}

}  // namespace molehold
