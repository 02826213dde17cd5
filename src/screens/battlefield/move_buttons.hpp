#pragma once

#include <span>
#include <string>

#include "screens/battlefield/battlefield.hpp"
#include "views/hud/layout.hpp"

namespace molehold::field {

// A button that makes no move, such as Rewind or Hint.
struct Aid {
  std::string_view id;
  std::string label;
  std::string_view icon;
  std::string hint;
  Hotkey hotkey = Hotkey::None;
  Action action;
  bool enabled = true;
  bool spends = false;
};
// At most two.
using Aids = std::span<const Aid>;

// The row under the field: the Mallet, the moves that can be picked, and the aids.
void show_move_buttons(const Battlefield& screen, const Layout& layout, Aids aids);
// How many of them the layout must have room for.
int count_move_buttons(const Battlefield& screen, Aids aids);

}  // namespace molehold::field
