#pragma once

#include <cstdint>
#include <optional>

#include "app/navigation/action.hpp"
#include "views/field/knock_aim.hpp"

namespace molehold::field {

enum class MalletStep : std::uint8_t {
  Away,
  Creature,   // raised, for a creature to be chosen
  Direction,  // over one, for a direction to be chosen
  Dragging,   // over one that a pointer holds
};
constexpr auto keys_of(MalletStep /*unused*/) {
  return make_keys("away", "creature", "direction", "dragging");
}

// A knock that is being aimed. It holds its creature by serial, since in Live that one walks on.
class MalletHand {
 public:
  void raise() { *this = MalletHand(MalletStep::Creature); }
  void lower() { *this = {}; }
  // The creature must be one that can be knocked.
  void choose(int serial, MalletStep step, const Siege& siege, const Catalog& catalog);
  void point(std::optional<Direction> direction) { pointed_ = direction; }
  // Points where the pointer has gone, or nowhere while that is on the creature's own tile.
  void drag(const Gesture& gesture, bool upright);
  // Tries each direction afresh, and lets go of a creature that can no longer be knocked.
  void follow(const Siege& siege, const Catalog& catalog);

  MalletHand() = default;

  [[nodiscard]] MalletStep step() const { return step_; }
  [[nodiscard]] bool is_raised() const { return step_ != MalletStep::Away; }
  [[nodiscard]] int serial() const { return serial_; }
  // Null where the field ends.
  [[nodiscard]] const KnockPreview* option(Direction direction) const {
    return options_[direction] ? &*options_[direction] : nullptr;
  }
  // Of the direction that is pointed at, if any.
  [[nodiscard]] const KnockPreview* preview() const {
    return pointed_ ? option(*pointed_) : nullptr;
  }
  [[nodiscard]] KnockAim aim() const;

 private:
  explicit MalletHand(MalletStep step) : step_(step) {}

  MalletStep step_ = MalletStep::Away;
  int serial_ = 0;
  KeyedArray<Direction, std::optional<KnockPreview>> options_{};
  std::optional<Direction> pointed_;
  Vec lean_;
};

}  // namespace molehold::field
