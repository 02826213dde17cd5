#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <type_traits>

#include "draw/recording.hpp"
#include "draw/shapes.hpp"

// What goes on moving within a ui::Kept.
namespace molehold::ui {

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

// Draws it in this picture, and notes it for the parts that are being made.
void perform(Motion motion);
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
