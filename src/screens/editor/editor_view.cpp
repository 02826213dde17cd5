#include "screens/editor/editor.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"
#include "views/field/picture.hpp"
#include "views/records/goals.hpp"

namespace molehold {
namespace {

std::string tile_label(const Siege& siege, Tile tile, const Catalog& catalog) {
  const Creature* creature = siege.battle.creature_on(tile);
  const std::string place = place_name(tile);
  if (creature == nullptr) return tr("Nobody, {place}", {{"place", place}});
  return tr("{name}, {place}", {{"name", name_of(catalog[creature->kind])}, {"place", place}});
}

}  // namespace

EditorLayout lay_out_editor(const ui::Viewport& viewport) {
  Rect area = viewport.safe_area();
  EditorLayout layout;
  if (viewport.shape() == ui::Shape::Desktop) {
    layout.form = area.cut_right(limit(area.w * 0.28F, 290, 380), ui::kGap);
  } else if (viewport.shape() == ui::Shape::Tablet) {
    layout.form = area.cut_bottom(area.h * 0.4F, ui::kGap);
  }
  layout.header = area.cut_top(56);
  layout.buttons = area.cut_bottom(52, ui::kGap);
  layout.finding = area.cut_bottom(viewport.shape() == ui::Shape::Phone ? 150 : 84, ui::kGap);
  layout.field = area;
  return layout;
}

std::string PositionEditor::finding() const {
  if (!solver_) return tr("It cannot be played yet: {cause}.", {{"cause", fault_}});
  const int count = solver_->found().count;
  if (!solver_->done()) {
    return tr_n("Searching: {count} solution so far.", "Searching: {count} solutions so far.",
                count);
  }
  if (!solver_->found().complete) {
    return tr_n("There are too many lines to try them all. It has at least {count} solution.",
                "There are too many lines to try them all. It has at least {count} solutions.",
                count);
  }
  if (count == 0) return tr("It has no solution.");
  return count == 1 ? tr("It has exactly one solution.")
                    : tr_n("It has {count} solution.", "It has {count} solutions.", count);
}

void PositionEditor::show_field(Rect room) const {
  // The hero's feet and the plates reach past the last lane.
  room.cut_bottom(10);
  const field::Board board = field::fit_board(room, false);
  const Siege& siege = staged_.shown();
  field::Targets targets{.icon = icon_of(position_.goal),
                         .color = position_.goal == Goal::Protect ? palette::kSky : palette::kGold};
  for (const PlacedCreature& each : position_.creatures) {
    if (each.target) targets.tiles.push_back(each.tile);
  }
  field::draw_picture(board, staged_, {.dangers = &dangers_, .targets = targets});
  const ui::Kept kept("tiles", stamp_of(dragged_to_.value_or(Tile{kUnplaced, kUnplaced})));
  if (kept.is_shown()) return;
  for (int lane = 0; lane < kLanes; ++lane) {
    ui::control("hero-" + std::to_string(lane),
                tr("Put the hero in lane {lane}", {{"lane", lane + 1}}), board.post(lane),
                on<&PositionEditor::pick_lane>(lane));
  }
  for (int index = 0; index < kTiles; ++index) {
    const Tile tile = tile_at(index);
    const bool is_picked = tile == picked_ && page_ == Page::Tile;
    const ui::Control control = ui::control(
        concat("tile-", tile.lane, "-", tile.column), tile_label(siege, tile, staged_.catalog()),
        board.tile(tile), on<&PositionEditor::pick_tile>(index),
        {.selected = is_picked, .preferred = is_picked, .radius = 8});
    const Color color = is_picked ? palette::kGold : palette::kCream.faded(0.6F * control.glow);
    draw::outline(board.tile(tile).inset(1), color, 8, 3);
  }
  if (dragged_to_) draw::fill(board.tile(*dragged_to_).inset(2), palette::kGold.faded(0.4F), 8);
  ui::area(board.tiles, {.on_drag = on<&PositionEditor::drag>(),
                         .on_drop = on<&PositionEditor::drop>(),
                         .on_drag_cancelled = on<&PositionEditor::cancel_drag>()});
}

void PositionEditor::show_finding(Rect box) const {
  const bool is_unique = solver_ && solver_->found().complete && solver_->found().count == 1;
  ui::panel(box);
  box = box.inset(14, 6);
  if (solver_) {
    ui::label(box.cut_top(box.h * 0.45F), goal_text(position_),
              {.size = kLargeText, .align = Align::Centre, .bold = true});
  }
  const Color color = is_unique ? palette::kLeaf : palette::kCream;
  ui::label(box, finding(), {.color = solver_ ? color : palette::kRose, .align = Align::Centre});
}

void PositionEditor::view() const {
  ui::allow_keeping(stamp_of(revision_));
  const EditorLayout layout =
      ui::remembered("editor layout", 0, [] { return lay_out_editor(ui::viewport()); });
  const bool has_room = layout.form.w > 0;
  if (has_room) show_field(layout.field);
  show_surround(layout);
  if (!has_room) return;
  panel_.view();
  if (panel_.has_keyboard() && ui::device() == Device::Keyboard) {
    draw::outline(layout.form, palette::kGold, 14, 2);
  }
}

void PositionEditor::show_surround(EditorLayout layout) const {
  const bool is_searching = solver_ && !solver_->done();
  if (is_searching) ui::keep_moving();
  const ui::Kept kept("surround", stamp_of(is_searching, solver_ ? solver_->found().count : 0));
  if (kept.is_shown()) return;
  if (layout.form.w <= 0) {
    ui::backdrop();
    ui::label(layout.field.inset(12),
              tr("The editor is for a larger window, with a mouse and keyboard. What it makes "
                 "plays on every device."),
              {.align = Align::Centre, .outlined = true});
  }
  const float side = ui::compact() ? ui::kTarget : 52;
  const Rect corner = Rect(layout.header).cut_top(side).cut_right(side);
  ui::header(layout.header, tr("Position editor"), on<&PositionEditor::leave>());
  ui::icon_button("open-file", tr("Open a position’s file"), corner,
                  on<&PositionEditor::open_file>(), {.icon = "icons/open-folder"});
  show_finding(layout.finding);

  const bool is_sound = fault_.empty();
  const std::string why_not = is_sound ? "" : finding();
  const auto slot = [&](int place) { return layout.buttons.column(place, 3, ui::kGap); };
  ui::button("save-file", tr("Save file"), slot(0), on<&PositionEditor::save_file>(),
             {.enabled = is_sound, .hint = why_not});
  ui::button("copy-link", tr("Copy link"), slot(1), on<&PositionEditor::copy_link>(),
             {.enabled = is_sound, .hint = why_not});
  ui::button("play", tr("Play"), slot(2), on<&PositionEditor::play>(),
             {.tone = ui::Tone::Primary, .enabled = is_sound, .hint = why_not});
}

}  // namespace molehold
