#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/run/choices.hpp"
#include "draw/drawings.hpp"
#include "headless/continued_run.hpp"
#include "headless/late_game.hpp"
#include "save/formats/met.hpp"
#include "screens/share.hpp"
#include "text/encounter.hpp"

namespace molehold::test {
namespace {

Session resumed(const Game& game) { return {game, {}, standard_catalog()}; }

// A bot's run, with its log, up to its first event.
Session at_first_event() {
  Session session = played_until(Phase::Choice, 2);
  Bot bot = make_bot(BotKind::Greedy, 1);
  while (session.run().phase != Phase::Choice ||
         pending_choice(session.run(), session.catalog()).kind != ChoiceKind::Encounter) {
    REQUIRE(session.submit(next_command(bot, session.game(), session.catalog())) == Refusal::None);
  }
  return session;
}

TEST_CASE("event: each has its picture, and shows its words and results whole on a phone") {
  const Vec window = GENERATE(Vec{360, 640}, Vec{640, 360});
  for (const Encounter* event : standard_catalog().encounters) {
    CAPTURE(event->trait.key, window.x);
    CHECK(draw::find_drawing(concat("events/", event->trait.key)) != nullptr);
    ContinuedRun game(resumed(meeting(event->trait.key)), {.window = window});
    Visit& visit = game.visit;
    CHECK(visit.state("event") == event->trait.key);
    CHECK(visit.shows(event->trait.name));
    CHECK(visit.shows(event->trait.text));
    for (const Bargain& bargain : event->offered()) CHECK(visit.shows(bargain.label.english));
    for (const std::string& words : visit.game().ui().proof()->cut_texts()) FAIL_CHECK(words);
  }
}

TEST_CASE("event: a choice does what it stated, and a screen reader hears it") {
  ContinuedRun game(resumed(meeting("toll-booth")));
  Visit& visit = game.visit;
  CHECK(visit.state("choice") == "event");
  const std::string stated = visit.control("option-1")->label;
  visit.press("option-1");
  CHECK(visit.screen() == "shop");
  CHECK(stated.starts_with("Rob the till: "));
  CHECK(stated.find(concat("gold, to ", visit.run().hero.gold, ".")) != std::string::npos);
  CHECK(stated.find(concat("health, to ", visit.run().hero.health, ".")) != std::string::npos);
  CHECK(std::ranges::count(visit.platform().announcements, stated) == 1);
}

TEST_CASE("event: a choice that cannot be paid says why, and Enter takes one that can") {
  const bool lacks_gold = GENERATE(true, false);
  Game poor = meeting(lacks_gold ? "toll-booth" : "pawnbroker");
  poor.run.hero.gold = 0;
  poor.run.hero.relics.clear();
  poor.run.hero.health = 1;
  ContinuedRun game(resumed(poor));
  Visit& visit = game.visit;
  CHECK_FALSE(visit.control("option-0")->enabled);
  CHECK(visit.shows(lacks_gold ? "Not enough gold." : "You have no relic to give."));
  visit.press_at(visit.centre_of("option-0"));
  CHECK(visit.state("choice") == "event");

  ContinuedRun by_keys(resumed(poor));
  by_keys.visit.key(Hotkey::Confirm);
  CHECK(by_keys.visit.screen() == "shop");
  CHECK(by_keys.visit.run().hero.gold > 0);
}

TEST_CASE("event: a potion for a full belt is stated as the gold that it becomes") {
  Game laden = meeting("lost-cub");
  laden.run.hero.potions = late_endless_shop().run().hero.potions;
  int paid = 0;
  // Some potions are drunk at once, and need no room.
  for (laden.run.setup.seed = 1; laden.run.setup.seed <= 6; ++laden.run.setup.seed) {
    ContinuedRun game(resumed(laden));
    const bool is_gold = game.visit.shows("no room for");
    game.visit.press("option-1");
    CHECK((game.visit.run().hero.gold > laden.run.hero.gold) == is_gold);
    paid += is_gold ? 1 : 0;
  }
  CHECK(paid > 0);
}

TEST_CASE("event: a charm shows in the tray, the pause menu and the sheet, with its waves") {
  ContinuedRun game(resumed(meeting("stone-sentry")));
  Visit& visit = game.visit;
  visit.press_all({"option-0", "pause"});
  CHECK(visit.shows("Borrowed Bees (2 waves) · Brittle Bones (1 wave) · Stone Skin"));
  visit.press_all({"resume", "next-wave"});
  CHECK(visit.control("relics")->label.find("Charms: Borrowed Bees (2 waves)") !=
        std::string::npos);
  visit.press("relics");
  CHECK(visit.shows("Curse · 1 wave left"));
  CHECK(visit.shows("Charm · for good"));
  visit.press_all({"close", "talents", "page-1"});
  CHECK(visit.shows("Charm · 2 waves left"));
}

TEST_CASE("event: a charm that has run out is shown no more") {
  Game game = meeting("tinker");
  for (const Command command : {Command{CommandKind::Choose, 1}, Command{CommandKind::NextWave}}) {
    REQUIRE(apply(game, command, standard_catalog()) == Refusal::None);
  }
  game.run.battle = {};
  ContinuedRun run(resumed(game));
  run.visit.press("lane-1");
  run.visit.wait(5, 4);
  run.visit.press("pause");
  CHECK(run.visit.shows("Borrowed Bees (1 wave)"));
  CHECK_FALSE(run.visit.shows("Brittle Bones"));
}

TEST_CASE("event: the Codex counts one once its choice is made") {
  ContinuedRun game(at_first_event());
  Visit& visit = game.visit;
  visit.press_all({"pause", "codex", "page-8"});
  const Catalog& catalog = standard_catalog();
  CHECK(visit.shows(concat("0 of ", catalog.encounters.size(), " met")));
  visit.press_all({"back", "resume", "option-0", "pause", "codex", "page-8"});
  CHECK(visit.shows(concat("1 of ", catalog.encounters.size(), " met")));
  visit.press("page-7");
  CHECK(visit.shows(concat("1 of ", catalog.regions.size(), " met")));
}

TEST_CASE("event: a replay tells the event, and what its player chose") {
  Session session = at_first_event();
  const std::string_view name = session.catalog()[session.run().encounter].trait.name;
  const std::string stated = describe_bargain(session.run(), 1, session.catalog());
  REQUIRE(session.submit({CommandKind::Choose, 1}) == Refusal::None);

  Visit visit;
  visit.game().deliver({Delivery::Kind::File, file_of(replay_of(session)).text});
  for (std::size_t step = 1; step < session.log().size(); ++step) visit.press("step");
  CHECK(visit.shows(name));
  CHECK(visit.shows(stated));
}

}  // namespace
}  // namespace molehold::test
