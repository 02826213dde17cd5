#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "core/shop/rows.hpp"
#include "headless/continued_run.hpp"
#include "i18n/phrases.hpp"
#include "screens/list.hpp"
#include "text/consequences.hpp"

namespace molehold::test {
namespace {

Session shop_with_gold(int gold) {
  Game game = played_until(Phase::Shop).game();
  game.run.hero.gold = gold;
  return {game, {}, standard_catalog()};
}

TEST_CASE("shop: an upgrade is bought once by a double click, with its sound and words") {
  ContinuedRun game(shop_with_gold(500));
  Visit& visit = game.visit;
  const int left = 500 - row_of(visit.run(), Upgrade::Damage, standard_catalog()).price;
  visit.press("buy-damage");
  visit.echo();
  CHECK(visit.run().hero.gold == left);
  CHECK(std::ranges::count(visit.platform().cues, Cue::Buy) == 1);
  CHECK(visit.platform().announcements.back() ==
        "Bought Damage. " + std::to_string(left) + " gold left.");
  CHECK(visit.state("focus") == "next-wave");
}

TEST_CASE("shop: nothing can be paid for without the gold") {
  ContinuedRun game(shop_with_gold(0));
  Visit& visit = game.visit;
  const std::string before = visit.state("hash");
  visit.press_all({"buy-damage", "good-0", "pay"});
  CHECK(visit.state("dialog") == "good");
  CHECK(visit.state("hash") == before);
  visit.key(Hotkey::Back);
  CHECK(visit.state("dialog").empty());
  CHECK(visit.state("paused") == "false");
}

TEST_CASE("shop: a good is looked at first, and sold only once it is paid for") {
  ContinuedRun game(shop_with_gold(500));
  Visit& visit = game.visit;
  visit.press_all({"good-0", "cancel"});
  CHECK(visit.run().hero.gold == 500);
  visit.press_all({"good-0", "pay"});
  CHECK(visit.run().stall[0].sold);
  CHECK(visit.run().hero.gold < 500);
  REQUIRE(visit.control("good-0") != nullptr);
  CHECK_FALSE(visit.control("good-0")->enabled);
}

TEST_CASE("shop: the class that is picked is the one paid for, by pointer or by keys") {
  ContinuedRun game(shop_with_gold(500));
  Visit& visit = game.visit;
  visit.press_all({"change-class", "class-duelist", "pay"});
  CHECK(visit.state("hero.class") == "duelist");

  visit.press_all({"change-class", "class-warrior"});
  visit.key(Hotkey::Confirm);
  CHECK(visit.state("focus") == "pay");
  visit.key(Hotkey::Confirm);
  CHECK(visit.state("hero.class") == "warrior");
}

TEST_CASE("shop: the Traveler greets the hero, and speaks of what is pointed at") {
  ContinuedRun game(played_until(Phase::Shop));
  Visit& visit = game.visit;
  CHECK(visit.shows("You held wave 1! The tunnel paid"));
  CHECK_FALSE(visit.shows("Become any other hero"));
  visit.hover("change-class");
  visit.wait(0.1F);
  CHECK(visit.shows("Become any other hero"));
}

TEST_CASE("shop: the next wave comes by the tunnel that was picked") {
  ContinuedRun game(played_until(Phase::Shop), {.window = kPhone, .touch = true});
  Visit& visit = game.visit;
  visit.press_all({"tunnel-deep", "next-wave"});
  CHECK(visit.screen() == "siege");
  CHECK(visit.run().wave == 2);
  CHECK(visit.run().tunnel == Tunnel::Deep);
}

TEST_CASE("shop: the pause menu leads to the Codex and back") {
  ContinuedRun game(played_until(Phase::Shop));
  game.visit.press_all({"pause", "codex"});
  CHECK(game.visit.screen() == "codex");
  game.visit.press_all({"back", "resume"});
  CHECK(game.visit.screen() == "shop");
  CHECK(game.visit.state("paused") == "false");
}

TEST_CASE("shop: neither opening it nor a command in it plays any move of the run again") {
  static int moves_played = 0;
  Catalog catalog = standard_catalog();
  HeroClass counting = *catalog.classes[0];
  counting.trait.before_move = [](Fight& fight, Self /*self*/, const Happening& /*move*/) {
    // The trials of the shop's offers are staged, on fields that have forgotten the seed.
    if (fight.siege.setup.seed != 0) ++moves_played;
  };
  catalog.classes[0] = &counting;

  FlakyStorage storage;
  FakePlatform platform(storage);
  Model model(platform);
  CurrentRun& run = model.run;
  run.start({.seed = 1, .difficulty = Difficulty::Easy, .hero_class = ClassId{0}}, catalog, {});
  Bot bot = make_bot(BotKind::Greedy, 1);
  while (!run.state().is_over()) {
    const Command command = next_command(bot, run.session().game(), catalog);
    moves_played = 0;
    if (run.state().phase == Phase::Shop) model.navigation.go(ShopScreen{});
    REQUIRE(run.submit(command) == Refusal::None);
    // A move is played by the session, by the recorder of its history, and once without each relic
    // that is to be credited.
    REQUIRE(moves_played >= (command.is_move() ? 2 : 0));
    REQUIRE(moves_played <= (command.is_move() ? 2 + run.state().hero.relics.size() : 0));
  }
  CHECK(run.state().wave > 5);
  CHECK(total(*run.history(), Count::Purchases) > 10);
}

TEST_CASE("shop: the tunnel that was picked holds across a reload and a change of class") {
  Game rich = played_until(Phase::Shop).game();
  rich.run.hero.gold = 1000;
  rich.run.bosses_slain = standard_catalog().tuning.hero.bosses_for_subclass;
  ContinuedRun game({rich, {}, standard_catalog()});
  game.visit.press("tunnel-deep");

  Visit later({.storage = &game.storage});
  later.press_all({"continue", "change-class", "class-mage", "pay"});
  REQUIRE(later.screen() == "choice");
  later.press_all({"option-0", "next-wave"});
  CHECK(later.run().tunnel == Tunnel::Deep);
  CHECK(later.model().run.label().draft.tunnel == Tunnel::Shallow);
}

TEST_CASE("shop: a ring that would leave the gear too heavy says so") {
  const Catalog& catalog = standard_catalog();
  const auto first = [&](ItemKind kind, int least_strength) {
    const auto item = std::ranges::find_if(catalog.items, [&](const Item* each) {
      return each->kind == kind && each->strength >= least_strength &&
             each->trait.key != "ring-of-might";
    });
    return Held<Item>{catalog.items.id_of(**item), 1};
  };
  Game state = played_until(Phase::Shop).game();
  Hero& hero = state.run.hero;
  hero.weapon = first(ItemKind::Weapon, 11);
  hero.strength = catalog[hero.weapon.id].strength - 1;
  state.run.stall[0].item = first(ItemKind::Ring, 0);
  for (const bool is_mighty : {false, true}) {
    if (is_mighty) hero.ring = {catalog.items.find("ring-of-might"), 1};
    ContinuedRun game({state, {}, catalog});
    game.visit.press("good-0");
    CHECK(game.visit.shows("1 strength short for your weapon") == is_mighty);
  }
}

TEST_CASE(
    "shop: each offer's label follows purchases and the tunnel, and figures wait for a hover") {
  ContinuedRun game(shop_with_gold(500));
  Visit& visit = game.visit;
  const auto labels_are_current = [&](Tunnel tunnel) {
    const Appraiser appraiser(visit.run(), tunnel, standard_catalog());
    const auto& drawn = visit.game().ui().proof()->texts();
    for (const Upgrade row : all_values<Upgrade>()) {
      const Consequences all = appraiser.of_row(row);
      INFO(key_of(row));
      CHECK((all.empty() || std::ranges::count(drawn, with_aside_unbroken(all[0].words)) > 0));
    }
  };
  labels_are_current(Tunnel::Shallow);
  visit.hover("next-wave");
  visit.wait(0.1F);
  CHECK_FALSE(visit.shows("at most."));
  visit.hover("buy-damage");
  visit.wait(0.1F);
  CHECK(visit.shows("at most."));
  visit.press_all({"buy-damage", "buy-max-health"});
  labels_are_current(Tunnel::Shallow);
  visit.press("tunnel-deep");
  labels_are_current(Tunnel::Deep);
}

TEST_CASE("shop: the labels count the talents that have just been learnt") {
  const Catalog& catalog = standard_catalog();
  Game camp = played_until(Phase::Shop, 3).game();
  camp.run.hero.talents = {};
  ContinuedRun game(Session(camp, {}, catalog));
  Visit& visit = game.visit;
  const auto labels = [&] {
    const Appraiser appraiser(visit.run(), Tunnel::Shallow, catalog);
    Lines all;
    for (const Upgrade row : all_values<Upgrade>()) {
      const Consequences of_row = appraiser.of_row(row);
      if (!of_row.empty()) all.push_back(with_aside_unbroken(of_row[0].words));
    }
    return all;
  };
  const Lines before = labels();
  visit.press_all({"talents", "suggest", "back"});
  REQUIRE(labels() != before);
  for (const std::string& label : labels()) {
    INFO(label);
    CHECK(std::ranges::count(visit.game().ui().proof()->texts(), label) > 0);
  }
}

TEST_CASE("shop: the Hermit's Bowl stands in the goods' place, and only healing has a price") {
  Game game = shop_with_gold(500).game();
  game.run.hero.heirloom = {standard_catalog().heirlooms.find("hermits-bowl")};
  game.run.setup.heirloom = game.run.hero.heirloom.id;
  game.run.hero.health = 1;
  game.run.stall = stock_stall(game.run, standard_catalog());
  ContinuedRun run({game, {}, standard_catalog()});
  Visit& visit = run.visit;
  CHECK(visit.shows("Hermit's Bowl"));
  CHECK(visit.control("good-0") == nullptr);
  CHECK_FALSE(visit.control("buy-damage")->enabled);
  CHECK(visit.control("buy-damage")->label.find("gold") == std::string::npos);
  visit.press("buy-heal");
  CHECK(visit.run().hero.health > 1);
}

}  // namespace
}  // namespace molehold::test
