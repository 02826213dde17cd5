#include "screens/review/turn_scene.hpp"

#include "app/field/pending_knock.hpp"
#include "draw/art.hpp"
#include "draw/proof.hpp"
#include "views/field/chips.hpp"
#include "views/field/picture.hpp"

namespace molehold::review {

TurnScene::TurnScene(const Siege& siege, const Turn& turn, const Catalog& catalog)
    : knock_(turn.knock), playback_(siege, catalog) {
  std::optional<field::PendingKnock> knocked;
  if (knock_) {
    knocked_ = siege.battle.creature_on(knock_->tile)->kind;
    knocked = field::rehearse(siege, *knock_, catalog);
    playback_.play(knocked->blows, knocked->picture);
  }
  const Siege& before_move = knocked ? knocked->field : siege;
  summary_ = field::summarise(before_move, catalog);
  if (knocked && knocked->ends_the_fight) return;
  preview_ = field::look_ahead(before_move, turn.move, catalog);
}

void TurnScene::tick(float seconds, float speed, Effects& effects) {
  field::run_playback(playback_, seconds, speed, effects);
}

void TurnScene::make_move() {
  has_moved_ = true;
  if (preview_) playback_.play(preview_->result.events, preview_->result.after);
}

const field::RoundPreview* TurnScene::preview() const {
  return preview_ && !has_moved_ ? &*preview_ : nullptr;
}

void TurnScene::draw(const field::Board& board) const {
  if (has_moved_) return field::draw_picture(board, playback_);
  field::draw_picture(board, playback_,
                      {.dangers = &summary_.dangers, .preview = preview(), .pending = knock_});
  if (!knock_ || !playback_.is_settled()) return;
  const Vec from = board.tile(knock_->tile).centre();
  const Vec to = board.tile(knock_->to()).centre();
  const draw::Passing passing;
  // A shade of it stays where it stood, since the knock may have left nothing else to see.
  if (playback_.shown().battle.creature_on(knock_->tile) == nullptr) {
    draw::figure(concat("enemies/", playback_.catalog().key(knocked_)),
                 board.feet(field::spot_of(knock_->tile)), board.figure, {},
                 {.tint = palette::kWhite.faded(0.4F)});
  }
  field::draw_arrow(from, mix(from, to, 0.62F), board.text_size * 0.5F, palette::kGold);
}

}  // namespace molehold::review
