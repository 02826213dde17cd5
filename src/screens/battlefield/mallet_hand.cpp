#include "screens/battlefield/mallet_hand.hpp"

#include <cmath>

#include "core/siege/mallet.hpp"
#include "views/field/mallet.hpp"

namespace molehold::field {
namespace {

constexpr float kShortestKnockDrag = 18;
constexpr float kFarthestLean = 0.2F;  // of a tile

}  // namespace

void MalletHand::choose(int serial, MalletStep step, const Siege& siege, const Catalog& catalog) {
  *this = MalletHand(step);
  serial_ = serial;
  follow(siege, catalog);
}

void MalletHand::drag(const Gesture& gesture, bool upright) {
  const Vec travel = gesture.at - gesture.origin;
  const float distance = std::hypot(travel.x, travel.y);
  // An upright field's tiles are far wider than their figures, and a thumb's flick is not.
  const float side = lesser(gesture.box.w, gesture.box.h);
  lean_ = travel * (kFarthestLean * side / (distance + side / 2));
  pointed_.reset();
  if (distance < kShortestKnockDrag ||
      Rect::around(gesture.box.centre(), side, side).contains(gesture.at)) {
    return;
  }
  for (const Direction direction : all_values<Direction>()) {
    const Vec way = way_of(direction, upright);
    const float along = travel.x * way.x + travel.y * way.y;
    if (along >= greater(std::abs(travel.x), std::abs(travel.y))) pointed_ = direction;
  }
}

void MalletHand::follow(const Siege& siege, const Catalog& catalog) {
  if (serial_ == 0) return;
  const Creature* creature = siege.battle.creature_with(serial_);
  if (creature == nullptr || check_knock_target(siege, creature->tile, catalog) != Refusal::None) {
    return step_ == MalletStep::Dragging ? lower() : raise();
  }
  for (const Direction direction : all_values<Direction>()) {
    const Knock knock{creature->tile, direction};
    options_[direction].reset();
    if (check_knock(siege, knock, catalog) == Refusal::None) {
      options_[direction] = look_ahead(siege, knock, catalog);
    }
  }
}

KnockAim MalletHand::aim() const {
  KnockAim aim{.serial = serial_, .lean = lean_, .preview = preview()};
  for (const Direction direction : all_values<Direction>()) {
    aim.is_open[direction] = option(direction) != nullptr;
  }
  return aim;
}

}  // namespace molehold::field
