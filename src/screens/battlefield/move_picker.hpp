#pragma once

#include <optional>

#include "app/field/field_summary.hpp"

namespace molehold::field {

// The move that a lane would make, what it would do in each, and which lane is being previewed.
class MovePicker {
 public:
  // Tries the picked move on each lane. One that cannot be paid for gives way to the weapon.
  void follow(const Siege& siege, const Catalog& catalog);
  // A different move needs a fresh first tap, and is explained afresh.
  void pick(Move move, const Siege& siege, const Catalog& catalog);
  // Back to the weapon, with no lane kept. `follow` must come next.
  void reset();

  // By the mouse, the focus or a held finger. It outranks a lane that is kept.
  void point_at(std::optional<int> lane);
  // Keeps a lane's preview on show.
  void keep(int lane);
  // The same, and a tap on that lane now makes the move.
  void arm(int lane);
  // No lane is kept, or one tap from a move.
  void let_go() { kept_.reset(); }
  void close_explanation() { is_explanation_closed_ = true; }

  // Its lane is always 0.
  [[nodiscard]] Move picked() const { return picked_; }
  [[nodiscard]] bool has_pick() const { return picked_ != Move{}; }
  [[nodiscard]] bool needs_explaining() const { return has_pick() && !is_explanation_closed_; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const Option& option(int lane) const {
    return options_[static_cast<std::size_t>(lane)];
  }

  [[nodiscard]] std::optional<int> pointed_lane() const { return pointed_; }
  [[nodiscard]] std::optional<int> previewed_lane() const { return pointed_ ? pointed_ : kept_; }
  // It outlasts the pointer, which must leave a lane to ask for its working.
  [[nodiscard]] int last_previewed_lane() const { return last_previewed_; }
  [[nodiscard]] bool is_armed(int lane) const { return is_armed_ && kept_ == lane; }
  // Null if no lane is previewed, or the move is refused there.
  [[nodiscard]] const RoundPreview* preview() const;

 private:
  void change_to(Move move);

  Move picked_;
  Options options_;
  std::optional<int> pointed_;
  std::optional<int> kept_;
  int last_previewed_ = 0;
  bool is_armed_ = false;
  bool is_explanation_closed_ = false;
};

}  // namespace molehold::field
