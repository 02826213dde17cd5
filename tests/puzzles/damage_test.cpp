#include <catch2/catch_test_macros.hpp>
#include <fstream>
#include <iterator>

#include "fuzz/targets.hpp"
#include "tests_dir.hpp"

namespace molehold {
namespace {

TEST_CASE("whatever is accepted of a damaged position can be searched and sent") {
  constexpr int kTries = 60;
  std::ifstream file(MOLEHOLD_TESTS_DIR "/puzzles/samples/everything.json");
  std::string text(std::istreambuf_iterator<char>(file), {});
  REQUIRE(fuzz::try_position(text));
  Random random{1};
  int accepted = 0;
  for (int i = 0; i < kTries; ++i) {
    const std::string changed = fuzz::mutate_json(text, random);
    if (!fuzz::try_position(changed)) continue;
    text = changed;
    ++accepted;
  }
  CHECK(accepted > 0);
  CHECK(accepted < kTries);
}

}  // namespace
}  // namespace molehold
