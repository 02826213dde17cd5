#pragma once

#include <optional>

#include "app/field/playback.hpp"
#include "app/field/round_preview.hpp"
#include "app/model/model.hpp"
#include "app/navigation/action.hpp"
#include "puzzles/solver.hpp"
#include "screens/editor/form_panel.hpp"
#include "screens/editor/position_form.hpp"

namespace molehold {

struct EditorLayout {
  Rect header;
  Rect field;
  Rect finding;
  Rect buttons;
  Rect form;  // empty in a window that is too small to edit in
};
EditorLayout lay_out_editor(const ui::Viewport& viewport);

// Makes a position, and counts its solutions as it changes.
class PositionEditor : public Screen {
 public:
  PositionEditor(Model& model, Position position);

  void pick_tile(int index, const Gesture& gesture);
  void pick_lane(int lane);
  void drag(const Gesture& gesture);
  void cancel_drag() { dragged_to_.reset(); }
  // Moves the creature that was dragged, and trades places with any that is there.
  void drop(const Gesture& gesture);
  void play();
  void copy_link();
  void save_file();
  void open_file() { effects_.add(effect::AskForFile{}); }
  void leave();

  void tick(Tick tick) override;
  bool take_input(const InputEvent& event) override;

  void view() const override;
  [[nodiscard]] std::string_view key() const override { return "editor"; }
  void add_state(Json& state) const override;

 private:
  enum class Page : std::uint8_t { Tile, Hero, Build, Goal };

  // After any change to the position.
  void restage();
  void make_form();
  [[nodiscard]] TextFile file() const;
  [[nodiscard]] std::string finding() const;
  void show_field(Rect room) const;
  void show_finding(Rect box) const;
  // All but the field and the form.
  void show_surround(EditorLayout layout) const;

  Navigation& navigation_;
  Effects& effects_;
  Questions& questions_;
  const Devices& devices_;
  const Settings& settings_;

  Position position_;
  std::string link_;
  std::string kept_link_;  // as it was opened, or last copied or saved
  std::string fault_;
  field::Playback staged_;
  field::Dangers dangers_;
  std::optional<Solver> solver_;  // empty while there is a fault

  Page page_ = Page::Tile;
  Tile picked_{1, 2};
  std::optional<Tile> dragged_to_;
  int revision_ = 0;  // it rises with each change to the position, the page or the picked tile
  FormPanel panel_;
  std::vector<PositionForm::Setter> setters_;
};

}  // namespace molehold
