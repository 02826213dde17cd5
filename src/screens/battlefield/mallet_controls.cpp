#include "screens/battlefield/mallet_controls.hpp"

#include <ranges>
#include <vector>

#include "core/siege/mallet.hpp"
#include "i18n/tr.hpp"
#include "text/field.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"
#include "views/field/mallet.hpp"

namespace molehold::field {
namespace {

using namespace palette;

// A control of either step.
struct MalletChoice {
  std::string id;
  std::string label;
  Tile tile;
  Action action;
  std::string refusal{};
  Action on_highlight{};

  [[nodiscard]] ui::ControlOptions options() const {
    return {.enabled = refusal.empty(),
            .hint = refusal,
            .silent = refusal.empty(),
            .radius = 10,
            .on_highlight = on_highlight,
            .on_unhighlight = on_highlight ? on<&Battlefield::point_nowhere>() : Action{}};
  }
};

std::string direction_id(Direction direction) { return concat("knock-", key_of(direction)); }

// Nearest to the wall first.
std::vector<MalletChoice> creature_choices(const Battlefield& screen) {
  const Siege& run = screen.run();
  const Catalog& catalog = screen.catalog();
  std::vector<MalletChoice> choices;
  for (int index = 0; index < kTiles; ++index) {
    const Creature* creature = run.battle.creature_on(tile_at(index));
    if (creature == nullptr) continue;
    // TRANSLATORS: A creature to knock. {place} is such as "lane 2, column 3".
    const std::string label = tr("{name}, {place}", {{"name", name_of(catalog[creature->kind])},
                                                     {"place", place_name(creature->tile)}});
    choices.push_back({target_id(creature->serial), label, creature->tile,
                       on<&Battlefield::choose_target>(creature->serial),
                       describe(check_knock_target(run, creature->tile, catalog))});
  }
  return choices;
}

std::vector<MalletChoice> choices_of(const Battlefield& screen) {
  if (screen.mallet().step() == MalletStep::Creature) return creature_choices(screen);
  std::vector<MalletChoice> choices;
  for (const Direction direction : all_values<Direction>()) {
    const KnockPreview* option = screen.mallet().option(direction);
    if (option == nullptr) continue;
    choices.push_back({.id = direction_id(direction),
                       .label = join_sentences({option->title, option->words}),
                       .tile = option->knock.to(),
                       .action = on<&Battlefield::knock_towards>(direction),
                       .on_highlight = on<&Battlefield::point_towards>(direction)});
  }
  return choices;
}

// Each choice's tile. Where tiles are too short for a finger, those of a lane push each other
// apart.
std::vector<Rect> boxes_of(const std::vector<MalletChoice>& choices, const Board& board) {
  // Along the lane, from the wall.
  const auto reach_of = [&](Vec point) { return board.upright ? -point.y : point.x; };
  const Rect first = board.tile(Tile{});
  const float length = greater(board.upright ? first.h : first.w, ui::kTarget);
  std::vector<Rect> boxes(choices.size());
  for (int lane = 0; lane < kLanes; ++lane) {
    const Rect room = board.lane(lane).overlap(ui::safe_area());
    std::vector<std::pair<std::size_t, float>> places;
    float least = reach_of(room.at(0, 1)) + length / 2;
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (choices[i].tile.lane != lane) continue;
      places.emplace_back(i, greater(least, reach_of(board.tile(choices[i].tile).centre())));
      least = places.back().second + length;
    }
    float most = reach_of(room.at(1, 0)) - length / 2;
    for (const auto& [choice, wanted] : std::views::reverse(places)) {
      const float reach = lesser(most, wanted);
      boxes[choice] = board.upright ? Rect{room.x, -reach - length / 2, room.w, length}
                                    : Rect{reach - length / 2, room.y, length, room.h};
      most = reach - length;
    }
  }
  return boxes;
}

Hotkey arrow_for(Direction direction, bool upright) {
  const Vec way = way_of(direction, upright);
  if (way.x != 0) return way.x < 0 ? Hotkey::Left : Hotkey::Right;
  return way.y < 0 ? Hotkey::Up : Hotkey::Down;
}

}  // namespace

std::string target_id(int serial) { return concat("target-", serial); }

std::string first_target_id(const Battlefield& screen) {
  const std::optional<Knock> suggested = screen.suggested_knock();
  for (const MalletChoice& choice : creature_choices(screen)) {
    if (suggested ? choice.tile == suggested->tile : choice.refusal.empty()) return choice.id;
  }
  return "mallet";
}

std::string first_direction_id(const Battlefield& screen) {
  std::string id;
  for (const Direction direction : all_values<Direction>()) {
    const KnockPreview* option = screen.mallet().option(direction);
    if (option == nullptr) continue;
    id = direction_id(direction);
    if (option->knock == screen.suggested_knock()) break;
  }
  return id;
}

void add_drag_areas(const Battlefield& screen, const Board& board) {
  const auto add = [&](Rect box, int serial) {
    ui::area(box, {.on_drag = on<&Battlefield::drag>(serial, board.upright),
                   .on_drop = on<&Battlefield::drop>(board.upright),
                   .on_drag_cancelled = on<&Battlefield::end_drag>()});
  };
  for (int lane = 0; lane < kLanes; ++lane) add(board.lane(lane), 0);
  const Battle& battle = screen.field().battle;
  // On an upright field a figure's head rises into the tile behind it.
  if (board.upright) {
    for (const Creature& creature : battle.creatures) {
      const Rect tile = board.tile(creature.tile);
      add(tile.moved(0, -tile.h * 0.4F), creature.serial);
    }
  }
  for (const Creature& creature : battle.creatures) add(board.tile(creature.tile), creature.serial);
}

void show_mallet_step(const Battlefield& screen, const Board& board) {
  const ui::Kept kept("mallet step");
  if (kept.is_shown()) return;
  const bool picks_creature = screen.mallet().step() == MalletStep::Creature;
  ui::area(board.tiles, {.on_tap = on<&Battlefield::step_back>()});
  const std::vector<MalletChoice> choices = choices_of(screen);
  const std::vector<Rect> boxes = boxes_of(choices, board);
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const MalletChoice& choice = choices[i];
    ui::keep_clear(boxes[i], 10);
    const ui::Control control =
        ui::control(choice.id, choice.label, boxes[i], choice.action, choice.options());
    if (!picks_creature || !choice.refusal.empty()) continue;
    const Rect frame = board.tile(choice.tile).inset(2);
    draw::fill(frame, kGold.faded(0.1F + 0.12F * control.glow), 10);
    draw::outline(frame, kGold, 10, 2.5F);
    if (!control.highlighted) continue;
    const draw::Passing passing;
    ui::moving([feet = board.feet(spot_of(choice.tile)), size = board.figure] {
      draw_raised_mallet(feet, size, {});
    });
  }
  if (picks_creature) return;
  for (const Direction direction : all_values<Direction>()) {
    ui::hotkey(arrow_for(direction, board.upright), on<&Battlefield::knock_towards>(direction));
  }
}

void list_mallet_step(const Battlefield& screen, Rect box) {
  constexpr float kPadding = 10;
  const std::vector<MalletChoice> choices = choices_of(screen);
  TextStyle style{.size = ui::compact() ? kSmallText : kBodyText};
  const float width = box.w - ui::Scroll::kBarWidth - 2 * kPadding;
  const auto height_of = [&](const MalletChoice& choice) {
    return greater(ui::kTarget, draw::text_height(choice.label, width, style) + kPadding + 2);
  };
  float height = 0;
  for (const MalletChoice& choice : choices) height += height_of(choice) + 4;
  const ui::Scroll scroll(key_of(screen.mallet().step()), box, height);
  Rect rest = scroll.content();
  for (const MalletChoice& choice : choices) {
    const Rect row = rest.cut_top(height_of(choice), 4);
    ui::card(choice.id, choice.label, row, choice.action, choice.options());
    style.color = choice.refusal.empty() ? kCream : kMist;
    draw::text(row.inset(kPadding, 0), choice.label, style);
  }
}

void show_knock_confirmation(const Battlefield& screen, const Board& board) {
  const ui::Kept kept("knock confirmation");
  if (kept.is_shown()) return;
  const bool is_fatal = screen.field().has_fallen();
  const Rect box = board.tiles.middle(300, 56);
  draw::allow_covering(box);
  ui::keep_clear(box, 30);
  ui::button("confirm-knock", is_fatal ? tr("Knock, and fall") : tr("Finish the wave"), box,
             on<&Battlefield::confirm_knock>(),
             {.tone = is_fatal ? ui::Tone::Danger : ui::Tone::Primary,
              .icon = is_fatal ? "props/skull" : "icons/check",
              .preferred = true,
              .spends = true});
}

}  // namespace molehold::field
