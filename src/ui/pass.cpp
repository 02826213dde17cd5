#include "ui/pass.hpp"

#include <utility>

#include "draw/stamp.hpp"

namespace molehold::ui {
namespace {

Pass* current_pass = nullptr;

}  // namespace

Pass::Pass(Layer screen, const Viewport& window, const Interaction& attention,
           const Devices& in_hand)
    : layout{.layer = std::move(screen)},
      viewport(window),
      interaction(attention),
      devices(in_hand) {
  current_pass = this;
}

Pass::~Pass() { current_pass = nullptr; }

float Pass::layer_age() const {
  if (takes_input()) return interaction.layer_age;
  return interaction.layer.lies_over(layout.layer) ? interaction.screen_age : 0;
}

MemoryKey Pass::key_for(std::string_view fact, std::string_view id) const {
  Stamper key;
  for (const std::string& dialog : layout.layer.dialogs) key.add(dialog);
  key.add(fact);
  key.add(id);
  return key.value();
}

float Pass::recall(MemoryKey key, float otherwise) const {
  return is_first_of_screen() ? otherwise : interaction.memory.get(key, otherwise);
}

bool Pass::ask_for_pointer_in(Rect box) {
  pointings.push_back({box, is_pointer_in(box)});
  return pointings.back().is_inside;
}

void Pass::offer(const Tooltip& tooltip) {
  layout.tooltip = tooltip;
  ++counts.tooltips;
}

Pass& pass() { return *current_pass; }

}  // namespace molehold::ui
