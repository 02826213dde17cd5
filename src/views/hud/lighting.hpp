#pragma once

#include <optional>

#include "draw/shapes.hpp"
#include "views/hud/layout.hpp"

namespace molehold::field {

// What is drawn while this lives is dim if its part is, unless the mouse is on its box. It glows as
// it lights up.
class Lighting {
 public:
  Lighting(const Layout& layout, HudPart part, Rect box);

 private:
  std::optional<draw::Group> group_;
};

}  // namespace molehold::field
