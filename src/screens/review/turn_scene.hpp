#pragma once

#include <optional>

#include "app/field/field_summary.hpp"
#include "app/field/playback.hpp"
#include "app/output/effects.hpp"
#include "bots/turns.hpp"
#include "views/field/board.hpp"

namespace molehold::review {

// One turn on the field: its knock is made, and its move is previewed as it would be in play.
class TurnScene {
 public:
  TurnScene(const Siege& siege, const Turn& turn, const Catalog& catalog);

  void tick(float seconds, float speed, Effects& effects);
  void hurry() { playback_.hurry(); }
  // Plays the round that is previewed.
  void make_move();

  [[nodiscard]] bool has_moved() const { return has_moved_; }
  [[nodiscard]] const field::Playback& playback() const { return playback_; }
  [[nodiscard]] const field::FieldSummary& summary() const { return summary_; }
  // Null once the move is made, and after a knock that ends the fight.
  [[nodiscard]] const field::RoundPreview* preview() const;

  // Covers the window.
  void draw(const field::Board& board) const;

 private:
  std::optional<Knock> knock_;
  EnemyId knocked_;
  field::Playback playback_;
  field::FieldSummary summary_;
  std::optional<field::RoundPreview> preview_;
  bool has_moved_ = false;
};

}  // namespace molehold::review
