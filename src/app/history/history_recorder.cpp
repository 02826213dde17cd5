#include "app/history/history_recorder.hpp"

#include <algorithm>

#include "app/history/credits.hpp"
#include "core/hero/attributes.hpp"
#include "core/run/phases.hpp"
#include "core/siege/route.hpp"

namespace molehold {
namespace {

WaveRecord open_record(const Run& run, const Catalog& catalog) {
  return {.wave = run.wave,
          .tunnel = run.tunnel,
          .region = region_of(run, catalog),
          .lowest_health = run.hero.health};
}

void note_hero(WaveRecord& record, const Run& run, bool fought, const Catalog& catalog) {
  record.most_gold = std::max(record.most_gold, run.hero.gold);
  if (!fought) return;
  const Stats stats = stats_of(run.hero, catalog);
  record.max_health = stats.max_health;
  record.weapon_shortfall = stats.weapon_shortfall;
  record.talents = run.hero.talents.size();
  record.lowest_health = std::clamp(run.hero.health, 0, record.lowest_health);
}

}  // namespace

HistoryRecorder::HistoryRecorder(const Session& session)
    : catalog_(&session.catalog()), game_{start_run(session.run().setup, *catalog_, &events_), {}} {
  waves_.push_back(open_record(game_.run, *catalog_));
  owners_.read(events_, *catalog_);
  note(true);
  catch_up(session);

  Game ahead = game_;
  if (commands_read_ < session.log().size()) apply(ahead, session.log().back(), *catalog_);
  is_whole_ = is_whole_ && hash_of(ahead.run, *catalog_) == hash_of(session.run(), *catalog_);
}

void HistoryRecorder::catch_up(const Session& session) {
  const std::vector<Command>& log = session.log();
  const bool may_grow =
      !log.empty() && log.back().kind == CommandKind::Wait && is_clock_running(session.run());
  const std::size_t settled = log.size() - (may_grow ? 1 : 0);
  while (is_whole_ && commands_read_ < settled) follow(log[commands_read_++]);
}

std::vector<Events> HistoryRecorder::wave_events(const Session& session) const {
  if (!is_whole_) return {};
  std::vector<Events> all = wave_events_;
  if (commands_read_ < session.log().size()) {
    Game ahead = game_;
    apply(ahead, session.log().back(), *catalog_, {&all.emplace_back()});
  }
  return all;
}

void HistoryRecorder::follow(Command command) {
  const Game previous = game_;
  const Phase before = previous.run.phase;
  if (starts_turn(game_.run, command)) {
    before_turn_ = waves_.back();
    owners_before_turn_ = owners_;
  }
  is_whole_ = apply(game_, command, *catalog_, {&events_}) == Refusal::None;
  if (!is_whole_) return;
  if (command.kind == CommandKind::NextWave) waves_.push_back(open_record(game_.run, *catalog_));
  if (command.kind == CommandKind::NextWave) wave_events_.clear();
  if (command.kind == CommandKind::Rewind) {
    waves_.back() = before_turn_;
    owners_ = owners_before_turn_;
  }
  credit_command(waves_.back().credits, owners_, previous, command, game_.run, events_, *catalog_);

  Counts& counts = waves_.back().counts;
  if (command.kind == CommandKind::Rewind && before == Phase::Defeat) ++counts[Count::FatalRewinds];
  if (command.kind == CommandKind::Buy || command.kind == CommandKind::BuyGood) {
    ++counts[Count::Purchases];
  }
  if (command.kind == CommandKind::ChangeClass) ++counts[Count::ClassChanges];
  note(before == Phase::Siege || game_.run.phase == Phase::Siege);
}

void HistoryRecorder::note(bool fought) {
  note_events(waves_.back(), events_, *catalog_);
  note_hero(waves_.back(), game_.run, fought, *catalog_);
  if (fought && !events_.empty()) wave_events_.push_back(events_);
  events_.clear();
}

}  // namespace molehold
