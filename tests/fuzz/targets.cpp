#include "fuzz/targets.hpp"

#include <cstdio>
#include <cstdlib>

#include "content/catalog.hpp"
#include "core/siege/forecast.hpp"
#include "puzzles/position_file.hpp"
#include "puzzles/solver.hpp"
#include "save/formats/export.hpp"
#include "save/log/link.hpp"
#include "save/playback/timeline.hpp"
#include "text/field.hpp"
#include "text/hero.hpp"

namespace molehold::fuzz {
namespace {

constexpr int kCommandsToPlay = 24;

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "Broken promise: %s\n", promise);
  std::abort();
}

Command any_command(Random& random, const Catalog& catalog) {
  const auto kind = static_cast<CommandKind>(random.below(kCountOf<CommandKind>));
  if (kind == CommandKind::Wait) return {kind, random.between(1, 3 * kRoundTicks)};
  if (kind == CommandKind::Learn) return {kind, random.below(catalog.talents.size())};
  const int value = random.below(random.chance(80) ? kLanes : kCountOf<Upgrade>);
  return {kind, value, kind == CommandKind::Potion ? random.below(kPotionSlots) : 0};
}

void play_on(const SavedRun& saved) {
  constexpr int kMostTries = 5000;
  const Catalog& catalog = catalog_for(saved.rules);
  Game game = saved.game;
  Random random{hash_of(game.run, catalog)};
  creature_list(game.run, catalog);
  stat_lines(game.run, catalog);
  for (int played = 0; played < kCommandsToPlay && game.run.phase != Phase::Defeat; ++played) {
    Events events;
    int tries = 0;
    while (apply(game, any_command(random, catalog), catalog, {&events}) != Refusal::None) {
      require(++tries < kMostTries, "a run that is not lost has a command to make");
    }
  }
}

void watch(const Replay& replay) {
  const Catalog& catalog = catalog_of(replay);
  const Read<Replay> again = read_link(write_link(replay));
  require(again && again->commands == replay.commands && again->result == replay.result,
          "a replay comes back from its link");
  if (replay.siege) Session(setup_of(*replay.siege, replay.seed, catalog), catalog);
  if (verify(replay).verdict != Verdict::Verified) return;
  Timeline timeline(replay, catalog);
  timeline.seek(timeline.length() / 2);
  timeline.step_back();
  timeline.step();
}

// Chance would never find a checksum, so the bytes are sealed: a text, a zero, and then commands.
std::string sealed(std::string_view bytes) {
  Parcel parcel{std::string(bytes.substr(0, bytes.find('\0'))), {}};
  for (std::size_t i = parcel.text.size() + 1; i + 1 < bytes.size(); i += 2) {
    parcel.commands.push_back({static_cast<CommandKind>(static_cast<unsigned char>(bytes[i]) % 32),
                               static_cast<unsigned char>(bytes[i + 1]) - 1});
  }
  return seal_link(parcel);
}

}  // namespace

bool try_save(std::string_view bytes) {
  const Read<Json> document = read_json(bytes);
  if (!document) return false;
  const Read<SavedRun> run = read_run(*document);
  if (run) play_on(*run);
  return static_cast<bool>(run);
}

bool try_import(std::string_view bytes) {
  const Read<Json> document = read_json(bytes);
  if (!document) return false;
  const Read<Export> all = read_export(*document);
  if (!all) return false;
  const Catalog& catalog = all->run ? catalog_for(all->run->rules) : standard_catalog();
  summary_of(all->profile, all->run ? &all->run->game.run : nullptr, catalog);
  date_text(all->date);
  if (all->run) play_on(*all->run);

  Profile merged = all->profile;
  merge(merged, all->profile);
  require(merged == all->profile, "importing twice changes nothing");
  const Read<Scores> again = read_scores(write_scores(merged.scores));
  require(again && *again == merged.scores, "imported scores can be stored and read again");
  return true;
}

bool try_link(std::string_view bytes) {
  unpack(bytes);
  bool accepted = false;
  for (const std::string& text : {std::string(bytes), sealed(bytes)}) {
    const Read<Replay> replay = read_replay(text);
    if (replay) watch(*replay);
    accepted = accepted || replay;
  }
  return accepted;
}

bool try_position(std::string_view bytes) {
  constexpr int kBriefSearch = 100;
  const Read<Position> position = open_position(bytes);
  if (!position) return false;
  const std::string link = write_position_link(*position);
  const Read<Position> again = open_position(link);
  require(again && write_position_link(*again) == link, "a position comes back from its link");

  const Catalog& catalog = catalog_of(*position);
  const Attempt start(*position);
  goal_text(*position);
  creature_list(start.siege(), catalog);
  stat_lines(start.siege(), catalog);
  describe_threats(start.siege(), find_marks(start.siege(), catalog), catalog);
  const Solutions found = solve(*position, {.work = kBriefSearch});
  require(found.count == 0 || judge_goal(*position, found.line) == GoalState::Met,
          "a solution meets its goal");
  return true;
}

}  // namespace molehold::fuzz
