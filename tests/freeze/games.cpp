#include "core/hero/talents.hpp"
#include "freeze/cover.hpp"
#include "freeze/recording.hpp"
#include "support/player.hpp"

namespace molehold::freeze {
namespace {

// About thirty use every part, but a record that is held once may never act.
constexpr std::size_t kFewestGames = 100;
constexpr int kFewestTries = 300;  // so that there is a choice
constexpr int kMostTries = 3000;
constexpr int kLastWaveOfEndless = 20;
constexpr std::size_t kCostOfAnyLink = 150;  // in commands

// Most are on Easy and without omens, since much of the content comes late in a run.
Setup varied_setup(int number, Random& whims, const Catalog& catalog) {
  Setup setup{.seed = static_cast<std::uint64_t>(number),
              .difficulty = Difficulty::Easy,
              .hero_class = ClassId{number % catalog.classes.size()}};
  if (whims.chance(40))
    setup.difficulty = static_cast<Difficulty>(whims.below(kCountOf<Difficulty>));
  if (whims.chance(15)) setup.tempo = Tempo::Live;
  if (whims.chance(15)) setup.omens = whims.between(1, catalog.omens.size());
  if (whims.chance(80)) setup.heirloom = HeirloomId{whims.below(catalog.heirlooms.size())};
  setup.lesson = whims.chance(5);
  return setup;
}

// What a bot might never do of its own accord.
std::vector<Command> detours(const Run& run, const Catalog& catalog) {
  std::vector<Command> all{{CommandKind::Hint}, {CommandKind::Rewind}};
  const auto add = [&](CommandKind kind, int count) {
    for (int value = 0; value < count; ++value) all.push_back({kind, value});
  };
  add(CommandKind::Choose, decltype(Choice::options)::kCapacity);
  add(CommandKind::Learn, catalog.talents.size());
  add(CommandKind::BuyGood, run.stall.size());
  add(CommandKind::Buy, kCountOf<Upgrade>);
  add(CommandKind::ChangeClass, catalog.classes.size());
  const int lane = run.battle.stance.lane;
  all.push_back({CommandKind::Skill, lane});
  all.push_back({CommandKind::Ability, lane});
  for (int slot = 0; slot < run.hero.potions.size(); ++slot)
    all.push_back({CommandKind::Potion, lane, slot});
  return all;
}

// What a command uses, or gives the hero to use later.
census::Uses promise_of(const Run& run, Command command, const Catalog& catalog) {
  census::Uses uses;
  census::note_command(uses, run, command, catalog);
  if (command.kind == CommandKind::Learn) {
    uses.insert(census::named("trait", catalog.key(TalentId{command.value})));
  } else if (command.kind == CommandKind::BuyGood) {
    uses.insert(census::named("trait", catalog.key(run.stall[command.value].item.id)));
  } else if (command.kind == CommandKind::Choose) {
    const std::string_view key = pending_choice(run, catalog).options[command.value]->key;
    for (const char* kind : {"trait", "ability", "region"}) uses.insert(census::named(kind, key));
  }
  return uses;
}

// A command that leads to something unused, which is then struck off.
std::optional<Command> take_detour(const Session& session, census::Uses& unused) {
  for (const Command command : detours(session.run(), session.catalog())) {
    if (session.check(command) != Refusal::None) continue;
    std::size_t fresh = 0;
    for (const std::string& part : promise_of(session.run(), command, session.catalog()))
      fresh += unused.erase(part);
    if (fresh > 0) return command;
  }
  return {};
}

Replay play_towards(int number, census::Uses unused, const Catalog& catalog) {
  Random whims = make_stream(static_cast<std::uint64_t>(number), Stream::Bot, 1);
  Session session(varied_setup(number, whims, catalog), catalog);
  const Run& run = session.run();
  Player player(run.setup.seed);
  const bool plays_raids = whims.chance(15);
  const bool goes_on = whims.chance(40);
  while (run.wave < kLastWaveOfEndless || run.phase != Phase::Shop) {
    std::optional<Command> command = take_detour(session, unused);
    if (run.phase == Phase::Victory && goes_on) command = {CommandKind::GoEndless};
    if (run.phase == Phase::Raid && !plays_raids) command = {CommandKind::SkipRaid};
    if (!command && run.is_over()) break;
    if (session.submit(command ? *command : player.next(session.game())) != Refusal::None) break;
  }
  return replay_of(session);
}

}  // namespace

std::vector<Replay> record_games() {
  const Catalog& catalog = standard_catalog();
  Cover cover("games", census::all_parts_of_games(catalog));
  std::vector<Replay> tried;
  const auto offer = [&](Replay game) {
    cover.offer(census::uses_of(game), kCostOfAnyLink + game.commands.size());
    tried.push_back(std::move(game));
  };
  for (const RushLevel level : all_values<RushLevel>()) {
    for (const RushRules rules : all_values<RushRules>())
      offer(replay_of(played_rush({tried.size(), level, rules})));
  }
  for (int i = 1; i <= kMostTries && (i <= kFewestTries || !cover.unused().empty()); ++i) {
    offer(play_towards(i, cover.unused(), catalog));
  }
  std::vector<Replay> games;
  for (const std::size_t place : cover.pick(kFewestGames)) games.push_back(tried[place]);
  std::ranges::stable_partition(games, [](const Replay& game) { return game.siege.has_value(); });
  return games;
}

}  // namespace molehold::freeze
