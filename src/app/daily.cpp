#include "app/daily.hpp"

#include "core/base/random.hpp"

namespace molehold {
namespace {

constexpr int kSeeds = 1'000'000'000;

}  // namespace

Setup daily_siege(int day, const Catalog& catalog) {
  Random random = make_stream(static_cast<std::uint64_t>(day), Stream::Daily, 1);
  return {.seed = static_cast<std::uint64_t>(random.below(kSeeds)),
          .hero_class = ClassId{day % catalog.classes.size()}};
}

}  // namespace molehold
