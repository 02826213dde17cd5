#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "draw/stamp.hpp"

// Parts of a view that are laid out and drawn only when they have changed.
//
//   const ui::Kept kept("purse", stamp_of(box, gold));
//   if (kept.is_shown()) return;
//
// A part is made afresh after any update but the passing of time, a hover or a step of a drag; and
// when the window, the language, the art, the focus, the highlight or a scrolled place changes. One
// that reads the time outside `moving`, or asks for the next frame, is not kept at all. So its
// stamp needs only what those three can change.
namespace molehold::ui {

struct KeptPart;

// No part is kept until the view calls this, and all that follow depend on this stamp too.
void allow_keeping(std::uint64_t stamp);

// The part is all that is declared and drawn while this lives, with any dialog that it opens.
class Kept {
 public:
  explicit Kept(const char* name, std::uint64_t stamp = 0);
  ~Kept();
  Kept(const Kept&) = delete;
  Kept& operator=(const Kept&) = delete;

  // It has been put back as it was in the last frame, so the view must pass over it.
  [[nodiscard]] bool is_shown() const { return is_shown_; }

 private:
  KeptPart* taking_ = nullptr;
  bool is_shown_ = false;
};

inline constexpr std::size_t kMostCaptured = 64;  // bytes
void draw_moving(void (*draw)(const void*), const void* captured, std::size_t size);

// Draws something that moves, and lets the parts round it be kept: each time that they are shown
// again, they call a copy of `draw` in its place. So it captures by value, or points to what the
// screen owns. It declares no control, line or easing, and any draw::Group that such a part has
// open round it must be at rest.
//
//   ui::moving([box] { draw::art("terrain/wheel", box, {.angle = ui::ambient_time()}); });
template <class Draw>
void moving(const Draw& draw) {
  static_assert(std::is_trivially_copyable_v<Draw> && sizeof(Draw) <= kMostCaptured);
  draw_moving([](const void* copy) { (*static_cast<const Draw*>(copy))(); }, &draw, sizeof draw);
}

}  // namespace molehold::ui
