#include "app/history/credits.hpp"

#include <algorithm>
#include <bit>
#include <catch2/catch_test_macros.hpp>

#include "bots/bot.hpp"
#include "core/run/phases.hpp"
#include "core/siege/mallet.hpp"
#include "support/arena.hpp"

namespace molehold {
namespace {

// Plays commands, and keeps the credits as a run's history does.
struct CreditBook {
  void play(Game& game, Command command) {
    const Game before = game;
    Events events;
    REQUIRE(apply(game, command, catalog, {&events}) == Refusal::None);
    credit_command(credits, owners, before, command, game.run, events, catalog);
    note_events(record, events, catalog);
  }

  [[nodiscard]] RelicCredit of(std::string_view key) const {
    const RecordRef relic(catalog[catalog.relics.find(key)]);
    const auto found = std::ranges::find(credits, relic, &RelicCredit::who);
    return found != credits.end() ? *found : RelicCredit{};
  }

  [[nodiscard]] int damage() const {
    int sum = 0;
    for (const RelicCredit& credit : credits) sum += credit.damage;
    return sum;
  }

  const Catalog& catalog = standard_catalog();
  RelicCredits credits;
  Owners owners;
  WaveRecord record;
};

constexpr Command kAttackMiddle{CommandKind::Attack, 1};

int plain_hit() {
  Arena arena;
  arena.spawn("skeleton", {1, 6}, 500);
  arena.attack(1);
  return arena.total(EventKind::Struck);
}

// A bot's run that holds the relic, and any starter that it builds on, until it has earned a
// credit.
RelicCredit earned_by(const Relic& relic, std::uint64_t seed, auto has_earned) {
  CreditBook book;
  const Catalog& catalog = book.catalog;
  std::vector<RelicId> held{catalog.relics.find(relic.key)};
  if (!relic.pedigree.starter.empty()) held.push_back(catalog.relics.find(relic.pedigree.starter));
  const Setup setup{.seed = seed,
                    .difficulty = seed % 2 == 0 ? Difficulty::Hard : Difficulty::Normal};
  Events opening;
  Game game{start_run(setup, catalog, &opening, held), {}};
  book.owners.read(opening, catalog);
  Bot bot = make_bot(BotKind::Random, seed);
  Random whims(seed);
  while (!game.run.is_over() && !has_earned(book.of(relic.key))) {
    const KnockList knocks =
        game.run.phase == Phase::Siege ? legal_knocks(game.run, catalog) : KnockList{};
    book.play(game, knocks.empty() ? next_command(bot, game, catalog)
                                   : command_for(knocks[whims.below(knocks.size())]));
  }
  CHECK(book.damage() <= book.record.counts[Count::Dealt]);
  return book.of(relic.key);
}

}  // namespace

TEST_CASE("credits: multipliers share what they add to a hit, and no point counts twice") {
  Arena arena;
  arena.give("spiked-buckler").give("misers-purse").spawn("skeleton", {1, 6}, 500);
  arena.hero().ward = 1;
  arena.hero().gold = 200;
  CreditBook book;
  book.play(arena.game, kAttackMiddle);
  CHECK(book.of("spiked-buckler").damage > 0);
  CHECK(book.of("misers-purse").damage > 0);
  // To within the rounding of each step.
  const int added = book.record.counts[Count::Dealt] - plain_hit();
  CHECK(std::abs(book.damage() - added) <= 1);
}

TEST_CASE("credits: burning belongs to whoever lit it, in later rounds too") {
  Arena arena;
  arena.give("tinderbox").spawn("skeleton", {1, 6}, 500);
  CreditBook book;
  book.play(arena.game, kAttackMiddle);
  const int first = book.of("tinderbox").damage;
  book.play(arena.game, {CommandKind::Attack, 0});
  CHECK(book.of("tinderbox").damage > first);
  CHECK(book.of("tinderbox").damage == book.record.counts[Count::Dealt] - plain_hit());
}

TEST_CASE("credits: a ward counts once it has taken a blow, and a kill's gold is nobody's") {
  Arena arena;
  arena.give("snail-shell").give("pitch-cauldron");
  CreditBook book;
  book.play(arena.game, {CommandKind::Attack, arena.battle().stance.lane});
  const int ward = arena.hero().ward;
  REQUIRE(ward > 0);
  CHECK(book.of("snail-shell").health == 0);

  arena.spawn("skeleton", {0, 1}, 1);
  arena.spawn("archer", {2, 7}, 500);
  arena.take_aim();
  const int gold = arena.hero().gold;
  const int lane = std::countr_zero(arena.marks()[0].lanes);
  REQUIRE(arena.marks()[0].moves_away() == 1);
  arena.battle().stance.lane = lane;
  book.play(arena.game, {CommandKind::Attack, lane});
  CHECK(book.of("snail-shell").health == ward - arena.hero().ward);
  CHECK(book.of("snail-shell").health > 0);
  CHECK(arena.hero().gold > gold);
  CHECK(book.of("pitch-cauldron").gold == 0);
}

TEST_CASE("credits: every relic earns one in a real run") {
  // These buy time or charges, which have no price in damage, health or gold.
  constexpr std::array<std::string_view, 3> kOnlyCounted{"alarm-bell", "cracked-hourglass",
                                                         "ditch-spade"};
  for (const Relic* relic : standard_catalog().relics) {
    const bool is_only_counted = std::ranges::count(kOnlyCounted, relic->key) > 0;
    const auto has_earned = [&](const RelicCredit& credit) {
      return is_only_counted ? credit.firings > 0 : credit.damage + credit.health + credit.gold > 0;
    };
    bool earned = false;
    for (std::uint64_t seed = 1; seed <= 30 && !earned; ++seed) {
      earned = has_earned(earned_by(*relic, seed, has_earned));
    }
    INFO(relic->key);
    CHECK(earned);
  }
}

}  // namespace molehold
