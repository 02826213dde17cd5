// That each region has a look and a piece of its own, and that a run brings them on.
#include "views/field/region_look.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "app/navigation/soundscape.hpp"
#include "core/siege/route.hpp"
#include "draw/drawings.hpp"
#include "headless/continued_run.hpp"
#include "screens/share.hpp"
#include "support/samples.hpp"

namespace molehold::test {
namespace {

// A new run whose seed opens it in this region.
Session opening_in(std::string_view key) {
  for (std::uint64_t seed = 1;; ++seed) {
    REQUIRE(seed < 50);
    Session session({.seed = seed}, standard_catalog());
    if (region_of(session.run(), session.catalog())->trait.key == key) return session;
  }
}

std::optional<Music> music_in(Visit& visit) {
  visit.wait(0);
  return visit.platform().soundscape.music;
}

TEST_CASE("every region has its own look, with all of its pieces, and its own music") {
  const Catalog& catalog = standard_catalog();
  std::set<Music> pieces;
  for (const Region* region : catalog.regions) {
    const field::RegionLook& look = field::look_of(region->trait.key);
    CHECK(look.key == region->trait.key);
    std::vector<std::string> names{"wall",  "tower",  "rampart", "thicket",
                                   "hedge", "turf-1", "turf-2",  "turf-3"};
    if (!look.keeps_hours) names.insert(names.end(), {"backdrop", "tile", "tile-wide"});
    if (look.wheel.radius > 0) names.emplace_back("wheel");
    for (const std::string& name : names) {
      CAPTURE(look.piece(name));
      CHECK(draw::find_drawing(look.piece(name)) != nullptr);
    }

    Siege siege;
    siege.route.fill(catalog.regions.find(region->trait.key));
    CHECK(pieces.insert(region_music(siege, catalog)).second);
  }
  CHECK(pieces.size() == 6);
}

TEST_CASE("a run and its replay are heard in the run's region") {
  for (const auto& [key, music] :
       {std::pair{"meadow", Music::Battle}, std::pair{"millrace", Music::Millrace}}) {
    CAPTURE(key);
    const Session session = opening_in(key);
    ContinuedRun run(session);
    CHECK(music_in(run.visit) == music);

    Visit watching;
    watching.game().deliver({Delivery::Kind::File, file_of(replay_of(session)).text});
    REQUIRE(watching.screen() == "replay");
    CHECK(music_in(watching) == music);
  }
}

TEST_CASE("a replay under rules 1 is heard in the Meadow") {
  Visit visit;
  visit.game().deliver({Delivery::Kind::File, sample(1, "replay-siege.json")});
  REQUIRE(visit.screen() == "replay");
  CHECK(music_in(visit) == Music::Battle);
}

}  // namespace
}  // namespace molehold::test
