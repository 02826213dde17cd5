#pragma once

#include <cstdint>

#include "core/base/fields.hpp"

namespace molehold {

// What builds are made of. Relics, talents, gear and regions all speak in these six words.
enum class Family : std::uint8_t { Fire, Collision, Critical, Ward, Ground, Gold };
constexpr auto keys_of(Family /*unused*/) {
  return make_keys("fire", "collision", "critical", "ward", "ground", "gold");
}

// A set of families, a bit each.
using Families = std::uint8_t;

constexpr Families only_family(Family family) {
  return static_cast<Families>(1U << static_cast<unsigned>(family));
}
constexpr bool includes(Families families, Family family) {
  return (families & only_family(family)) != 0;
}

inline constexpr Families kOfFire = only_family(Family::Fire);
inline constexpr Families kOfCollision = only_family(Family::Collision);
inline constexpr Families kOfCritical = only_family(Family::Critical);
inline constexpr Families kOfWard = only_family(Family::Ward);
inline constexpr Families kOfGround = only_family(Family::Ground);
inline constexpr Families kOfGold = only_family(Family::Gold);

// How a record takes part in builds.
struct Ties {
  Families makes = 0;  // it sets things alight, brings criticals, lays ground and so on
  Families uses = 0;   // it does more when there is more of these
};

// The families in which one of the two feeds the other.
constexpr Families combining(Ties one, Ties other) {
  return static_cast<Families>((one.makes & other.uses) | (one.uses & other.makes));
}

// A relic's part in its family. Those of rules 1 have none.
enum class Role : std::uint8_t { None, Starts, Spreads, CashesIn };
constexpr auto keys_of(Role /*unused*/) {
  return make_keys("none", "starts", "spreads", "cashes-in");
}

}  // namespace molehold
