#include "save/formats/met.hpp"

#include <catch2/catch_test_macros.hpp>

#include "content/catalog.hpp"
#include "headless/continued_run.hpp"
#include "support/samples.hpp"
#include "text/format.hpp"

namespace molehold::test {
namespace {

int count_met(const Visit& visit, const MetEntries& entries) {
  return static_cast<int>(std::ranges::count_if(entries, [&](const std::string& entry) {
    return visit.model().profile.progress.has_met(entry);
  }));
}

TEST_CASE(
    "met: an offer is new while it is on show, across a reload, and then the Codex counts it") {
  const Catalog& catalog = standard_catalog();
  ContinuedRun game(played_until(Phase::Choice));
  const RelicOffer offer = game.visit.run().relic_offer;
  REQUIRE(offer.size() > 1);
  Visit visit({.storage = &game.storage});
  visit.press("continue");
  for (const RelicId relic : offer) CHECK(is_new(visit.model().profile.progress, catalog[relic]));
  visit.wait(1);
  visit.press("option-0");
  REQUIRE(visit.run().phase == Phase::Shop);

  Visit later({.storage = &game.storage});
  later.press_all({"codex", "page-3"});
  CHECK(later.shows(concat("Relics, ", offer.size(), " of ", catalog.relics.size(), " met")));
  CHECK(later.shows("Not met"));
}

TEST_CASE("met: the stall's goods count once the shop is left, or its run is given up") {
  for (const bool gives_up : {false, true}) {
    ContinuedRun game(played_until(Phase::Shop));
    Visit& visit = game.visit;
    const MetEntries goods = on_offer(visit.run(), standard_catalog());
    REQUIRE_FALSE(goods.empty());
    visit.press("tunnel-deep");
    CHECK(count_met(visit, goods) == 0);
    if (gives_up) visit.press_all({"pause", "restart", "confirm"});
    Bot bot = make_bot(BotKind::Greedy, 1);
    while (visit.run().phase == Phase::Shop) take_a_step(visit, bot);
    CHECK(count_met(visit, goods) == std::ssize(goods));
  }
}

TEST_CASE("met: an heirloom and the enemies count as soon as they are on the field") {
  Visit visit({.address = {.heirloom = "stone-clogs"}});
  CHECK(visit.model().profile.progress.met.empty());
  begin_run(visit);
  CHECK(count_met(visit, {"heirloom stone-clogs", "enemy skeleton"}) == 2);
  visit.press_all({"pause", "menu", "codex", "page-6"});
  CHECK(visit.shows("Heirlooms, 1 of 12 met"));
  CHECK(visit.shows("Dancing Shoes, Not met"));
  CHECK_FALSE(visit.shows("Stone Clogs, Not met"));
}

TEST_CASE("met: a saved run of release 1 tells what its hero holds, and the bosses behind it") {
  FlakyStorage storage;
  storage.entries["run"] = sample(1, "run-siege.json");
  Visit visit({.storage = &storage});
  const Catalog& older = catalog_for(1);
  const Progress& progress = visit.model().profile.progress;
  CHECK_FALSE(is_new(progress, older[visit.run().hero.relics[0].id]));
  CHECK_FALSE(is_new(progress, older[visit.run().hero.subclass.id]));
  for (const Enemy* enemy : older.enemies) {
    if (!enemy->is_boss() || enemy->boss_wave == visit.run().wave) continue;
    CHECK(is_new(progress, *enemy) == (enemy->boss_wave > visit.run().wave));
  }
}

}  // namespace
}  // namespace molehold::test
