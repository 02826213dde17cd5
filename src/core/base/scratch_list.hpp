#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include "core/base/fixed_vector.hpp"

namespace molehold {

template <class T, std::size_t Size>
union Unwritten {
  static_assert(std::is_trivially_copyable_v<T>);
  Unwritten() {}  // NOLINT(modernize-use-equals-default): a defaulted one would be deleted
  std::array<T, Size> items;
};

// A list that costs nothing to make, since it leaves its unused room unwritten. So it is for
// working memory, and never part of a state.
template <class T, int Capacity>
using ScratchList = FixedVector<T, Capacity, Unwritten<T, static_cast<std::size_t>(Capacity)>>;

}  // namespace molehold
