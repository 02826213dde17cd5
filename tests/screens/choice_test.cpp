#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "core/hero/build.hpp"
#include "core/run/choices.hpp"
#include "core/run/relic_offer.hpp"
#include "headless/continued_run.hpp"
#include "headless/every_record.hpp"
#include "i18n/phrases.hpp"
#include "text/families.hpp"
#include "text/records.hpp"
#include "text/summaries.hpp"

namespace molehold::test {
namespace {

// The subclass is owed, and a relic after it.
Session run_with_two_choices() {
  Session session = played_until(Phase::Choice, 2);
  Game game = session.game();
  game.run.bosses_slain = session.catalog().tuning.hero.bosses_for_subclass;
  REQUIRE(pending_choice(game.run, session.catalog()).kind == ChoiceKind::Subclass);
  ++game.run.relics_owed;
  offer_relics(game.run, session.catalog());
  return {game, {}, session.catalog()};
}

TEST_CASE("choice: on a phone a notice leaves the Traveler's words in view") {
  ContinuedRun game(played_until(Phase::Choice), {.window = kPhone, .touch = true});
  Visit& visit = game.visit;
  visit.game().deliver({Delivery::Kind::Notice, "Badges: Wall to Wall and Own Goal"});
  visit.wait(1);
  REQUIRE(visit.shows("Your first relic is free."));
  const ui::Area& notice = visit.game().ui().layout().areas.back();
  REQUIRE(notice.actions.on_tap);
  // The words take up the 56 pixels under the top bar.
  CHECK(notice.box.y > visit.control("pause")->box.bottom() + 56);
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

// A relic is owed after the second wave, to a hero who holds these.
Game relic_choice(std::initializer_list<std::string_view> held) {
  Game game = played_until(Phase::Choice, 2).game();
  game.run.hero.relics.clear();
  for (const std::string_view key : held) {
    game.run.hero.relics.push_back({standard_catalog().relics.find(key)});
  }
  return game;
}

Session offering(Game game, std::initializer_list<std::string_view> keys) {
  game.run.relic_offer.clear();
  for (const std::string_view key : keys) {
    game.run.relic_offer.push_back(standard_catalog().relics.find(key));
  }
  return {game, {}, standard_catalog()};
}

TEST_CASE("choice: the first relic is the Traveler's gift, and the second is not") {
  ContinuedRun first(played_until(Phase::Choice));
  CHECK(first.visit.shows("Your first relic is free."));
  const int gold = first.visit.run().hero.gold;
  first.visit.press("option-0");
  CHECK(first.visit.screen() == "shop");
  CHECK(first.visit.run().hero.gold == gold);

  ContinuedRun second(played_until(Phase::Choice, 2));
  CHECK(second.visit.shows("Choose a relic"));
  CHECK_FALSE(second.visit.shows("is free"));
}

TEST_CASE("choice: a relic tells its part, what it changes and what it combines with") {
  ContinuedRun lit(offering(relic_choice({"tinderbox"}), {"smiths-tongs"}));
  CHECK(lit.visit.shows("Fire · cashes in"));
  CHECK(lit.visit.shows("Combines with Tinderbox"));
  CHECK(lit.visit.shows("now)."));

  ContinuedRun unlit(offering(relic_choice({"acorn-cap"}), {"salamander-skin"}));
  CHECK_FALSE(unlit.visit.shows("Acorn Cap"));
  CHECK_FALSE(unlit.visit.shows("now)."));
}

TEST_CASE("choice: a rare relic is marked, and its price stands apart") {
  const Catalog& catalog = standard_catalog();
  for (const Relic* relic : catalog.relics) {
    const RelicText text = relic_text(*relic);
    INFO(relic->key);
    CHECK(text.price.empty() != relic->pedigree.rare);
    CHECK(join_sentences({text.gift, text.price}) == text_of(*relic));
  }
  ContinuedRun game(offering(relic_choice({"tinderbox"}), {"glass-crown"}));
  const Lines& drawn = game.visit.game().ui().proof()->texts();
  CHECK(std::ranges::count(drawn, "★ Rare") == 1);
  CHECK(std::ranges::count(drawn, relic_text(catalog[game.visit.run().relic_offer[0]]).price) == 1);
}

TEST_CASE("choice: an offer is new only until the player has met it") {
  const Session session = offering(relic_choice({"tinderbox"}), {"iron-band", "wishbone"});
  ContinuedRun game(session);
  CHECK(std::ranges::count(game.visit.game().ui().proof()->texts(), "New") == 2);
  game.visit.press("option-0");

  store_run(game.storage, offering(session.game(), {"wishbone", "snail-shell"}));
  Visit later({.storage = &game.storage});
  later.press("continue");
  CHECK(std::ranges::count(later.game().ui().proof()->texts(), "New") == 1);
}

TEST_CASE("choice: every relic's card is whole at every size, and can be taken") {
  for (const Game& game : every_relic_offer()) {
    ContinuedRun run({game, {}, standard_catalog()});
    run.visit.wait(1);
    for (const Vec window : {Vec{360, 640}, Vec{640, 360}, Vec{768, 1024}, Vec{1366, 768}}) {
      run.visit.resize(window);
      INFO(window.x << 'x' << window.y);
      CHECK(run.visit.game().ui().proof()->cut_texts().empty());
      CHECK(run.visit.control("option-0") != nullptr);
    }
  }
}

TEST_CASE("choice: a subclass leads with one line, and its figures are one press away") {
  ContinuedRun game(run_with_two_choices());
  Visit& visit = game.visit;
  const Trait& second = *pending_choice(visit.run(), standard_catalog()).options[1];
  CHECK(visit.shows(summary_of(second, standard_catalog())));
  CHECK_FALSE(visit.shows(text_of(second)));
  visit.press("details-1");
  CHECK(visit.shows(text_of(second)));
  CHECK(visit.shows("Its talents"));
  visit.key(Hotkey::Back);
  CHECK(visit.state("dialog").empty());
  CHECK_FALSE(visit.run().hero.subclass);
}

}  // namespace
}  // namespace molehold::test
