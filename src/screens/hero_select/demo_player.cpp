#include "screens/hero_select/demo_player.hpp"

#include "screens/hero_select/class_demo.hpp"

namespace molehold {
namespace {

constexpr float kRestSeconds = 0.7F;
constexpr float kDemoSpeed = 0.75F;

}  // namespace

DemoPlayer::DemoPlayer(ClassId hero_class, HeirloomId heirloom, const Catalog& catalog)
    : siege_(stage_demo(hero_class, catalog, heirloom)), playback_(siege_, catalog) {}

void DemoPlayer::advance(float seconds) {
  playback_.advance(seconds, kDemoSpeed);
  rested_ = playback_.is_settled() ? rested_ + seconds : 0;
  if (moves_made_ == kDemoMoves.size() || rested_ <= kRestSeconds) return;
  const Events events = play_demo(siege_, kDemoMoves[moves_made_++], playback_.catalog());
  playback_.play(events, siege_);
  rested_ = 0;
}

bool DemoPlayer::is_over() const {
  return moves_made_ == kDemoMoves.size() && rested_ > 2 * kRestSeconds;
}

Move DemoPlayer::move() const { return kDemoMoves[moves_made_ > 0 ? moves_made_ - 1 : 0]; }

}  // namespace molehold
