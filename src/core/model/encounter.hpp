#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/base/message.hpp"
#include "core/model/trait.hpp"

// Players know these as events. In the code an `Event` is something that the rules did.

namespace molehold {

// A blessing or a curse that an encounter leaves. The rank at which it is held is the waves that it
// has left.
struct Charm : Trait {
  bool curse = false;
};

inline constexpr int kForGood = 9999;

enum class Trade : std::uint8_t {
  None,
  Sell,     // the newest relic goes
  ForRare,  // the newest relic goes, and a rare one comes
  ForKin,   // the relic with the fewest of its family goes, and one of `Bargain::family` comes
};

// One choice. It is all data, so that its result can be worked out and stated beforehand.
struct Bargain {
  Message label;
  int gold = 0;
  int health_percent = 0;  // of max health; a loss never takes the last point
  int max_health = 0;
  int strength = 0;
  int potions = 0;
  const Charm* charm = nullptr;
  int waves = 0;
  Trade trade = Trade::None;
  std::optional<Family> family{};
};

// A short scene between waves. Its picture is assets/art/events/KEY.svg.
struct Encounter {
  Trait trait;                        // its words. The hero never holds it
  std::array<Bargain, 3> bargains{};  // the last may be left empty

  [[nodiscard]] constexpr int choices() const { return bargains.back().label.empty() ? 2 : 3; }
  [[nodiscard]] constexpr std::span<const Bargain> offered() const {
    return {bargains.data(), static_cast<std::size_t>(choices())};
  }
};

}  // namespace molehold
