#pragma once

#include <optional>
#include <vector>

#include "app/output/forms.hpp"
#include "save/json/json.hpp"
#include "ui/state/viewport.hpp"

namespace molehold {

// A panel of Dear ImGui's widgets on a screen. Input is kept until the next tick, when the widgets
// run, and the view draws what they last drew. They stop running once they are left alone.
class FormPanel {
 public:
  struct Edit {
    int row = 0;
    int value = 0;
  };

  explicit FormPanel(Forms& forms) : forms_(forms) {}

  void set_rows(std::vector<FormRow> rows);
  void place(Rect box, const ui::Viewport& viewport);
  void take_keyboard() { form_.has_keyboard = true; }
  // Returns whether the rest of the screen must not have it.
  bool take_input(const InputEvent& event);
  // It stops at an edit. Set the rows that follow from that, and run it again.
  std::optional<Edit> run(float seconds);

  void view() const;
  [[nodiscard]] bool has_keyboard() const { return form_.has_keyboard; }
  // Each widget on show, with its place in CSS pixels.
  [[nodiscard]] Json widgets() const;

 private:
  bool take_key(const InputEvent& event);

  Forms& forms_;
  FormRequest form_;
  std::optional<FormReply> reply_;
  float scale_ = 1;
  std::uint64_t place_stamp_ = 0;
  float seconds_alone_ = 0;
  bool is_held_ = false;
  unsigned runs_ = 0;
};

}  // namespace molehold
