#include <catch2/catch_test_macros.hpp>

#include "core/base/clock.hpp"
#include "core/base/combo.hpp"
#include "core/base/fixed_vector.hpp"
#include "core/base/meter.hpp"
#include "core/base/random.hpp"

namespace molehold {
namespace {

TEST_CASE("The clock carries fractions of a tick, and does not catch up on a long gap") {
  Clock clock;
  CHECK(clock.advance(10'000) == 0);
  CHECK(clock.advance(10'000) == 1);
  CHECK(clock.advance(-5) == 0);
  CHECK(clock.advance(60'000'000) == 15);
}

TEST_CASE("Percentages round half up, keep zero, and saturate") {
  CHECK(percent_of(3, 150) == 5);
  CHECK(percent_of(7, 65) == 5);
  CHECK(percent_of(2, 60) == 1);
  CHECK(percent_of(0, 150) == 0);
  CHECK(percent_of(kLargestAmount, 900) == kLargestAmount);
}

TEST_CASE("A meter triggers on reaching 100 and keeps the remainder") {
  Meter meter{80};
  CHECK_FALSE(meter.would_trigger(19));
  CHECK(meter.would_trigger(20));
  CHECK(meter.add(25));
  CHECK(meter.charge == 5);
  CHECK_FALSE(meter.add(25));
}

TEST_CASE("A combo rises within its window, to the last tick of it") {
  Combo combo;
  CHECK(combo.raise(10, 120) == 1);
  CHECK(combo.raise(130, 120) == 2);
  CHECK(combo.raise(251, 120) == 1);
  CHECK(combo.best == 2);
}

TEST_CASE("The generator is SplitMix64, and streams are apart") {
  CHECK(Random{0}.next() == 0xe220a8397b1dcdafU);
  CHECK(make_stream(1, Stream::Waves).next() != make_stream(1, Stream::Shop).next());
  CHECK(make_stream(1, Stream::Shop, 1).next() != make_stream(1, Stream::Shop, 2).next());

  Random random{7};
  std::array<int, 3> seen{};
  for (int i = 0; i < 3000; ++i) ++seen.at(static_cast<std::size_t>(random.between(4, 6) - 4));
  for (const int count : seen) CHECK((count > 900 && count < 1100));
}

TEST_CASE("A full FixedVector refuses more, and erasing keeps the order") {
  FixedVector<int, 3> list;
  for (const int value : {1, 2, 3}) CHECK(list.push_back(value));
  CHECK_FALSE(list.push_back(4));
  list.erase_if([](int value) { return value == 1; });
  CHECK((list.size() == 2 && list[0] == 2 && list[1] == 3));
}

}  // namespace
}  // namespace molehold
