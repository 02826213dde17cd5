#include "views/yard/yard_view.hpp"

#include "ui/widgets.hpp"
#include "views/yard/holes.hpp"
#include "views/yard/mallet.hpp"

namespace molehold {
namespace {

constexpr float kMalletSize = 0.8F;  // in holes

Vec camera_of(const Yard& yard) { return ui::shake(yard.shake().age, yard.shake().strength); }

// The mallet that follows the mouse, or the ring that follows the stick.
void draw_aim(const Yard& yard, const RushLayout& layout) {
  const float size = layout.hole(0).w;
  if (ui::device() == Device::Gamepad) {
    const Rect hole = layout.hole(hole_under(ui::stick()));
    draw_sight(hole.at(0.5F, 0.5F), size * 0.52F);
    ui::key_cap(hole.at(0.5F, 1), Hotkey::Confirm);
    return;
  }
  const std::optional<Vec> mouse = ui::mouse();
  if (mouse && yard.blows().empty()) draw_mallet(*mouse, size * kMalletSize, kSwingSeconds, 0.85F);
}

}  // namespace

RushLayout lay_out_yard() {
  return ui::remembered("yard layout", 0, [] { return rush_layout(ui::viewport()); });
}

void draw_yard_backdrop(const Yard& yard) {
  if (!yard.happenings().empty()) ui::keep_moving();
  // The far scene moves less than the holes, and is large enough never to show its edge.
  const draw::Group camera({.offset = camera_of(yard) * 0.5F});
  draw::cover(yard.place() == Yard::Place::Garden ? "scenes/garden" : "scenes/treasury",
              ui::window().inset(-Yard::kStrongestShake / 2));
}

void draw_yard_holes(const Yard& yard, const RushLayout& layout, const Rush& rush, YardAim aim) {
  const Vec offset = camera_of(yard);
  const bool aiming = aim == YardAim::Shown && !is_over(rush);
  for (int hole = 0; hole < kHoleCount; ++hole) {
    ui::keep_clear(layout.hole(hole));
    const Rect box = layout.hole(hole).moved(offset.x, offset.y);
    const Mole* mole = mole_in(rush, hole);
    const ui::Kept kept("hole",
                        stamp_of(box, offset, aiming, mole != nullptr ? stamp_of(*mole) : 0));
    if (kept.is_shown()) continue;
    draw_hole(box, mole);
    // With its hole, so that a mole in front hides the key rather than seeming to wear it.
    if (aiming) ui::key_cap(layout.hole(hole).at(0.5F, 0.88F), nth(Hotkey::Hole0, hole));
  }
  if (aiming) draw_aim(yard, layout);
  const draw::Passing passing;
  const draw::Group camera({.offset = offset});
  for (const Yard::Blow& blow : yard.blows()) {
    draw_mallet(blow.target, layout.hole(0).w * kMalletSize, blow.age);
  }
  for (const Yard::Happening& happening : yard.happenings()) {
    draw_feedback(happening.placed_in(layout), yard.place() == Yard::Place::Treasury);
  }
}

}  // namespace molehold
