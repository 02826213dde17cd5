#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace molehold {

// One number of a record, at each rank. The last one given holds for the ranks after it.
class Ranked {
 public:
  static constexpr int kMostRanks = 4;

  constexpr Ranked() = default;
  // NOLINTNEXTLINE(*-explicit-*): a number without ranks is written bare.
  constexpr Ranked(std::int16_t all) : values_{all, all, all, all} {}
  constexpr Ranked(std::int16_t one, std::int16_t two) : values_{one, two, two, two} {}
  constexpr Ranked(std::int16_t one, std::int16_t two, std::int16_t three)
      : values_{one, two, three, three} {}
  constexpr Ranked(std::int16_t one, std::int16_t two, std::int16_t three, std::int16_t four)
      : values_{one, two, three, four} {}

  // Rank 0, which is not having the record, gives 0.
  [[nodiscard]] constexpr int at(int rank) const {
    if (rank <= 0) return 0;
    return values_[static_cast<std::size_t>((rank < kMostRanks ? rank : kMostRanks) - 1)];
  }

 private:
  std::array<std::int16_t, kMostRanks> values_{};
};

// A record's text names these as {0} to {3} and its rule reads the same, so they cannot disagree.
// Write `.numbers = {30, 2}`, or with ranks `.numbers = {Ranked{20, 40}, 2}`.
using Numbers = std::array<Ranked, 4>;

// A record's numbers at one rank: `self[0]` is the {0} of its text.
struct Values {
  const Numbers* numbers = nullptr;
  int rank = 1;

  constexpr int operator[](int index) const {
    return (*numbers)[static_cast<std::size_t>(index)].at(rank);
  }
  constexpr explicit operator bool() const { return rank > 0; }
};

}  // namespace molehold
