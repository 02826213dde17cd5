#include "app/field/callout_queue.hpp"
#include "draw/ease.hpp"
#include "draw/effects.hpp"
#include "i18n/tr.hpp"
#include "text/log.hpp"
#include "ui/widgets.hpp"
#include "views/field/chips.hpp"
#include "views/field/pieces.hpp"
#include "views/field/sparks.hpp"
#include "views/records/families.hpp"

namespace molehold::field {
namespace {

using namespace palette;

struct Callout {
  std::string words;
  Color color = kCream;
  float scale = 1;
};

Callout callout_for_strike(const Beat& beat, int amount) {
  // TRANSLATORS: Pops out of a boss that can lose no more health in this round.
  if (beat.is_held()) return {tr_in("callout", "Phase over"), kMist};
  const Event& event = beat.event;
  Color color = event.critical ? kGold : event.glancing ? kMist : kCream;
  if (beat.family) color = molehold::color_of(*beat.family);
  if (beat.cause()) color = color_of(beat.cause());
  if (event.critical) return {starred(number_text(amount)), color, 2.3F};
  // TRANSLATORS: Pops out of a creature that took half damage from a glancing attack.
  if (event.glancing) return {tr("{damage} glance", {{"damage", amount}}), color, 1.2F};
  return {number_text(amount), color, 1.75F};
}

// For the kinds that `queue_callouts` lets through. The amount is that of all that it sums up.
Callout callout_for(const Beat& beat, int amount) {
  const Event& event = beat.event;
  switch (event.kind) {
    case EventKind::Struck: return callout_for_strike(beat, amount);
    case EventKind::Blocked: return {tr_in("callout", "Blocked"), kMist, 1.2F};
    case EventKind::Healed: return {plus(amount), kLeaf, 1.4F};
    case EventKind::Cancelled: return {tr_in("callout", "Stopped"), kSky};
    case EventKind::Announced: return {caption_of(event), kRose};
    case EventKind::Whiffed: return {tr_in("callout", "Miss"), kMist, 1.2F};
    case EventKind::Scored: return {tr("Combo ×{combo}", {{"combo", event.extra}}), kEmber};
    case EventKind::HeroMoved: return {caption_of(event), kSky, 1.2F};
    case EventKind::HeroHurt:
    case EventKind::HealthSpent: return {minus(amount), kRose, 2};
    case EventKind::WardSpent: return {minus(amount), kSky, 1.4F};
    case EventKind::WardGained: return {plus(amount), kSky, 1.4F};
    case EventKind::HeroHealed: return {plus(amount), kLeaf, 1.4F};
    case EventKind::HeroDodged: return {tr_in("callout", "Dodged"), kLeaf, 1.3F};
    case EventKind::HeroParried: return {tr_in("callout", "Parried"), kLeaf, 1.3F};
    case EventKind::KnocksChanged:
      return {tr("Mallet +{amount}", {{"amount", amount}}), kGold, 1.2F};
    case EventKind::LevelGained:
      return {tr("Level {level}", {{"level", event.amount}}), kGold, 1.5F};
    default: return {};
  }
}

// Beside the number, and rising with it, so that colour is not the only sign of whose it is.
void draw_author(Vec at, float age, float size, const BuildPiece& piece) {
  const float t = age / draw::kFloatingTextLife;
  const draw::Group rise(
      {.offset = {0, -size * 1.4F * ease::out(t)}, .opacity = 1 - ease::share(t, 0.75F, 0.25F)});
  const float side = size < 26 ? 18 : 24;
  draw_piece({at.x - side, at.y - side / 2, side, side}, piece);
}

void draw_callout(const Board& board, const Playback& playback, const QueuedCallout& queued) {
  const Beat& beat = *queued.beat;
  const float age = playback.age(beat) - queued.delay;
  // It makes way for the next.
  const float left = queued.followed < 0 ? 1 : 1 - ease::share(age, queued.followed, 0.14F);
  if (age < 0 || age >= draw::kFloatingTextLife || left <= 0) return;
  const Callout callout = callout_for(beat, queued.amount);
  const Tile tile =
      queued.on_hero ? Tile{playback.shown().battle.stance.lane, kHeroColumn} : beat.event.tile;

  const BuildPiece author = beat.cause();
  const float beside = author ? (board.is_small() ? 20 : 26) : 0;
  float size = board.text_size * callout.scale;
  const auto width = [&] { return draw::text_width(callout.words, {.size = size, .bold = true}); };
  // In a crowd each keeps to its own tile.
  if (beat.in_long_chain && !queued.on_hero) {
    const Rect room = board.tile(tile);
    size = lesser(size, room.h * 0.55F);
    while (size > kBodyText && width() + beside > room.w) size -= 2;
  }
  const float half = width() / 2;
  Vec origin = board.chest(tile) + Vec{beside / 2, -board.figure * 0.25F};
  origin.x = limit(origin.x, half + beside + 4, ui::window().w - half - 4);
  const draw::Group fade({.opacity = left});
  if (author) draw_author(origin - Vec{half + 2, 0}, age, size, author);
  draw::floating_text(origin, age, callout.words, callout.color, size);
}

}  // namespace

void draw_callouts(const Board& board, const Playback& playback) {
  for (const QueuedCallout& queued : queue_callouts(playback.beats())) {
    draw_callout(board, playback, queued);
  }
}

}  // namespace molehold::field
