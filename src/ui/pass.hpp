#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/settings/devices.hpp"
#include "ui/motion.hpp"
#include "ui/state/interaction.hpp"
#include "ui/state/viewport.hpp"

namespace molehold::ui {

class KeptParts;

// One run of a view. While it lives, the functions of ui.hpp and widgets.hpp add to its layout.
// Screens never need this header.
class Pass {
 public:
  Pass(Layer screen, const Viewport& window, const Interaction& attention, const Devices& in_hand);
  ~Pass();
  Pass(const Pass&) = delete;
  Pass& operator=(const Pass&) = delete;

  // False for what lies beneath a dialog, and on the first pass over a layer.
  [[nodiscard]] bool takes_input() const { return layout.layer == interaction.layer; }
  [[nodiscard]] bool is_first_of_screen() const {
    return !layout.layer.is_same_screen(interaction.layer);
  }
  // Of the layer that is now being declared. Whatever changes with it must call `keep_moving`.
  [[nodiscard]] float layer_age() const;
  // Names one fact about something on that layer, and recalls it.
  [[nodiscard]] MemoryKey key_for(std::string_view fact, std::string_view id) const;
  [[nodiscard]] float recall(MemoryKey key, float otherwise) const;

  [[nodiscard]] bool is_pointer_in(Rect box) const {
    return interaction.pointer && box.contains(*interaction.pointer);
  }
  // The same, for a view: what it then makes is kept only while the answer stands.
  bool ask_for_pointer_in(Rect box);
  void offer(const Tooltip& tooltip);
  // What is now being made reads or sets something that a ui::Kept does not follow.
  Pass& fleeting() {
    ++counts.fleeting;
    return *this;
  }

  Layout layout;
  Viewport viewport;
  const Interaction& interaction;
  const Devices& devices;
  int open_scroller = -1;
  std::optional<Layer> ringed;  // the layer whose focus ring has been drawn

  // ---- For ui::Kept

  struct Pointing {
    Rect box;
    bool is_inside = false;
  };
  struct Counts {
    int fleeting = 0;
    int tooltips = 0;
    int names = 0;
    int any_keys = 0;
    int ways_back = 0;
    int resting_focuses = 0;
    int hurryings = 0;
    int clearances = 0;  // readings of what must be kept clear
  };

  KeptParts* kept_parts = nullptr;  // none in a pass that is for the layout alone
  std::uint64_t stamp = 0;          // of what every part depends on
  std::optional<std::uint64_t> view_stamp;
  std::vector<Pointing> pointings;
  std::vector<Motion> motions;
  Counts counts;
};

Pass& pass();

}  // namespace molehold::ui
