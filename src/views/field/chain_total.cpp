#include "core/siege/boss_phases.hpp"
#include "draw/ease.hpp"
#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "ui/widgets.hpp"
#include "views/field/sparks.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr float kTotalSeconds = 1.3F;

const Beat* latest_hit_of_long_chain(const Playback& playback) {
  const Beat* latest = nullptr;
  for (const Beat& beat : playback.beats()) {
    if (!beat.played) break;
    if (beat.event.kind == EventKind::HeroMoved) latest = nullptr;
    if (beat.in_long_chain && beat.so_far.effects > 0) latest = &beat;
  }
  return latest;
}

// Beyond the far side of the field, where it hides the fewest. A boss's bar sends it aside, or
// where there is no room for that, onto the field's edge.
Vec place_of_total(const Board& board, Vec size, bool has_bar) {
  const Vec edge = board.tiles.at(0.5F, 0);
  if (ui::compact()) return edge - Vec{0, 4};
  if (!has_bar) return edge - Vec{0, board.figure * 0.5F};
  const Rect room = ui::safe_area();
  const float left = room.centre().x + kBossBarWidth / 2 + size.y / 2;
  if (board.upright || left + size.x > room.right()) return edge + Vec{0, 12};
  return {left + size.x / 2, edge.y - size.y / 2 - 8};
}

}  // namespace

void draw_chain_total(const Board& board, const Playback& playback) {
  const Beat* beat = latest_hit_of_long_chain(playback);
  if (beat == nullptr) return;
  const float since_end = beat->ends_chain ? playback.age(*beat) : 0;
  if (since_end >= kTotalSeconds) return;

  const bool has_bar = is_boss_on_field(playback.shown().battle, playback.catalog());
  const float size = ui::compact() ? 28 : has_bar ? 34 : 44;
  const Color color = beat->ends_chain ? kGold : kCream;
  const TextStyle sum{.size = size, .color = color, .align = Align::End, .bold = true};
  const TextStyle count{.size = ui::compact() ? 16 : 22.F, .bold = true};
  const std::string damage = number_text(beat->so_far.damage);
  // TRANSLATORS: Follows the damage of a long chain, on the field: "340 in 12 hits".
  const std::string hits = tr_n("in {count} hit", "in {count} hits", beat->so_far.hits);
  const float damage_width = draw::text_width(damage, sum);
  const float width = damage_width + draw::text_width(hits, count) + size;
  const Vec centre = place_of_total(board, {width, size * 1.3F}, has_bar);
  const Rect box = Rect::around(centre, width, size * 1.3F);

  const bool swells = beat->ends_chain && !ui::reduced_motion();
  const float swell = swells ? 1 + 0.3F * ease::arc(ease::share(since_end, 0, 0.25F)) : 1;
  const draw::Group group({.pivot = centre,
                           .scale = {swell, swell},
                           .opacity = 1 - ease::share(since_end, kTotalSeconds - 0.25F, 0.25F)});
  draw::fill(box, kInk.faded(0.92F), box.h / 2);
  draw::outline(box, color, box.h / 2, 2);
  const Vec seam{box.x + size * 0.4F + damage_width, centre.y};
  draw::text_at(seam, damage, sum);
  draw::text_at(seam + Vec{size * 0.2F, size * 0.08F}, hits, count);
}

}  // namespace molehold::field
