#include <catch2/catch_test_macros.hpp>

#include "core/run/choices.hpp"
#include "core/run/relic_offer.hpp"
#include "headless/continued_run.hpp"

namespace molehold::test {
namespace {

// The subclass is owed, and a relic after it.
Session run_with_two_choices() {
  Session session = played_until(Phase::Choice, 5);
  Game game = session.game();
  REQUIRE(pending_choice(game.run, session.catalog()).kind == ChoiceKind::Subclass);
  ++game.run.relics_owed;
  offer_relics(game.run, session.catalog());
  return {game, {}, session.catalog()};
}

TEST_CASE("choice: the option that is pressed is taken and announced") {
  ContinuedRun game(run_with_two_choices());
  Visit& visit = game.visit;
  CHECK(visit.state("choice") == "subclass");
  CHECK(visit.shows("Choose a subclass"));
  const Trait& second = *pending_choice(visit.run(), standard_catalog()).options[1];
  visit.press("option-1");
  CHECK(standard_catalog().key(visit.run().hero.subclass.id) == second.key);
  CHECK(visit.platform().announcements.back() == "You chose " + std::string(second.name) + ".");
}

TEST_CASE("choice: a repeated key takes one choice only, and the shop follows the last") {
  ContinuedRun game(run_with_two_choices());
  Visit& visit = game.visit;
  const int relics = visit.run().hero.relics.size();
  visit.key(Hotkey::Confirm);
  visit.echo();
  CHECK(visit.state("choice") == "relic");
  CHECK(visit.run().hero.relics.size() == relics);
  while (visit.screen() == "choice") visit.press("option-0");
  CHECK(visit.run().hero.relics.size() > relics);
  CHECK(visit.screen() == "shop");
}

}  // namespace
}  // namespace molehold::test
