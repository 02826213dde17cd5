#include <catch2/catch_test_macros.hpp>

#include "core/siege/route.hpp"
#include "support/trial.hpp"
#include "text/field.hpp"
#include "text/preview.hpp"
#include "text/route.hpp"

namespace molehold {
namespace {

using enum Direction;

// A Trial in a region, with its rule at these sites.
struct RegionTrial : Trial {
  RegionTrial(std::string_view key, std::initializer_list<Site> sites)
      : region(catalog[catalog.regions.find(key)]) {
    Run& run = game.run;
    run.route = first_route(run.setup, catalog);
    run.route.at(static_cast<std::size_t>(region.act)) = catalog.regions.find(key);
    run.wave = first_wave_of(region.act);
    for (const Site& site : sites) battle().terrain.push_back(site);
  }

  [[nodiscard]] int collision(int percent = 100) const {
    return percent_of(stats().damage, percent_of(stats().collision_percent, percent));
  }
  [[nodiscard]] Lines notices() const { return describe_terrain(game.run, catalog); }
  Tile tile_of(int serial) { return creature(serial).tile; }

  const Region& region;
};

constexpr Site kStream{{0, 2}, {2, 2}};
constexpr Site kIce{{0, kWallColumn}, {2, kEntryColumn}};
constexpr Site kHills{{0, 1}, {2, 4}};

TEST_CASE("The stream carries a creature one lane before it marches", "[region:millrace]") {
  RegionTrial trial("millrace", {kStream});
  const int first = trial.walker({0, 2});
  const int second = trial.walker({1, 2});
  const int dry = trial.walker({0, 4});
  const std::string words =
      describe_preview(preview_move(trial.game.run, {}, trial.catalog), trial.catalog);
  CHECK(words.find("The stream carries Skeleton along.") != std::string::npos);
  trial.wait_rounds();
  CHECK(trial.tile_of(first) == Tile{1, 1});
  CHECK(trial.tile_of(second) == Tile{2, 1});
  CHECK(trial.tile_of(dry) == Tile{0, 3});
  CHECK(trial.count(EventKind::Struck) == 0);
}

TEST_CASE("The wheel hits whoever is knocked into it, and the heavy wade", "[region:millrace]") {
  RegionTrial trial("millrace", {kStream});
  const int knocked = trial.walker({2, 1});
  const int ogre = trial.spawn("ogre", {0, 2});
  trial.knock({2, 1}, Back);
  trial.wait_rounds();
  CHECK(trial.damage_to(knocked) == trial.collision());
  CHECK(trial.tile_of(ogre) == Tile{0, 1});
}

TEST_CASE("The cart runs on its count, through friend and foe, and then changes lane",
          "[region:dwarf-mine]") {
  RegionTrial trial("dwarf-mine", {{{1, kEntryColumn}, {1, kWallColumn}, 2}});
  const int near = trial.post({1, 1});
  const int knocked = trial.post({0, 5});
  const int spared = trial.post({2, 3});
  const int traveler = trial.spawn("traveler", {1, 7}, Trial::kPlenty);
  CHECK(trial.notices() == Lines{"The cart runs down lane 2 in 2 moves."});
  trial.wait_rounds();
  CHECK(trial.count(EventKind::Struck) == 0);
  CHECK(trial.notices() == Lines{"The cart runs down lane 2 after this move."});

  trial.knock({0, 5}, Down);
  trial.wait_rounds();
  const Values numbers = trial.region.values();
  for (const int serial : {near, knocked, traveler}) {
    CHECK(trial.damage_to(serial) == trial.collision(100 * numbers[1]));
  }
  CHECK(trial.damage_to(spared) == 0);
  CHECK(trial.damage_taken() == 0);
  CHECK(trial.notices() == Lines{concat("The cart runs down lane 3 in ", numbers[0], " moves.")});
}

TEST_CASE("On ice a knock slides a creature into the next, harder for each tile",
          "[region:ice-cellar]") {
  RegionTrial trial("ice-cellar", {kIce});
  const int slider = trial.post({0, 1});
  const int archer = trial.spawn("archer", {0, 6}, Trial::kPlenty);
  trial.knock({0, 1}, Back);
  CHECK(trial.tile_of(slider) == Tile{0, 5});
  CHECK(trial.has(slider, Status::Dazed));
  const int damage = trial.collision(100 + 4 * trial.region.values()[0]);
  CHECK(trial.damage_to(slider) == damage);
  CHECK(trial.damage_to(archer) == damage);
}

TEST_CASE("A slide ends unhurt at the field's edge, or on ground", "[region:ice-cellar]") {
  RegionTrial trial("ice-cellar", {kIce});
  const int across = trial.post({0, 1});
  trial.knock({0, 1}, Down);
  CHECK(trial.tile_of(across) == Tile{2, 1});

  const int pushed = trial.post({0, 2});
  Fight fight = trial.fight();
  lay_ground(fight, "mud", {0, 6});
  push(fight, trial.creature(pushed));
  CHECK(trial.tile_of(pushed) == Tile{0, 6});
  CHECK(trial.count(EventKind::Struck) == 0);
}

TEST_CASE("A cracked tile takes whoever is on it at its count, but no boss", "[region:forge]") {
  RegionTrial trial("forge", {{{0, 1}, {0, 2}, 1}, {{1, 3}, {1, 4}, 2}, {{2, 1}, {2, 2}, 3}});
  const int knocked = trial.post({1, 2});
  const int boss = trial.spawn("tengu", {1, 3}, Trial::kPlenty);
  trial.afflict(boss, Status::Stunned);
  const int late = trial.post({2, 1});
  trial.knock({1, 2}, Up);
  trial.wait_rounds();
  CHECK_FALSE(trial.alive(knocked));
  CHECK(trial.hero().gold > 0);
  CHECK(trial.ground_at({0, 2}) == "fire");
  trial.wait_rounds();
  CHECK(trial.alive(boss));
  CHECK(trial.alive(late));
  trial.wait_rounds();
  CHECK_FALSE(trial.alive(late));
  CHECK(trial.alive(boss));
}

TEST_CASE("Cracks come one a round, and never two on a tile", "[region:forge]") {
  RegionTrial trial("forge", {});
  Random random{5};
  trial.battle().terrain = trial.region.rule.lay(random, trial.region.values());
  trial.post({0, 7});
  for (int round = 1; round <= 20; ++round) {
    for (const Site& site : trial.battle().terrain) {
      CHECK(site_on(trial.game.run, site.from, trial.catalog) == &site);
    }
    trial.wait_rounds();
    CHECK(trial.count(EventKind::SiteActed) == round);
  }
}

TEST_CASE("A molehill is a short cut for a marcher, and the Mallet's way to send it back",
          "[region:royal-burrow]") {
  RegionTrial trial("royal-burrow", {kHills});
  const int marcher = trial.walker({2, 5});
  trial.wait_rounds();
  CHECK(trial.tile_of(marcher) == kHills.from);
  CHECK(trial.has(marcher, Status::Exposed));
  trial.wait_rounds();
  CHECK(trial.tile_of(marcher) == Tile{0, kWallColumn});
  trial.knock({0, kWallColumn}, Back);
  CHECK(trial.tile_of(marcher) == kHills.to);

  const int passer = trial.walker({0, 2});
  trial.wait_rounds();
  CHECK(trial.tile_of(passer) == kHills.from);
}

TEST_CASE("Two collide through the molehills, and a boss walks over them",
          "[region:royal-burrow]") {
  RegionTrial trial("royal-burrow", {kHills});
  const int sitter = trial.post(kHills.to);
  const int knocked = trial.post({1, 1});
  trial.knock({1, 1}, Up);
  CHECK(trial.tile_of(knocked) == kHills.from);
  CHECK(trial.damage_to(sitter) == trial.collision());
  CHECK(trial.damage_to(knocked) == trial.collision());

  RegionTrial other("royal-burrow", {kHills});
  const int boss = other.spawn("mudmaw", {2, 5});
  other.wait_rounds();
  CHECK(other.tile_of(boss) == kHills.to);
}

TEST_CASE("The text view marks a site's tiles, under a creature too") {
  RegionTrial trial("millrace", {kStream});
  trial.post({1, 2});
  const Lines grid = field_grid(trial.game.run, trial.catalog);
  CHECK(grid[0].starts_with("1   | . . = . ."));
  CHECK(grid[1].starts_with("2 @ | . .=R . ."));
  CHECK(describe_threats(trial.game.run, {}, trial.catalog).back() ==
        "The stream flows from lane 1, 2 tiles out, to the wheel in lane 3.");
}

}  // namespace
}  // namespace molehold
