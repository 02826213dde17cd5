#include "screens/hero_select/class_demo.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>
#include <vector>

#include "content/catalog.hpp"
#include "screens/hero_select/demo_player.hpp"

namespace molehold {
namespace {

TEST_CASE("the demo shows a different pattern of hits for each class") {
  const Catalog& catalog = standard_catalog();
  std::set<std::vector<int>> patterns;
  for (int i = 0; i < catalog.classes.size(); ++i) {
    Siege siege = stage_demo(ClassId{i}, catalog);
    std::vector<int> hits;
    for (const Move move : kDemoMoves) {
      for (const Event& event : play_demo(siege, move, catalog)) {
        CHECK(event.kind != EventKind::Whiffed);
        if (event.kind == EventKind::Struck) hits.push_back(event.tile.index());
      }
      CHECK(siege.hero.magic >= 0);
    }
    CHECK(patterns.insert(hits).second);
  }
}

TEST_CASE("the demo plays each of its moves in turn, and then is over") {
  DemoPlayer demo(Setup{}.hero_class, {}, standard_catalog());
  std::vector shown{demo.move()};
  for (int frame = 0; !demo.is_over(); ++frame) {
    REQUIRE(frame < 600);
    demo.advance(0.05F);
    if (demo.move() != shown.back()) shown.push_back(demo.move());
  }
  CHECK(shown == std::vector(kDemoMoves.begin(), kDemoMoves.end()));
}

}  // namespace
}  // namespace molehold
