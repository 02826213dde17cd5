#include "bots/signature.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "content/catalog.hpp"
#include "embedded/bench_games.hpp"
#include "support/corpus.hpp"

namespace molehold {
namespace {

// Never pin one afresh: see docs/editions.md.
TEST_CASE("Frozen rules have the signature that they were released with") {
  const int rules = GENERATE(range(1, last_frozen_rules() + 1));
  CAPTURE(rules);
  // Without its recording, the signature would change with the bots.
  CHECK(std::ranges::any_of(embedded::bench_games(), [&](const auto& file) {
    return file.name == "rules-" + std::to_string(rules);
  }));
  CHECK(bench_signature(catalog_for(rules)) ==
        std::stoull(corpus_file(rules, "signature.txt"), nullptr, 16));
}

}  // namespace
}  // namespace molehold
