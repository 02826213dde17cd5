#include "bots/bot.hpp"
#include "content/catalog.hpp"
#include "core/hero/attributes.hpp"
#include "freeze/cover.hpp"
#include "freeze/recording.hpp"
#include "puzzles/solver.hpp"
#include "puzzles/staging.hpp"
#include "save/log/command_words.hpp"
#include "save/position_census.hpp"

namespace molehold::freeze {
namespace {

// The tests count the solutions again, so only a short search is worth keeping.
constexpr int kMostWorkToCount = 150;

// A captured position states only what differs from the usual, and a written one may state
// anything.
void state_everything(Position& position, const Siege& siege, const Catalog& catalog) {
  const Stats stats = stats_of(siege.hero, catalog);
  position.hero.max_health = stats.max_health;
  position.hero.damage = stats.damage;
  position.hero.upgrades[Upgrade::Heal] = 1;
  const Creature& creature = siege.battle.creatures[0];
  PlacedCreature& placed = position.creatures.front();
  placed.stage = creature.stage;
  placed.hidden = creature.hidden;
  placed.magic = creature.magic;
  placed.charge_percent = creature.charge_percent;
  placed.cooldown = creature.cooldown_ticks;
  placed.windup = creature.windup_ticks;
  placed.phase = creature.phase;
}

Position puzzle_from(const Siege& siege, Random& whims, const Catalog& catalog) {
  Position position = position_of(siege, catalog);
  position.goal = static_cast<Goal>(whims.below(kCountOf<Goal>));
  position.rounds = whims.between(1, kMostPuzzleRounds);
  position.creatures.back().target = has_targets(position.goal);
  if (whims.chance(20)) state_everything(position, siege, catalog);
  return position;
}

std::vector<Command> line_of(Bot bot, const Position& position) {
  std::vector<Command> line;
  Events events;
  for (Attempt attempt(position); attempt.state() == GoalState::Open;) {
    line.push_back(choose_action(bot, attempt.siege(), catalog_of(position)));
    attempt.play(line.back(), events);
  }
  return line;
}

// Offers it as a reader will have it, and gives its line of the file.
std::optional<std::string> offer(Cover& cover, const Json& document, const Bot& bot) {
  const Read<Position> position = read_position(document);
  if (!position) return {};  // no enemy is in sight, or Endless has passed a limit
  const std::vector<Command> line = line_of(bot, *position);
  const census::Outcome end = census::outcome_of(*position, line);
  Lines words;
  for (const Command command : line) words.push_back(spell(command, catalog_of(*position)));
  Json entry = Json::object(
      {{"line", Json::list(words)}, {"outcome", key_of(end.state)}, {"hash", hex_of(end.hash)}});
  const Solutions found = solve(*position, {.work = kMostWorkToCount});
  if (found.complete) entry.set("solutions", found.count);
  entry.set("position", document);
  std::string text = write_json(entry, Layout::Compact) + "\n";
  cover.offer(census::uses_of(*position, end.state, found.complete), text.size());
  return text;
}

}  // namespace

// They are turns of the games, each with a goal, a bot's try at it and the end that this comes to.
std::string record_positions(std::span<const Replay> games) {
  const Catalog& catalog = standard_catalog();
  Cover cover("positions", census::all_parts_of_positions(catalog));
  Random whims;
  Lines lines;
  for (const Replay& game : games) {
    revisit(game, [&](const Session& session) {
      const Run& run = session.run();
      if (run.phase != Phase::Siege || run.battle.creatures.empty()) return;
      const Json document = write_position(puzzle_from(run, whims, catalog));
      const Bot bot = make_bot(whims.chance(50) ? BotKind::Greedy : BotKind::Random, lines.size());
      if (auto text = offer(cover, document, bot)) lines.push_back(std::move(*text));
    });
  }
  std::string text;
  for (const std::size_t place : cover.pick()) text += lines[place];
  return text;
}

}  // namespace molehold::freeze
