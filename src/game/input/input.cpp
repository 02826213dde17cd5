#include "game/input/input.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <array>
#include <utility>

#include "game/input/gamepad.hpp"
#include "game/input/queue.hpp"
#include "platform/platform.hpp"

namespace molehold::input {
namespace {

struct PadButton {
  Shortcut shortcut;
  int button;
  std::string_view label;
};

// Potions and the text view are reached by moving the focus.
constexpr auto kPadButtons = std::to_array<PadButton>({
    {Shortcut::Up, SDL_CONTROLLER_BUTTON_DPAD_UP, "↑"},
    {Shortcut::Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN, "↓"},
    {Shortcut::Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT, "←"},
    {Shortcut::Right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "→"},
    {Shortcut::Confirm, SDL_CONTROLLER_BUTTON_A, "A"},
    {Shortcut::Back, SDL_CONTROLLER_BUTTON_B, "B"},
    {Shortcut::Skill, SDL_CONTROLLER_BUTTON_X, "X"},
    {Shortcut::Ability, SDL_CONTROLLER_BUTTON_Y, "Y"},
    {Shortcut::PreviousPage, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "LB"},
    {Shortcut::NextPage, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"},
    {Shortcut::Rewind, kLeftTrigger, "LT"},
    {Shortcut::Hint, kRightTrigger, "RT"},
    {Shortcut::Talents, SDL_CONTROLLER_BUTTON_BACK, "View"},
    {Shortcut::Pause, SDL_CONTROLLER_BUTTON_START, "Start"},
});

const PadButton* pad_button(Shortcut shortcut) {
  for (const PadButton& button : kPadButtons) {
    if (button.shortcut == shortcut) return &button;
  }
  return nullptr;
}

std::string_view fixed_label(KeyCode key) {
  switch (key) {
    case SDL_SCANCODE_RETURN: return "Enter";
    case SDL_SCANCODE_ESCAPE: return "Esc";
    case SDL_SCANCODE_PAGEUP: return "PgUp";
    case SDL_SCANCODE_PAGEDOWN: return "PgDn";
    case SDL_SCANCODE_UP: return "↑";
    case SDL_SCANCODE_DOWN: return "↓";
    case SDL_SCANCODE_LEFT: return "←";
    case SDL_SCANCODE_RIGHT: return "→";
    default: return {};
  }
}

}  // namespace

Queue& queue() {
  static Queue the_queue;
  return the_queue;
}

void push(Input input) {
  std::vector<Input>& waiting = queue().waiting;
  if (input.kind == Kind::PointerMove && !waiting.empty() && waiting.back().kind == input.kind) {
    waiting.pop_back();
  }
  waiting.push_back(std::move(input));
}

void advance() {
  Queue& inputs = queue();
  inputs.current = std::move(inputs.waiting.front());
  inputs.waiting.erase(inputs.waiting.begin());
  const Input& now = inputs.current;
  if (now.kind != Kind::SetText) inputs.device = now.device;
  if (now.kind >= Kind::PointerMove && now.kind <= Kind::PointerUp) inputs.pointer = now.at;
}

bool means(Shortcut shortcut) {
  const Input& now = queue().current;
  if (now.kind == Kind::Key) return key_means(queue().bindings, now.code, shortcut);
  const PadButton* button = now.kind == Kind::Pad ? pad_button(shortcut) : nullptr;
  return button != nullptr && button->button == now.code;
}

Device device() { return queue().device; }

bool take(Shortcut shortcut) {
  if (queue().blocked || !means(shortcut)) return false;
  queue().current.kind = Kind::None;
  return true;
}

std::optional<KeyCode> take_any_key() {
  Queue& inputs = queue();
  inputs.wants_any_key = true;
  if (inputs.current.kind != Kind::Key || !can_bind(inputs.current.code)) return std::nullopt;
  inputs.current.kind = Kind::None;
  return inputs.current.code;
}

std::optional<Vec> press() {
  const Queue& inputs = queue();
  if (inputs.blocked || inputs.current.kind != Kind::PointerDown) return std::nullopt;
  return inputs.current.at;
}

std::optional<Vec> mouse() {
  const Queue& inputs = queue();
  if (inputs.blocked || inputs.device != Device::Mouse || inputs.pointer.x < 0) return std::nullopt;
  return inputs.pointer;
}

Vec stick() {
  const Queue& inputs = queue();
  const bool at_a_press = inputs.current.device == Device::Gamepad;
  return at_a_press ? inputs.current.stick : inputs.stick;
}

std::string prompt(Shortcut shortcut) {
  if (device() == Device::Touch || shortcut == Shortcut::None) return {};
  if (device() != Device::Gamepad) return key_label(main_key(queue().bindings, shortcut));
  const PadButton* button = pad_button(shortcut);
  return std::string(button != nullptr ? button->label : "");
}

std::string key_label(KeyCode key) {
  const std::string_view fixed = fixed_label(key);
  return fixed.empty() ? platform::key_label(key) : std::string(fixed);
}

}  // namespace molehold::input
