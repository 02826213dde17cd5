#include "ui/motion.hpp"

#include <cstring>

#include "draw/dimming.hpp"
#include "ui/pass.hpp"

namespace molehold::ui {
namespace {

// Reading the time there does not stop a part from being kept.
draw::Transform pose_of(const Motion& motion, Pass& now) {
  const int fleeting = now.counts.fleeting;
  const draw::Transform pose = motion.pose(motion.captured.data());
  now.counts.fleeting = fleeting;
  return pose;
}

Motion capturing(const void* captured, std::size_t size, draw::Transform (*pose)(const void*)) {
  Motion motion{.pose = pose};
  std::memcpy(motion.captured.data(), captured, size);
  return motion;
}

}  // namespace

// What it reads is its own affair, and any motion within it is a part of it.
void perform(Motion motion) {
  Pass& now = pass();
  const int fleeting = now.counts.fleeting;
  const std::size_t earlier = now.motions.size();
  const draw::Recording::Place start = draw::Recording::here();
  if (motion.posed) {
    const draw::Group group(pose_of(motion, now));
    motion.posed->play();
  } else {
    draw::Recording::draw_as_at(motion.start, motion.draw, motion.captured.data());
  }
  motion.start = {start.vertex, start.index, start.stand_ins, motion.start.clip};
  motion.end = draw::Recording::here();
  now.counts.fleeting = fleeting;
  while (now.motions.size() > earlier) now.motions.pop_back();
  now.motions.push_back(motion);
}

void draw_moving(void (*draw)(const void*), const void* captured, std::size_t size) {
  Pass& now = pass();
  // A part could not bring the dimming back, so there it is drawn like anything else.
  if (now.kept_parts == nullptr || draw::dimness() > 0) {
    now.fleeting();
    return draw(captured);
  }
  Motion motion = capturing(captured, size, nullptr);
  motion.start = draw::Recording::here();
  motion.draw = draw;
  perform(motion);
}

Swaying::Swaying(draw::Transform (*pose)(const void*), const void* captured, std::size_t size)
    : motion_(capturing(captured, size, pose)),
      earlier_motions_(pass().motions.size()),
      group_(pose_of(motion_, pass())) {
  if (pass().kept_parts != nullptr) motion_.start = draw::Recording::here();
}

// The group outlives this body, so the drawing is taken as it stands unmoved.
Swaying::~Swaying() {
  Pass& now = pass();
  if (now.kept_parts == nullptr) return;
  motion_.end = draw::Recording::here();
  motion_.posed = std::make_shared<draw::Recording>();
  if (now.motions.size() == earlier_motions_ && motion_.posed->take(motion_.start, motion_.end)) {
    now.motions.push_back(motion_);
  } else {
    now.fleeting();
  }
}

}  // namespace molehold::ui
