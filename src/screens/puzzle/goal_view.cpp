#include "screens/puzzle/goal_view.hpp"

#include "i18n/tr.hpp"
#include "screens/battlefield/battlefield.hpp"
#include "screens/dotted.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"
#include "views/records/goals.hpp"

namespace molehold::field {
namespace {

using namespace palette;

bool is_target(const Position& position, const Creature& creature) {
  const auto place = static_cast<std::size_t>(creature.serial - 1);
  return place < position.creatures.size() && position.creatures[place].target;
}

}  // namespace

Rect make_room_for_goal(Layout& layout, bool has_boss) {
  layout.menu.cut_left(layout.menu.h, 4);
  Rect box{layout.wave.x, layout.menu.y, layout.menu.x - ui::kGap - layout.wave.x, layout.menu.h};
  if (ui::shape() == ui::Shape::Desktop) {
    const float width = lesser(460, 2 * (box.right() - layout.wave.centre().x));
    box = Rect::around(layout.wave.centre(), width, 64);
    for (Rect* left : {&layout.tray, &layout.gauges}) {
      left->w = lesser(left->w, greater(0, box.x - ui::kGap - left->x));
    }
    if (!has_boss) layout.boss = {};
    layout.tip.y = greater(layout.tip.y, box.bottom() + 2);
  }
  layout.wave = box;
  layout.purse = {};
  return box;
}

void show_goal(Rect box, const Position& position, const std::string& heading, int moves,
               GoalState state) {
  const bool is_open = state == GoalState::Open;
  const Color color = is_open ? kGold : state == GoalState::Met ? kLeaf : kRose;
  const std::string goal = goal_text(position);
  // Where the log has no panel, this is the way to it.
  ui::card("goal", goal, box, on<&Battlefield::set_log_open>(true), {.hint = tr("Combat log")});
  draw::outline(box.inset(2), color, 12, 2);

  const bool roomy = box.h > ui::kTarget;
  Rect inside = box.inset(roomy ? 14 : 8, roomy ? 6 : 4);
  TextStyle style{.size = roomy ? 24 : 17.F, .color = color, .align = Align::Centre, .bold = true};
  const float side = inside.h * 0.8F;
  if (draw::text_width(goal, style) < inside.w - side - 6) {
    const std::string_view result = state == GoalState::Met ? "icons/check" : "icons/close";
    draw::art(is_open ? icon_of(position.goal) : result, inside.cut_left(side, 6), {.tint = color});
  }
  const std::string round =
      position.rounds > 1 && is_open
          ? tr("Round {round}/{last}", {{"round", moves + 1}, {"last", position.rounds}})
          : "";
  const std::string above = dotted({heading, round});
  ui::describe(above);
  // A long goal takes the whole plate.
  if (draw::least_width(goal, style) <= inside.w) {
    draw::text(inside.cut_top(roomy ? 18 : 16), draw::first_to_fit(inside.w, {above, round}),
               {.size = kSmallText, .color = kMist, .align = Align::Centre});
  }
  ui::label(inside, goal, style);
}

Targets targets_of(const Position& position, const Siege& siege) {
  Targets targets{.icon = icon_of(position.goal),
                  .color = position.goal == Goal::Protect ? kSky : kGold};
  for (const Creature& creature : siege.battle.creatures) {
    if (is_target(position, creature)) targets.tiles.push_back(creature.tile);
  }
  return targets;
}

Lines target_lines(const Position& position, const Siege& siege) {
  Lines lines;
  for (const Creature& creature : siege.battle.creatures) {
    if (!is_target(position, creature)) continue;
    lines.push_back(
        tr("Target: {name}, {place}.", {{"name", name_of(catalog_of(position)[creature.kind])},
                                        {"place", place_name(creature.tile)}}));
  }
  return lines;
}

}  // namespace molehold::field
