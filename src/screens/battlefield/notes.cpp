#include "screens/battlefield/notes.hpp"

#include <algorithm>

#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "screens/battlefield/bubble.hpp"
#include "screens/battlefield/creature_card.hpp"
#include "screens/battlefield/move_words.hpp"
#include "text/chain.hpp"
#include "text/names.hpp"
#include "ui/adornments.hpp"
#include "ui/widgets.hpp"
#include "views/field/picture.hpp"

namespace molehold::field {
namespace {

using namespace palette;

// Long words take the heading's room, and the longest scroll.
void draw_caption(Rect box, std::string_view heading, std::string_view words) {
  constexpr float kHeadingHeight = 22;
  TextStyle style{.size = kSmallText, .align = Align::Centre, .vertical = Align::Start};
  ui::keep_clear(box, kKeepWords);
  const float height = draw::text_height(words, box.w, style);
  if (height > box.h) {
    const float width = box.w - ui::Scroll::kBarWidth;
    const ui::Scroll scroll("caption", box, draw::text_height(words, width, style));
    draw::text(scroll.content(), words, style);
    return;
  }
  if (height <= box.h - kHeadingHeight) {
    draw::text(box.cut_top(kHeadingHeight), heading,
               {.color = kGold, .align = Align::Centre, .bold = true});
  }
  style.size = 16;
  draw::text(box, words, style);
}

std::string shortest_of(const Lines& outline, const std::string& words) {
  return outline.empty() ? words : join_sentences(outline);
}

void draw_move_caption(const Battlefield& screen, Rect box) {
  const MovePicker& picker = screen.picker();
  const std::string name = move_name(screen.run(), picker.picked(), screen.catalog());
  if (std::ranges::any_of(picker.options(),
                          [](const Option& each) { return !each.outline.empty(); })) {
    ui::icon_button("working", tr("The whole working"),
                    box.cut_right(ui::kTarget, ui::kGap).middle(ui::kTarget, ui::kTarget),
                    on<&Battlefield::open_working>(), {.icon = "icons/magnifying-glass"});
  }
  if (const std::optional<int> lane = picker.previewed_lane()) {
    const Option& option = picker.option(*lane);
    // TRANSLATORS: A heading. {move} is the name of an attack, such as "Bow".
    draw_caption(box, tr("{move} in lane {lane}", {{"move", name}, {"lane", lane_number(*lane)}}),
                 shortest_of(option.outline, option.words));
  } else {
    draw_caption(box, name, explain_move(screen.run(), picker.picked(), screen.catalog()));
  }
}

void draw_mallet_caption(const Battlefield& screen, Rect box) {
  const MalletHand& mallet = screen.mallet();
  if (const KnockPreview* preview = mallet.preview()) {
    return draw_caption(box, preview->title, shortest_of(preview->outline, preview->words));
  }
  draw_caption(box, tr_in("caption", "Mallet"),
               mallet.serial() == 0 ? tr("Choose a creature to knock.")
                                    : tr("Knock it into the next lane, or back."));
}

void draw_any_caption(const Battlefield& screen, Rect box) {
  const ui::Kept kept("caption", stamp_of(box));
  if (kept.is_shown()) return;
  if (screen.mallet().is_raised()) return draw_mallet_caption(screen, box);
  if (!screen.awaits_confirmation()) return draw_move_caption(screen, box);
  draw_caption(box, tr_in("caption", "Mallet"),
               tr("This knock ends the fight. Confirm it, or take it back."));
}

// What a note is about is the last thing that it may hide.
void outline_tile(const Board& board, Tile tile) {
  ui::keep_clear(board.tile(tile), 10 * kKeepWords);
  const float glow = 0.8F + 0.2F * ease::wave(ui::ambient_time(), 1.2F);
  draw::outline(board.tile(tile).inset(board.upright ? 0 : -1, -2), kCream.faded(glow), 10, 2.5F);
}

// A finger cannot see what a note covers, so its tap closes the note and reaches nothing beneath.
// The mouse previews a lane through it, and may click there.
void close_on_tap(Rect box, Action close, bool was_asked_for) {
  if (ui::device() == Device::Touch)
    ui::area(box, {.on_tap = close, .spares_middles = !was_asked_for});
}

bool would_float(const Layout& layout, const std::string& words) {
  return ui::remembered("tip floats", stamp_of(words, layout.tip, layout.boss),
                        [&] { return floats_over_field(layout, words); });
}

void show_bubble(const Layout& layout, const Battle& battle, const Tip& tip, float age) {
  if (const Creature* subject = battle.creature_with(tip.serial)) {
    outline_tile(layout.board, subject->tile);
  }
  const ui::Kept kept("bubble", stamp_of(tip.words, lesser(age, 1), layout.tip, layout.boss));
  if (kept.is_shown()) return;
  close_on_tap(draw_bubble(layout, tip.words, age), on<&Battlefield::close_bubble>(), false);
}

}  // namespace

bool show_outline_for_log(const Battlefield& screen, const Layout& layout) {
  const RoundPreview* preview = screen.preview();
  if (!is_empty(layout.caption) || preview == nullptr || !is_readable(screen.playback()))
    return false;
  const Lines& outline = screen.picker().option(preview->move.lane).outline;
  if (outline.empty()) return false;

  Rect box = layout.log;
  const Action open = on<&Battlefield::open_working>();
  if (box.h >= ui::kTarget) {
    ui::card("working", tr("The whole working"), box, open);
    box = box.inset(8, 2);
  } else {
    // The tray leads there too, for those who cannot press so low a line.
    ui::area(box.inset(0, -4), {.on_tap = open});
  }
  const TextStyle style{.size = kSmallText, .color = kGold};
  const Rect glass = box.cut_right(18, 2);
  draw::art("icons/magnifying-glass", glass, {.tint = kGold});
  // Its first sentence says what is dealt, and the field shows the rest.
  const bool fits = draw::text_height(outline[0], box.w, style) <= box.h + 1;
  const std::string words =
      fits ? outline[0] : describe_chain(chain_in(preview->result.events, screen.catalog()));
  if (draw::text_height(words, box.w, style) <= box.h + 1) draw::text(box, words, style);
  return true;
}

void show_notes(const Battlefield& screen, const Layout& layout) {
  const bool has_caption = !is_empty(layout.caption);
  if (has_caption) draw_any_caption(screen, layout.caption);
  // A lane's ring runs across the field, and would strike out the words of a note.
  ui::draw_focus_ring();
  // A floating tip would cover the text view, which lists it instead.
  if (screen.is_in_text() && would_float(layout, screen.coach().words())) return;

  // Nothing floats over a knock that is being dragged, and no card over one that is aimed.
  const MalletStep step = screen.mallet().step();
  if (step == MalletStep::Dragging && is_empty(layout.tip)) return;

  const Siege& run = screen.field();
  const Coach& coach = screen.coach();
  const MovePicker& picker = screen.picker();
  const Creature* studied =
      run.battle.creature_with(step == MalletStep::Away ? screen.creature_study().serial() : 0);
  if (!has_caption && studied == nullptr && picker.needs_explaining() && !coach.is_hinting()) {
    const std::string words =
        ui::remembered("move's introduction", stamp_of(screen.revision()),
                       [&] { return introduce_move(run, picker.picked(), screen.catalog()); });
    show_bubble(layout, run.battle, {words}, 1);
  } else if (const std::optional<Tip>& tip = coach.tip();
             tip && (studied == nullptr || !ui::compact())) {
    show_bubble(layout, screen.is_in_text() ? Battle{} : screen.playback().shown().battle, *tip,
                coach.age());
  }
  if (studied == nullptr || !is_readable(screen.playback())) return;
  outline_tile(layout.board, studied->tile);
  // In Live, what a creature does next changes with the clock.
  const ui::Kept kept("card", stamp_of(studied->serial, run.battle.tick));
  if (kept.is_shown()) return;
  close_on_tap(draw_creature_card(screen, layout, *studied), on<&Battlefield::close_card>(), true);
}

}  // namespace molehold::field
