#pragma once

#include <optional>

#include "app/settings/devices.hpp"
#include "core/model/battle.hpp"

namespace molehold::field {

// Whose card shows. Creatures are named by their serials, and 0 is none.
class CreatureStudy {
 public:
  explicit CreatureStudy(const Devices& devices) : devices_(devices) {}

  void hover(int serial) { hovered_ = serial; }
  // By a long press, or by the arrows along a lane.
  void choose(int serial) { chosen_ = serial; }
  void close() { chosen_ = 0; }
  // Lets go of a chosen creature that has gone, or that the focus or the mouse has left behind.
  void follow(const Battle& battle, std::optional<int> pointed_lane);

  [[nodiscard]] int serial() const { return hovered_ != 0 ? hovered_ : chosen_; }
  // The next creature along the lane, away from the wall and towards it.
  [[nodiscard]] int farther(const Battle& battle, int lane) const;
  [[nodiscard]] int nearer(const Battle& battle) const;

 private:
  const Devices& devices_;
  int hovered_ = 0;
  int chosen_ = 0;
};

}  // namespace molehold::field
