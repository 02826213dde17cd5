#include <catch2/catch_test_macros.hpp>

#include "content/catalog.hpp"
#include "headless/playing.hpp"
#include "screens/list.hpp"
#include "support/samples.hpp"
#include "text/format.hpp"

namespace molehold::test {
namespace {

TEST_CASE("codex: its pages name every enemy, subclass, item, relic and omen") {
  const Catalog& catalog = standard_catalog();
  Visit visit;
  visit.press("codex");
  for (const Enemy* enemy : catalog.enemies) CHECK(visit.shows(enemy->name));
  visit.press("page-1");
  for (const HeroClass* hero : catalog.classes) {
    visit.press("class-" + std::string(hero->trait.key));
    for (const Subclass* subclass : hero->subclasses) CHECK(visit.shows(subclass->trait.name));
  }
  visit.press("page-2");
  for (const Item* item : catalog.items) CHECK(visit.shows(item->trait.name));
  visit.press("page-3");
  for (const Relic* relic : catalog.relics) CHECK(visit.shows(relic->name));
  visit.press("page-4");
  for (const Omen* omen : catalog.omens) CHECK(visit.shows(omen->name));
}

TEST_CASE("codex: it has the numbers of the catalog that it is given") {
  Catalog other = standard_catalog();
  Item repriced = *other.items[0];
  repriced.price = 987;
  other.items[0] = &repriced;

  Visit visit;
  // NOLINTNEXTLINE(*-const-cast): no control opens the Codex on a made-up catalog.
  const_cast<Model&>(visit.model()).navigation.open(CodexScreen{&other});
  visit.wait(1);
  visit.press("page-2");
  CHECK(visit.shows("987 gold"));
}

TEST_CASE("codex: it opens on the class that is being played") {
  FlakyStorage storage;
  Visit playing({.storage = &storage});
  begin_run(playing, "normal", "rogue");
  Visit visit({.storage = &storage});
  visit.press_all({"codex", "page-1"});
  CHECK(visit.control("class-rogue")->selected);
}

TEST_CASE("codex: only the omens that are locked say how they are won") {
  FlakyStorage storage;
  storage.entries["progress"] = sample(1, "progress.json");
  Visit visit({.storage = &storage});
  visit.press_all({"codex", "page-4"});
  CHECK_FALSE(visit.shows("Win a run"));
  CHECK(visit.shows("Win with 1 omen."));
}

TEST_CASE("codex: it counts the army and its bosses, and has every region, event and charm") {
  const Catalog& catalog = standard_catalog();
  Visit visit;
  visit.press("codex");
  CHECK(visit.shows("Enemies, 0 of 32 met"));
  CHECK(visit.shows("Bosses, 0 of 12 met"));
  visit.press("page-7");
  for (const Region* region : catalog.regions) CHECK(visit.shows(region->trait.name));
  for (const Hazard* hazard : catalog.hazards) CHECK(visit.shows(hazard->name));
  CHECK(visit.shows("Anvil Titan"));
  visit.press("page-8");
  for (const Encounter* event : catalog.encounters) CHECK(visit.shows(event->trait.text));
  for (const Charm* charm : catalog.charms) CHECK(visit.shows(concat(charm->name, ". ")));
  CHECK(visit.shows("Take the hand: Stone Skin, for good."));
}

}  // namespace
}  // namespace molehold::test
