#include <catch2/catch_test_macros.hpp>

#include "core/run/choices.hpp"
#include "headless/continued_run.hpp"
#include "text/route.hpp"

namespace molehold::test {
namespace {

Session at_the_fork() {
  Session session = played_until(Phase::Choice, last_wave_of(0));
  while (pending_choice(session.run(), session.catalog()).kind != ChoiceKind::Region) {
    REQUIRE(session.submit({CommandKind::Choose, 0}) == Refusal::None);
  }
  return session;
}

TEST_CASE("route: the next region is picked on the choice screen, and its rule opens the act") {
  ContinuedRun continued(at_the_fork());
  Visit& visit = continued.visit;
  const Catalog& catalog = standard_catalog();
  const Region& cellar = catalog[catalog.regions.find("ice-cellar")];
  CHECK(visit.screen() == "choice");
  CHECK(visit.shows(describe_region(cellar)));
  CHECK(visit.shows("Waves 8 to 10: Forge or Royal Burrow."));

  visit.press("option-1");
  CHECK(visit.screen() == "shop");
  CHECK(visit.shows("Waves 4 to 7: Ice Cellar."));
  CHECK(visit.control("tunnel-deep")
            ->label.find(describe_hazard(
                catalog[hazard_of(visit.run().setup.seed, first_wave_of(1), catalog)])) !=
        std::string::npos);

  visit.press("next-wave");
  CHECK(region_of(visit.run(), catalog) == &cellar);
  CHECK(visit.shows(describe_terrain(visit.run(), catalog).at(0)));
  visit.press("pause");
  CHECK(visit.shows("Waves 4 to 7: Ice Cellar."));
}

}  // namespace
}  // namespace molehold::test
