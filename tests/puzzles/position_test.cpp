#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "bots/play.hpp"
#include "content/catalog.hpp"
#include "core/hero/attributes.hpp"
#include "core/siege/arrivals.hpp"
#include "core/siege/forecast.hpp"
#include "core/siege/round.hpp"
#include "puzzles/position_check.hpp"
#include "puzzles/position_file.hpp"
#include "puzzles/staging.hpp"
#include "puzzles/written.hpp"
#include "text/field.hpp"

namespace molehold {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr std::string_view kOneArcher =
    R"("goal": "unhurt", "creatures": [{"kind": "archer", "lane": 0, "column": 5}])";

std::string refusal_of(std::string_view members) {
  const Read<Position> read = open_position(position_text(members));
  return read ? "" : read.failure().cause;
}

std::string outline_of(const Siege& siege, const Catalog& catalog) {
  std::string outline = concat("hero ", siege.hero.health, " ", siege.hero.magic);
  for (const Creature& each : siege.battle.creatures) {
    outline += concat(", ", catalog.key(each.kind), " ", each.tile.index(), " ", each.health, " ",
                      int{each.aim}, " ", key_of(each.stage));
  }
  return outline;
}

TEST_CASE("a position's stated numbers are those that are played") {
  const Position position = written(R"("goal": "clear",
    "hero": {"class": "mage", "lane": 2, "health": 3, "max_health": 7, "damage": 4, "knocks": 2},
    "creatures": [{"kind": "archer", "lane": 0, "column": 5, "health": 11, "damage": 2, "aim": [2]}],
    "ground": [{"kind": "fire", "lane": 1, "column": 1, "lasts": 90}])");
  const Catalog& catalog = catalog_of(position);
  Game game = start_game(position);
  CHECK(stats_of(game.run.hero, catalog).damage == 4);
  CHECK(stats_of(game.run.hero, catalog).max_health == 7);
  CHECK(game.run.battle.knocks == 2);
  CHECK(game.run.battle.creatures[0].health == 11);
  CHECK(game.run.battle.patch_on({1, 1}) != nullptr);

  REQUIRE(apply(game, {CommandKind::Attack, 2}, catalog) == Refusal::None);
  CHECK(game.run.hero.health == 1);
  CHECK(game.run.battle.patch_on({1, 1}) == nullptr);
}

TEST_CASE("a creature with no stated aim takes its own, and its attack lands in the first round") {
  const Position position = written(kOneArcher);
  const Marks marks = find_marks(start_game(position).run, catalog_of(position));
  REQUIRE(marks.size() == 1);
  CHECK(marks[0].lanes == only_lane(0));
  CHECK(marks[0].moves_away() == 1);
}

TEST_CASE("a region lays its own sites unless the position states them") {
  const auto sites_in = [](std::string_view more) {
    const Position position = written(concat(kOneArcher, R"(, "region": "ice-cellar")", more));
    return start_game(*open_position(write_position_link(position))).run.battle.terrain.size();
  };
  CHECK(sites_in("") == 1);
  CHECK(sites_in(R"(, "sites": [])") == 0);
}

TEST_CASE("a position is written as briefly as a person would") {
  const std::string members =
      R"("goal":"kill","hero":{"class":"rogue","relics":["bramble-seed"]},"creatures":)"
      R"([{"kind":"archer","lane":0,"column":0,"target":true,"aim":[]}])";
  CHECK(write_json(write_bare_position(written(members)), Layout::Compact) ==
        concat("{", members, "}"));
}

TEST_CASE("a position's link opens from a message, and not when it is altered") {
  const std::string link = write_position_link(written(kOneArcher));
  const Read<Position> read = open_position(concat("Try <https://example.org/", link, ">!"));
  REQUIRE(read);
  CHECK(write_position_link(*read) == link);

  std::string altered = link;
  altered[20] = altered[20] == 'A' ? 'B' : 'A';
  CHECK(open_position(altered).failure().cause == "the link has been altered");
  CHECK(open_position(link.substr(0, 30)).failure().cause == "the link is cut short");
}

TEST_CASE("a faulty position is refused with its cause") {
  const auto with = [](std::string_view more) { return refusal_of(concat(kOneArcher, ",", more)); };
  const auto creatures = [](std::string_view list) {
    return refusal_of(concat(R"("goal": "clear", "creatures": [)", list, "]"));
  };
  CHECK(with(R"("rounds": 4)") == "rounds should be from 1 to 3");
  CHECK(with(R"("hero": {"helth": 4})") == "hero.helth is not a field of a position");
  CHECK(with(R"("hero": {"relics": ["lamp"]})") == R"(hero.relics[0].key is the unknown "lamp")");
  CHECK(with(R"("hero": {"knocks": 10})") == "hero.knocks should be from 0 to 9");
  CHECK(with(R"("sites": [{"to": {"lane": 3}}])") == "sites[0].to is off the field");
  CHECK(creatures("") == "it has no enemy");
  CHECK(creatures(R"({"lane": 0, "column": 0})") == "creatures[0].kind is missing");
  CHECK(creatures(R"({"kind": "ogre", "lane": 0})") == "creatures[0].column should be from 0 to 7");
  CHECK_THAT(creatures(R"({"kind": "ogre", "lane": 0, "column": 1},
                          {"kind": "keg", "lane": 0, "column": 1})"),
             ContainsSubstring("creatures[1]") && ContainsSubstring("already taken"));
  CHECK_THAT(refusal_of(R"("goal": "kill", "creatures": [{"kind":"ogre","lane":0,"column":1}])"),
             ContainsSubstring("needs a target"));
  CHECK(refusal_of(R"("rounds": 1)") == "goal is missing");
  CHECK(with(concat(std::string(kLargestPositionBytes, ' '), R"("rounds": 1)")) ==
        "it is larger than 64 KB");
  CHECK(open_position(R"({"molehold": "position", "format": 2, "rules": 99})").failure().newer);
}

TEST_CASE("removing a creature keeps the bonds of the others") {
  Position position = written(R"("goal": "clear", "creatures": [
    {"kind": "skeleton", "lane": 0, "column": 1},
    {"kind": "chain-gang", "lane": 1, "column": 4, "counter": 3},
    {"kind": "chain-gang", "lane": 2, "column": 4, "counter": 2}])");
  remove_creature(position, 0);
  const Battle battle = start_game(position).run.battle;
  CHECK(battle.creatures[0].counter == battle.creatures[1].serial);
  CHECK(battle.creatures[1].counter == battle.creatures[0].serial);
}

TEST_CASE("any round of a run, sent as a position, plays as it did in the run") {
  int compared = 0;
  for (int seed = 0; seed < 4; ++seed) {
    const Catalog& catalog = puzzle_catalog(seed == 0 ? 1 : kRulesVersion);
    Session session({.seed = static_cast<std::uint64_t>(seed),
                     .difficulty = Difficulty::Easy,
                     .hero_class = ClassId{seed % catalog.classes.size()}},
                    catalog_for(catalog.rules));
    Bot bot = make_bot(BotKind::Greedy, 0);
    bot.knocks = Knocks::Random;
    play_out(bot, session, [&](const Game& game, Command command) {
      if (!command.is_move() || game.run.battle.has_knocked() || game.run.moves % 3 != 0) return;
      const Read<Position> sent = read_position(write_position(position_of(game.run, catalog)));
      if (!sent && sent.failure().cause == "it has no enemy") return;
      INFO(write_json(write_position(position_of(game.run, catalog)), Layout::Compact));
      INFO(sent.failure().cause);
      REQUIRE(sent);
      Siege real = game.run;
      real.battle.schedule.clear();
      Siege staged = start_game(*sent).run;
      play_round(real, move_in(command), catalog, nullptr);
      play_round(staged, move_in(command), catalog, nullptr);
      CHECK(outline_of(staged, catalog) == outline_of(real, catalog));
      ++compared;
    });
  }
  CHECK(compared > 20);
}

}  // namespace
}  // namespace molehold
