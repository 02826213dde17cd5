#pragma once

#include <cstdint>
#include <memory>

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

// The place for a value of this name and stamp. Null in a pass that keeps nothing.
std::shared_ptr<void>* memo_for(const char* name, std::uint64_t stamp);

// What `make` gave in the last frame, for as long as a part with this stamp would be kept. It is
// for what the parts need before they can be asked for, such as a screen's division into boxes.
template <class Make>
auto remembered(const char* name, std::uint64_t stamp, const Make& make) {
  using Value = decltype(make());
  std::shared_ptr<void>* memo = memo_for(name, stamp);
  if (memo == nullptr) return make();
  if (!*memo) *memo = std::make_shared<Value>(make());
  return *static_cast<const Value*>(memo->get());
}

}  // namespace molehold::ui
