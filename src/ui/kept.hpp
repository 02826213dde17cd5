#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>

#include "draw/recording.hpp"
#include "draw/shapes.hpp"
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

// What was left under this name and stamp in the last frame, if anything was.
std::shared_ptr<void>& memo_for(const char* name, std::uint64_t stamp);

// What `make` gave in the last frame, for as long as a part with this stamp would be kept. It is
// for a screen's division into boxes, which the parts need before they can be asked for.
template <class Make>
auto remembered(const char* name, std::uint64_t stamp, const Make& make) {
  using Value = decltype(make());
  std::shared_ptr<void>& memo = memo_for(name, stamp);
  if (!memo) memo = std::make_shared<Value>(make());
  return *static_cast<const Value*>(memo.get());
}

// One call of `moving`, or one Swaying, and the stretch of the picture that it drew.
struct Motion {
  static constexpr std::size_t kMostCaptured = 64;  // bytes

  draw::Recording::Place start{}, end{};
  void (*draw)(const void*) = nullptr;
  draw::Transform (*pose)(const void*) = nullptr;
  std::shared_ptr<draw::Recording> posed{};  // what `pose` moves
  alignas(void*) std::array<char, kMostCaptured> captured{};
};

template <class Lambda>
concept Keepable = std::is_trivially_copyable_v<Lambda> && sizeof(Lambda) <= Motion::kMostCaptured;

void draw_moving(void (*draw)(const void*), const void* captured, std::size_t size);

// Draws something that moves, and lets the parts round it be kept: each time that they are shown
// again, they call a copy of `draw` in its place. So it captures by value, or points to what the
// screen owns. It declares no control, line or easing, and any draw::Group that such a part has
// open round it must be at rest.
//
//   ui::moving([box] { draw::art("terrain/wheel", box, {.angle = ui::ambient_time()}); });
template <Keepable Draw>
void moving(const Draw& draw) {
  draw_moving([](const void* copy) { (*static_cast<const Draw*>(copy))(); }, &draw, sizeof draw);
}

// A draw::Group for a drawing that moves as a whole, with its text. A part round it keeps that
// drawing too, and only asks `pose` again. The rules of `moving` hold for `pose`.
//
//   const ui::Swaying bob([] { return draw::Transform{.offset = {0, height_now()}}; });
class Swaying {
 public:
  template <Keepable Pose>
  explicit Swaying(const Pose& pose)
      : Swaying([](const void* copy) { return (*static_cast<const Pose*>(copy))(); }, &pose,
                sizeof pose) {}
  ~Swaying();
  Swaying(const Swaying&) = delete;
  Swaying& operator=(const Swaying&) = delete;

 private:
  Swaying(draw::Transform (*pose)(const void*), const void* captured, std::size_t size);

  Motion motion_;
  std::size_t earlier_motions_;
  draw::Group group_;
};

}  // namespace molehold::ui
