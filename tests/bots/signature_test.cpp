#include "bots/signature.hpp"

#include <catch2/catch_test_macros.hpp>
#include <fstream>

#include "content/catalog.hpp"
#include "tests_dir.hpp"

namespace molehold {
namespace {

// Never pin this afresh: see docs/editions.md.
TEST_CASE("Rules 1 have the signature that they were released with") {
  CHECK(bench_signature(catalog_for(1)) == 0x05f8b0212d222a80);
}

// A change here is a change of the newest rules, or of the bots.
TEST_CASE("The newest rules have their pinned signature") {
  CHECK(kRulesVersion == 2);
  CHECK(bench_signature(standard_catalog()) == 0xec66b4c95991e30e);
}

TEST_CASE("write the bench games of the newest rules", "[.write-bench-games]") {
  std::ofstream file(
      MOLEHOLD_TESTS_DIR "/../src/bots/bench_games/rules-" + std::to_string(kRulesVersion) + ".txt",
      std::ios::binary);
  REQUIRE(file << record_bench_games(standard_catalog()));
}

}  // namespace
}  // namespace molehold
