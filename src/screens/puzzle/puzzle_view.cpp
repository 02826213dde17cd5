#include <algorithm>
#include <array>

#include "draw/effects.hpp"
#include "i18n/tr.hpp"
#include "screens/battlefield/battlefield_view.hpp"
#include "screens/battlefield/bubble.hpp"
#include "screens/battlefield/effects_dialog.hpp"
#include "screens/battlefield/log_view.hpp"
#include "screens/battlefield/notes.hpp"
#include "screens/puzzle/goal_view.hpp"
#include "screens/puzzle/puzzle.hpp"
#include "ui/widgets.hpp"
#include "views/field/banners.hpp"
#include "views/field/picture.hpp"
#include "views/hud/hud.hpp"

namespace molehold::field {
namespace {

constexpr float kCheerSeconds = 1.3F;

std::array<Aid, 2> puzzle_aids(int hint_step) {
  return {
      Aid{.id = "retry",
          .label = tr("Try again"),
          .icon = "icons/backward-time",
          .hint = tr("Start the puzzle again."),
          .hotkey = Hotkey::Rewind,
          .action = on<&PuzzlePlay::retry>()},
      Aid{.id = "hint",
          .label = tr("Hint"),
          .icon = "icons/light-bulb",
          .hint = hint_step == 0 ? tr("Hint: says where to look.") : tr("Hint: says what to do."),
          .hotkey = Hotkey::Hint,
          .action = on<&PuzzlePlay::ask_for_hint>(),
          .spends = true}};
}

void cheer(const Board& board, float age) {
  const draw::Passing passing;
  draw_banner(board, tr("Solved!"), age);
  if (ui::reduced_motion()) return;
  draw::burst(board.tiles.centre(), age,
              {.art = "effects/star",
               .count = 18,
               .size = board.figure * 0.3F,
               .reach = board.tiles.w * 0.4F,
               .fall = 80,
               .life = kCheerSeconds});
}

}  // namespace

void PuzzlePlay::show_ways_on(Rect row) const {
  row = row.middle(480, row.h);
  const auto add = [&](std::string_view id, const std::string& label, Action action,
                       ui::ButtonOptions options) {
    // The press that made the last move must not go on to these.
    options.spends = true;
    options.tone = options.preferred ? ui::Tone::Primary : ui::Tone::Plain;
    ui::button(id, label, row.column(options.preferred ? 1 : 0, 2, ui::kGap), action, options);
  };
  if (!is_solved()) {
    add("hint", tr("Hint"), on<&PuzzlePlay::ask_for_hint>(),
        {.icon = "icons/light-bulb", .hotkey = Hotkey::Hint});
  } else if (day_ != 0) {
    add("next", tr("More puzzles"), on<&PuzzlePlay::leave>(), {});
    return add("share", tr("Share"), on<&PuzzlePlay::share>(),
               {.icon = "icons/share", .preferred = true});
  }
  add("retry", is_solved() ? tr("Play again") : tr("Try again"), on<&PuzzlePlay::retry>(),
      {.icon = "icons/backward-time", .hotkey = Hotkey::Rewind, .preferred = !is_solved()});
  if (!is_solved()) return;
  add("next", next() != nullptr ? tr("Next") : tr("Done"), on<&PuzzlePlay::go_to_next>(),
      {.icon = "icons/right", .preferred = true});
}

void PuzzlePlay::view() const {
  ui::name_screen(tr("Puzzle"));
  const Position& position = puzzle_.position;
  const Playback& playback = field_.playback();
  const std::array aids = puzzle_aids(hint_step_);
  Layout layout = lay_out(playback.shown(), count_move_buttons(field_, aids));
  const auto is_boss = [&](const PlacedCreature& each) { return rules()[each.kind].is_boss(); };
  const Rect goal = make_room_for_goal(layout, std::ranges::any_of(position.creatures, is_boss));
  if (is_decided() && !is_empty(layout.caption)) layout.tip = layout.caption;

  show_field(field_, layout,
             {.targets = targets_of(position, playback.shown()), .shows_route = false});
  const GoalState told = verdict_age_ ? attempt_.state() : GoalState::Open;
  if (const ui::Kept kept("goal", stamp_of(told)); !kept.is_shown()) {
    show_goal(goal, position, heading(), std::min(siege().moves, position.rounds - 1), told);
    for (const std::string& line : target_lines(position, field_.field())) ui::describe(line);
  }
  draw_boss_and_gauges(layout, playback, field_.summary());
  show_tray(field_, layout);
  if (awaits_hint_ || (is_decided() && verdict_age_ < 2 * kCheerSeconds)) ui::keep_moving();

  if (is_decided()) {
    keep_field_clear(layout, playback.shown().battle);
  } else {
    show_moves_and_log(field_, layout, aids);
    add_tray_control(field_, layout);
  }
  if (const ui::Kept kept("ways on"); !kept.is_shown()) {
    if (is_decided()) {
      show_latest_lines(field_.log(), layout.log);
      show_ways_on(layout.actions);
    }
    show_text_view_button(field_, layout.menu.column(0, 2, 4));
    ui::icon_button("back", tr("Leave the puzzle"), layout.menu.column(1, 2, 4),
                    on<&PuzzlePlay::leave>(), {.icon = "icons/close", .hotkey = Hotkey::Back});
  }
  if (!is_decided()) show_notes(field_, layout);
  if (verdict_age_) {
    // The cheer's banner lies where the bubble may, so the bubble waits for it.
    const float age = *verdict_age_ - (is_solved() ? kCheerSeconds : 0);
    if (const ui::Kept kept("verdict", stamp_of(age >= 0)); !kept.is_shown()) {
      ui::describe(verdict());
      if (age >= 0) draw_bubble(layout, verdict(), age);
    }
    if (is_solved()) cheer(layout.board, *verdict_age_);
  }
  show_field_dialogs(field_);
}

}  // namespace molehold::field
