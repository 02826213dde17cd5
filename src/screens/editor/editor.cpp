#include "screens/editor/editor.hpp"

#include "core/run/trial_field.hpp"
#include "puzzles/position_check.hpp"
#include "puzzles/position_file.hpp"
#include "puzzles/staging.hpp"
#include "screens/list.hpp"

namespace molehold {
namespace {

constexpr int kEditorWorkInAFrame = 600;
constexpr float kPastTheOpening = 10;  // seconds, in which a field would name its region

Position first_position() {
  Position position = blank_position();
  position.goal = Goal::Clear;
  position.hero.knocks = 1;
  position.creatures.push_back({.kind = plainest_kind(catalog_of(position)), .tile = {1, 2}});
  return position;
}

Tile tile_under(Vec point, Rect tiles) {
  if (!tiles.contains(point)) return {kUnplaced, kUnplaced};
  return {static_cast<int>((point.y - tiles.y) / tiles.h * kLanes),
          static_cast<int>((point.x - tiles.x) / tiles.w * kColumns)};
}

}  // namespace

PositionEditor::PositionEditor(Model& model, Position position)
    : navigation_(model.navigation),
      effects_(model.effects),
      questions_(model.questions),
      devices_(model.devices),
      settings_(model.settings),
      position_(std::move(position)),
      kept_link_(write_position_link(position_)),
      staged_(start_game(position_).run, catalog_of(position_)),
      panel_(model.forms) {
  if (!position_.creatures.empty()) picked_ = position_.creatures.front().tile;
  restage();
  tick({});
}

void PositionEditor::restage() {
  if (std::string link = write_position_link(position_); link != link_) {
    link_ = std::move(link);
    const Catalog& catalog = catalog_of(position_);
    staged_ = field::Playback(start_game(position_).run, catalog);
    staged_.advance(kPastTheOpening);
    dangers_ = field::sum_up(find_marks(staged_.shown(), catalog));
    fault_ = fault_in(position_);
    solver_.reset();
    if (fault_.empty()) solver_.emplace(position_);
  }
  make_form();
}

void PositionEditor::make_form() {
  ++revision_;
  PositionForm form(position_, staged_.shown());
  form.add({.kind = FormRow::Kind::Tabs,
            .id = "page",
            .value = static_cast<int>(page_),
            .options = {tr("Tile"), tr("Hero"), tr_in("of a hero", "Build"), tr("Goal")}},
           [this](int page) { page_ = static_cast<Page>(page); });
  switch (page_) {
    case Page::Tile: add_tile_page(form, picked_); break;
    case Page::Hero: add_hero_page(form); break;
    case Page::Build: add_build_page(form); break;
    case Page::Goal: add_goal_page(form); break;
  }
  setters_ = std::move(form.setters);
  panel_.set_rows(std::move(form.rows));
}

void PositionEditor::pick_tile(int index, const Gesture& gesture) {
  // A number that is being typed belongs to the tile that is being left.
  tick({});
  picked_ = tile_at(index);
  page_ = Page::Tile;
  if (!gesture.by_pointer && gesture.device == Device::Keyboard) panel_.take_keyboard();
  make_form();
}

void PositionEditor::pick_lane(int lane) {
  tick({});
  position_.hero.lane = lane;
  page_ = Page::Hero;
  restage();
}

void PositionEditor::drag(const Gesture& gesture) {
  const Tile from = tile_under(gesture.origin, gesture.box);
  const Tile to = tile_under(gesture.at, gesture.box);
  dragged_to_.reset();
  if (to.on_field() && staged_.shown().battle.creature_on(from) != nullptr) dragged_to_ = to;
}

void PositionEditor::drop(const Gesture& gesture) {
  tick({});
  drag(gesture);
  if (!dragged_to_) return;
  const Tile from = tile_under(gesture.origin, gesture.box);
  const Tile to = *dragged_to_;
  dragged_to_.reset();
  for (PlacedCreature& each : position_.creatures) {
    if (each.tile == from || each.tile == to) each.tile = each.tile == from ? to : from;
  }
  picked_ = to;
  page_ = Page::Tile;
  restage();
}

void PositionEditor::play() { navigation_.open(PuzzleScreen{Puzzle{.position = position_}}); }

TextFile PositionEditor::file() const {
  return {"molehold-position.json", write_json(write_position(position_), Layout::Indented)};
}

void PositionEditor::copy_link() {
  kept_link_ = link_;
  effects_.add(effect::Share{{goal_text(position_), link_, file(), true}});
}

void PositionEditor::save_file() {
  kept_link_ = link_;
  effects_.add(effect::GiveFile{file()});
}

void PositionEditor::leave() {
  if (link_ == kept_link_) return navigation_.back();
  questions_.ask(
      {tr("Leave the editor?"),
       tr("Your changes will be lost, since you have not copied their link or saved them."),
       tr("Leave"), [&navigation = navigation_] { navigation.back(); }});
}

void PositionEditor::tick(Tick tick) {
  if (solver_) solver_->step(kEditorWorkInAFrame);
  const ui::Viewport viewport = ui::measure(devices_.environment(), settings_);
  const Rect box = lay_out_editor(viewport).form;
  panel_.place(box, viewport);
  if (box.w <= 0) return;
  for (auto edit = panel_.run(tick.seconds); edit; edit = panel_.run(0)) {
    setters_[static_cast<std::size_t>(edit->row)](edit->value);
    restage();
  }
}

bool PositionEditor::take_input(const InputEvent& event) { return panel_.take_input(event); }

void PositionEditor::add_state(Json& state) const {
  state.set("editor", Json::object({{"link", link_},
                                    {"fault", fault_},
                                    {"solutions", solver_ ? solver_->found().count : 0},
                                    {"searched", solver_ && solver_->found().complete},
                                    {"widgets", panel_.widgets()}}));
}

ScreenPtr EditorScreen::make(Model& model) const {
  return std::make_unique<PositionEditor>(model, position ? *position : first_position());
}

}  // namespace molehold
