#include "screens/battlefield/move_picker.hpp"

namespace molehold::field {

void MovePicker::follow(const Siege& siege, const Catalog& catalog) {
  options_ = try_each_lane(siege, picked_, catalog);
  // The hero's own lane is never barred, so only the cost can refuse the move there.
  if (!has_pick() || option(siege.battle.stance.lane).preview) return;
  change_to({});
  options_ = try_each_lane(siege, picked_, catalog);
}

void MovePicker::pick(Move move, const Siege& siege, const Catalog& catalog) {
  change_to({move.kind, 0, move.slot});
  follow(siege, catalog);
}

void MovePicker::reset() {
  change_to({});
  kept_.reset();
}

void MovePicker::point_at(std::optional<int> lane) {
  pointed_ = lane;
  last_previewed_ = lane.value_or(last_previewed_);
}

void MovePicker::keep(int lane) {
  kept_ = last_previewed_ = lane;
  is_armed_ = false;
}

void MovePicker::arm(int lane) {
  kept_ = last_previewed_ = lane;
  is_armed_ = true;
}

const RoundPreview* MovePicker::preview() const {
  const std::optional<int> lane = previewed_lane();
  if (!lane) return nullptr;
  const std::optional<RoundPreview>& preview = option(*lane).preview;
  return preview ? &*preview : nullptr;
}

void MovePicker::change_to(Move move) {
  if (move == picked_) return;
  picked_ = move;
  is_armed_ = is_explanation_closed_ = false;
}

}  // namespace molehold::field
