#include "app/run/daily.hpp"

#include "core/base/random.hpp"
#include "save/seed/seed.hpp"

namespace molehold {

Setup daily_siege(int day, const Catalog& catalog) {
  Random random = make_stream(static_cast<std::uint64_t>(day), Stream::Daily, 1);
  // They slip by a day after each round, or an heirloom would always fall to the same class.
  const int heirlooms = catalog.heirlooms.size();
  return {
      .seed = static_cast<std::uint64_t>(random.below(kNewSeeds)),
      .hero_class = ClassId{day % catalog.classes.size()},
      .heirloom = heirlooms > 0 ? HeirloomId{(day + day / heirlooms) % heirlooms} : HeirloomId{}};
}

int day_of_daily(std::uint64_t seed, int today, const Catalog& catalog) {
  for (int day = today; day > 0; --day) {
    if (daily_siege(day, catalog).seed == seed) return day;
  }
  return today;
}

}  // namespace molehold
