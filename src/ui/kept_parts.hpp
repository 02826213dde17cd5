#pragma once

#include <memory>
#include <vector>

#include "draw/recording.hpp"
#include "ui/pass.hpp"

namespace molehold::ui {

// What one ui::Kept added to the layout and the picture.
struct KeptPart {
  // How far the pass had come when it began.
  struct Start {
    draw::Recording::Place picture;
    std::size_t items, areas, hotkeys, scrollers, lines, kept_clear, easings, pointings;
    std::size_t dialogs, motions;
    Pass::Counts counts;
  };

  Start start{};
  bool is_whole = false;
  // Its picture is these in turn, with one of the motions after each but the last.
  std::vector<draw::Recording> stills;
  std::vector<Motion> motions;
  Layout layout;  // whose layer holds only the dialogs that it opened
  bool has_tooltip = false;
  std::vector<Pass::Pointing> pointings;
  std::uint64_t clearance = 0;  // a stamp of what it had to keep clear of, if it asked
  std::shared_ptr<void> memo;   // for ui::remembered, which uses nothing else
};

// Parts by their stamps. Those that the last picture did not show are forgotten.
class KeptParts {
 public:
  void begin_picture();
  // One that is not whole, if there is none of this stamp.
  KeptPart& part_for(std::uint64_t stamp);

  int shown_again = 0;  // in this picture

 private:
  struct Slot {
    std::uint64_t stamp = 0;
    int last_picture = 0;
    std::unique_ptr<KeptPart> part;
  };

  std::vector<Slot> slots_;
  std::size_t next_ = 0;  // pictures mostly ask in the same order
  int picture_ = 0;
};

}  // namespace molehold::ui
