#include "app/run/suggestion.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "app/run/daily.hpp"
#include "content/catalog.hpp"

namespace molehold {
namespace {

void stamp_win(Progress& progress, const Setup& win) {
  progress.stamp({std::string(standard_catalog().key(win.hero_class)),
                  std::string(standard_catalog().key(win.heirloom)), win.difficulty});
}

Suggestion suggestion_for(const Setup& last, bool won, Progress progress = {}) {
  if (won) stamp_win(progress, last);
  const std::optional<Suggestion> next = suggest_after(last, won, progress, standard_catalog());
  REQUIRE(next.has_value());
  return next.value_or(Suggestion{});
}

TEST_CASE("a defeat suggests another heirloom, and a win another class or a harder difficulty") {
  const Setup mage{.hero_class = ClassId{1}};
  const Suggestion after_defeat = suggestion_for(mage, false);
  CHECK(after_defeat.pairing.hero_class == mage.hero_class);
  CHECK(after_defeat.reason == Suggestion::Reason::HeirloomNeverHeld);
  CHECK(suggestion_for(mage, true).pairing.hero_class != mage.hero_class);

  const Suggestion after_easy = suggestion_for({.difficulty = Difficulty::Easy}, true);
  CHECK(after_easy.pairing == Pairing{ClassId{0}, {}});
  CHECK(after_easy.difficulty == Difficulty::Normal);

  Progress seasoned;
  for (const int hero : {2, 3}) stamp_win(seasoned, {.hero_class = ClassId{hero}});
  CHECK(suggestion_for(mage, true, seasoned).difficulty == Difficulty::Hard);
}

TEST_CASE("winning every suggestion adds a stamp each time, until the whole grid is Hard") {
  const Catalog& catalog = standard_catalog();
  Progress progress;
  Setup last{.difficulty = Difficulty::Easy};
  stamp_win(progress, last);
  while (const std::optional<Suggestion> next = suggest_after(last, true, progress, catalog)) {
    REQUIRE(best_win(progress, next->pairing, catalog) < next->difficulty);
    last = {.seed = last.seed + 7,
            .difficulty = next->difficulty,
            .hero_class = next->pairing.hero_class,
            .heirloom = next->pairing.heirloom};
    stamp_win(progress, last);
  }
  CHECK(std::ranges::count(progress.stamps, Difficulty::Hard, &Stamp::difficulty) ==
        catalog.classes.size() * (catalog.heirlooms.size() + 1));
}

TEST_CASE("a surprise is the one heirloom that the class has not won with, and never the same") {
  const Catalog& catalog = standard_catalog();
  Progress progress;
  for (int i = 1; i < catalog.heirlooms.size(); ++i)
    stamp_win(progress, {.heirloom = HeirloomId{i}});
  Random random{1};
  CHECK(surprise_for({ClassId{0}, {}}, progress, random, catalog) == HeirloomId{0});
  CHECK(surprise_for({ClassId{0}, HeirloomId{0}}, progress, random, catalog) != HeirloomId{0});
}

TEST_CASE("the daily run has another heirloom each day, and comes to every pairing") {
  const Catalog& catalog = standard_catalog();
  std::set<std::pair<int, int>> pairings;
  for (int day = 20'000; day < 20'365; ++day) {
    const Setup setup = daily_siege(day, catalog);
    CHECK(setup.heirloom != daily_siege(day - 1, catalog).heirloom);
    pairings.emplace(setup.hero_class.index, setup.heirloom.index);
  }
  CHECK(std::ssize(pairings) == catalog.classes.size() * catalog.heirlooms.size());
  CHECK_FALSE(daily_siege(20'000, catalog_for(1)).heirloom);
}

}  // namespace
}  // namespace molehold
