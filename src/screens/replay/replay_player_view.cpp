#include "screens/replay/replay_player_view.hpp"

#include "core/run/choices.hpp"
#include "i18n/tr.hpp"
#include "screens/replay/descriptions.hpp"
#include "text/format.hpp"
#include "ui/widgets.hpp"
#include "views/field/picture.hpp"
#include "views/hud/hud.hpp"
#include "views/yard/gauges.hpp"
#include "views/yard/yard_view.hpp"

namespace molehold {
namespace {

field::Layout layout_within(Rect room, const Siege& siege) {
  const ui::Narrowed narrowed(room);
  return field::lay_out(siege, 0);
}

void draw_yard(const ReplayPlayer& player, Rect room) {
  const Rush& rush = player.run().raid;
  ui::allow_keeping(0);
  draw_yard_backdrop(player.yard());
  Rect shade = ui::window();
  shade.cut_top(room.bottom() - 16);
  draw::gradient(shade.cut_top(28), palette::kInk.faded(0), palette::kInk.faded(0.8F));
  draw::fill(shade, palette::kInk.faded(0.8F));
  const ui::Narrowed narrowed(room);
  RushLayout layout = lay_out_yard();
  // The viewer's menu has the corner.
  if (ui::shape() == ui::Shape::Desktop) layout.clock.y += 60;
  draw_gauges(layout, rush, rush.score,
              player.timeline().state().is_rush ? tr_in("noun", "Replay") : tr_in("noun", "Raid"));
  draw_yard_holes(player.yard(), layout, rush);
}

// `words` tell what the player chooses there.
void draw_event_errand(const Encounter& event, const std::string& words, Rect room) {
  const float picture = ui::compact() ? 72 : 120;
  const TextStyle style{.size = ui::compact() ? kSmallText : kBodyText};
  const float width = lesser(room.w, 560);
  const float height = 32 + draw::text_height(words, width - picture - 34, style);
  Rect box = room.middle(width, greater(picture, height) + 20);
  ui::panel(box);
  box = box.inset(12, 9);
  draw::art(concat("events/", event.trait.key), box.cut_left(picture, 10));
  ui::label(box.cut_top(32), name_of(event),
            {.size = kLargeText, .color = palette::kGold, .bold = true});
  ui::label(box, words, style);
}

void draw_errand(const ReplayPlayer& player, Rect room) {
  const std::optional<Command> next = player.timeline().next_command();
  if (!next) return;
  const ui::Kept kept("errand", stamp_of(*next));
  if (kept.is_shown()) return;
  const std::string words = errand_of(*next, player.run(), player.catalog());
  if (words.empty()) return;
  if (next->kind == CommandKind::Choose &&
      pending_choice(player.run(), player.catalog()).kind == ChoiceKind::Encounter) {
    return draw_event_errand(player.catalog()[player.run().encounter], words, room);
  }
  Rect box = room.middle(380, 84);
  ui::panel(box);
  box = box.inset(12, 8);
  ui::idle_figure("enemies/traveler", box.cut_left(box.h, 4));
  ui::label(box, words, {.size = kLargeText, .align = Align::Centre, .bold = true});
}

}  // namespace

ReplaySlots draw_replay(const ReplayPlayer& player) {
  Rect room = ui::safe_area();
  const Rect scrubber = room.cut_bottom(ui::kTarget);
  const field::Layout layout = layout_within(room, player.run());
  ReplaySlots slots{layout.menu, field::is_empty(layout.caption) ? layout.log : layout.caption,
                    layout.actions, scrubber};

  const field::Playback* playback = player.playback();
  if (playback == nullptr) {
    const bool desktop = ui::shape() == ui::Shape::Desktop;
    if (desktop) slots.caption = Rect(layout.hero_panel).cut_bottom(slots.transport.h);
    room.cut_top(desktop ? 0 : layout.menu.h + 4);
    room.h = lesser(slots.caption.y, slots.transport.y) - room.y - 4;
    draw_yard(player, room);
    return slots;
  }
  // Unlike a battlefield's, this picture goes on through shops and waves, so all of it is stamped.
  // The summary and the layout follow from the run.
  ui::allow_keeping(stamp_of(player.run(), playback->shown()));
  const field::FieldSummary& summary = player.summary();
  const bool fighting = player.run().phase == Phase::Siege;
  field::draw_picture(
      layout.board, *playback,
      {.dangers = fighting ? &summary.dangers : nullptr, .purse = field::purse_point(layout)});
  field::draw_hero_status(layout, *playback, summary, nullptr);
  field::draw_run_status(layout, *playback, summary);
  field::draw_tray(layout, *playback);
  if (!fighting) draw_errand(player, layout.board.tiles);
  return slots;
}

}  // namespace molehold
