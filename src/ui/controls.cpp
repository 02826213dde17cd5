// How a view says what can be pressed, and what that does.
#include <utility>

#include "draw/proof.hpp"
#include "ui/pass.hpp"
#include "ui/ui.hpp"

namespace molehold::ui {
namespace {

// The part of the box that is not scrolled out of view.
Rect visible_part(Rect box) {
  const Pass& now = pass();
  if (now.open_scroller < 0) return box;
  return box.overlap(now.layout.scrollers[now.open_scroller].box.inset(-6, 0));
}

std::optional<Cue> cue_of(const ControlOptions& options) {
  if (options.silent) return std::nullopt;
  return options.hotkey == Hotkey::Back ? Cue::Back : Cue::Click;
}

}  // namespace

Control control(std::string_view id, std::string_view label, Rect box, Action action,
                const ControlOptions& options) {
  Layout& layout = pass().layout;
  if (options.hotkey != Hotkey::None) {
    layout.hotkeys.push_back(
        {.hotkey = options.hotkey, .item = static_cast<int>(layout.items.size())});
  }
  layout.items.push_back({.id = std::string(id),
                          .label = std::string(label),
                          .hint = std::string(options.hint),
                          .box = box,
                          .visible = visible_part(box),
                          .radius = options.radius,
                          .scroller = pass().open_scroller,
                          .depth = layout.next_depth(),
                          .enabled = options.enabled,
                          .selected = options.selected,
                          .preferred = options.preferred,
                          .focusable = options.focusable,
                          .spends = options.spends,
                          .pointable = options.pointable,
                          .cue = cue_of(options),
                          .on_press = action,
                          .on_focus = options.on_focus,
                          .on_highlight = options.on_highlight,
                          .on_unhighlight = options.on_unhighlight});
  if (!pass().takes_input()) return {};

  const Interaction& interaction = pass().interaction;
  const bool highlighted = interaction.highlighted == id;
  if (highlighted && !options.hint.empty()) {
    pass().offer({box, std::string(options.hint), device() == Device::Touch});
  }
  return {.held = options.enabled && interaction.contact && interaction.pointed == id,
          .highlighted = highlighted,
          .focused = interaction.focus == id,
          .glow = eased(id, highlighted ? 1 : 0, 22)};
}

void hotkey(Hotkey hotkey, Action action) { pass().layout.hotkeys.push_back({hotkey, action}); }

void any_key(Action action) {
  ++pass().counts.any_keys;
  pass().layout.on_any_key = action;
}

void area(Rect box, const AreaActions& actions) {
  Layout& layout = pass().layout;
  layout.areas.push_back({visible_part(box), layout.next_depth(), actions});
}

void rest_focus_on(std::string_view id) {
  ++pass().counts.resting_focuses;
  pass().layout.resting_focus = id;
}

void allow_hurrying() {
  ++pass().counts.hurryings;
  pass().layout.allows_hurrying = true;
}

void back_leads_to(Action action) {
  ++pass().counts.ways_back;
  pass().layout.on_back = action;
}

void tooltip(Rect box, std::string_view words) {
  const Interaction& interaction = pass().interaction;
  const bool by_touch = device() == Device::Touch && interaction.was_touched;
  const bool is_pointing = (by_touch || device() == Device::Mouse) && pass().takes_input();
  if (is_pointing && !words.empty() && pass().ask_for_pointer_in(box)) {
    pass().offer({box, std::string(words), by_touch});
  }
}

void begin_layer(std::string_view id) {
  draw::allow_covering(window());
  Layout beneath = std::move(pass().layout);
  beneath.layer.dialogs.emplace_back(id);
  pass().layout = {.layer = std::move(beneath.layer),
                   .name = std::move(beneath.name),
                   .easings = std::move(beneath.easings),
                   .is_moving = beneath.is_moving};
}

void name_screen(std::string_view words) {
  ++pass().counts.names;
  pass().layout.name = words;
}

void describe(std::string_view words) {
  if (!words.empty()) pass().layout.lines.emplace_back(words);
}

}  // namespace molehold::ui
