// What a view may ask about the window, the devices and the time.
#include "ui/pass.hpp"
#include "ui/ui.hpp"

namespace molehold::ui {

const Viewport& viewport() { return pass().viewport; }
Shape shape() { return viewport().shape(); }
Rect window() { return pass().viewport.window; }
Rect safe_area() { return viewport().safe_area(); }

Narrowed::Narrowed(Rect room) : whole_(pass().viewport.unobscured) {
  pass().viewport.unobscured = whole_.overlap(room.inset(whole_.x - safe_area().x));
}

Narrowed::~Narrowed() { pass().viewport.unobscured = whole_; }

Device device() { return pass().devices.in_use(); }

std::optional<Vec> mouse() {
  const bool is_pointing = device() == Device::Mouse && pass().takes_input();
  return is_pointing ? pass().fleeting().interaction.pointer : std::nullopt;
}

bool is_mouse_in(Rect box) {
  return device() == Device::Mouse && pass().takes_input() && pass().ask_for_pointer_in(box);
}

Vec stick() { return pass().fleeting().interaction.stick; }
std::string prompt(Hotkey hotkey) { return pass().devices.prompt(hotkey); }
std::string key_label(KeyCode key) { return pass().devices.key_label(key); }

float age() { return pass().fleeting().is_first_of_screen() ? 0 : pass().interaction.screen_age; }
float age_until(float seconds) {
  const bool is_over = !pass().is_first_of_screen() && pass().interaction.screen_age >= seconds;
  return is_over ? seconds : age();
}
float ambient_time() { return pass().fleeting().interaction.ambient_time; }
void keep_moving() { pass().fleeting().layout.is_moving = true; }
bool reduced_motion() { return pass().viewport.reduced_motion; }

float eased(std::string_view id, float target, float rate) {
  const MemoryKey key = pass().key_for("eased", id);
  pass().layout.easings.push_back({key, target, rate});
  const float value = reduced_motion() ? target : pass().recall(key, target);
  if (value != target) keep_moving();
  return value;
}

int counted(std::string_view id, int target, float rate) {
  const float lag = to_float(target) - eased(id, to_float(target), rate);
  return target - static_cast<int>(lag);
}

Vec shake(float age, float strength) {
  const std::optional<Vec> offset = pass().fleeting().viewport.shake_at(age, strength);
  if (offset) keep_moving();
  return offset.value_or(Vec{});
}

}  // namespace molehold::ui
