#include "screens/editor/form_panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "draw/font.hpp"
#include "draw/form_picture.hpp"
#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "text/utf8.hpp"
#include "ui/widgets.hpp"

namespace molehold {
namespace {

constexpr float kFormText = 16;

// By FormKey.
constexpr std::array<KeyCode, 8> kFormKeys{82, 81, 80, 79, 40, 44, 41, 42};
constexpr KeyCode kNumberPadEnter = 88;
// Of the top row and of the number pad. Each goes on from 1 to 9, and then 0.
constexpr std::array<KeyCode, 2> kFirstDigitKeys{30, 89};

void add_letters_of(std::string_view words, std::vector<FormLetter>& letters) {
  while (!words.empty()) {
    const std::string_view from = words;
    const unsigned code = cut_code_point(words);
    if (std::ranges::count(letters, code, &FormLetter::code) > 0) continue;
    letters.push_back({code, draw::line_width(from.substr(0, from.size() - words.size()), false)});
  }
}

std::string value_text(const FormRow& row) {
  if (row.options.empty()) return number_text(row.value);
  return row.options[static_cast<std::size_t>(row.value)];
}

void describe_row(const FormRow& row) {
  using enum FormRow::Kind;
  if (row.kind == Heading || row.kind == Note || (row.kind == Switch && row.value != 0)) {
    ui::describe(row.label);
  } else if ((row.kind == Choice || row.kind == Number) && !row.label.empty()) {
    ui::describe(tr("{name}: {value}", {{"name", row.label}, {"value", value_text(row)}}));
  }
}

}  // namespace

void FormPanel::set_rows(std::vector<FormRow> rows) {
  form_.rows = std::move(rows);
  seconds_alone_ = 0;
  add_letters_of("0123456789+-. ?", form_.letters);
  for (const FormRow& row : form_.rows) {
    add_letters_of(row.label, form_.letters);
    for (const std::string& option : row.options) add_letters_of(option, form_.letters);
  }
  if (reply_) reply_->places.clear();  // they name the old rows
}

void FormPanel::place(Rect box, const ui::Viewport& viewport) {
  scale_ = viewport.scale;
  form_.box = box;
  form_.window = {viewport.window.w, viewport.window.h};
  form_.pixels_to_a_unit = viewport.pixels.x / viewport.window.w;
  form_.text_size = kFormText * viewport.text_scale;
  const std::uint64_t stamp =
      stamp_of(box, form_.window, form_.pixels_to_a_unit, form_.text_size, form_.has_keyboard);
  if (std::exchange(place_stamp_, stamp) != stamp) seconds_alone_ = 0;
}

bool FormPanel::take_input(const InputEvent& event) {
  using Kind = InputEvent::Kind;
  if (!reply_) return false;
  const Vec at = event.at * (1 / scale_);
  const auto pass_on = [&](FormInput::Kind kind) { form_.inputs.push_back({kind, at}); };
  switch (event.kind) {
    case Kind::PointerMove: pass_on(FormInput::Kind::Move); break;
    case Kind::PointerDown:
      pass_on(FormInput::Kind::Down);
      is_held_ = true;
      form_.has_keyboard = form_.box.contains(at) || reply_->has_popup;
      return form_.has_keyboard;
    case Kind::PointerUp:
    case Kind::PointerCancel:
      pass_on(FormInput::Kind::Up);
      is_held_ = false;
      break;
    case Kind::Wheel: pass_on(FormInput::Kind::Wheel); break;
    case Kind::Key: return form_.has_keyboard && !event.modified && take_key(event);
    default: break;
  }
  return false;
}

bool FormPanel::take_key(const InputEvent& event) {
  for (const KeyCode first : kFirstDigitKeys) {
    if (event.code < first || event.code >= first + 10) continue;
    form_.inputs.push_back({FormInput::Kind::Letter, {}, '0' + (event.code - first + 1) % 10});
  }
  const KeyCode code =
      event.code == kNumberPadEnter ? kFormKeys[std::size_t(FormKey::Enter)] : event.code;
  const auto place = static_cast<int>(std::ranges::find(kFormKeys, code) - kFormKeys.begin());
  const bool is_busy = reply_ && (reply_->has_popup || reply_->is_typing);
  if (place == static_cast<int>(FormKey::Escape) && !is_busy) {
    form_.has_keyboard = false;
  } else if (place < std::ssize(kFormKeys)) {
    form_.inputs.push_back({FormInput::Kind::Key, {}, place});
  }
  return true;
}

std::optional<FormPanel::Edit> FormPanel::run(float seconds) {
  // Dear ImGui takes a few frames to settle. A held button repeats, and a caret blinks.
  constexpr float kSettlingSeconds = 1;
  if (!reply_ || reply_->is_typing || is_held_ || !form_.inputs.empty()) seconds_alone_ = 0;
  if (seconds_alone_ > kSettlingSeconds) return std::nullopt;
  seconds_alone_ += lesser(seconds, kSettlingSeconds / 8);
  ++runs_;
  form_.seconds = seconds;
  reply_ = forms_.run(form_);
  if (!reply_) return std::nullopt;
  form_.is_first = false;
  form_.inputs.erase(form_.inputs.begin(), form_.inputs.begin() + reply_->inputs_taken);
  if (reply_->edited_row < 0) return std::nullopt;
  return Edit{reply_->edited_row, reply_->value};
}

void FormPanel::view() const {
  if (!reply_) {
    ui::panel(form_.box);
    ui::label(form_.box.inset(16), tr("Fetching the editor…"), {.align = Align::Centre});
    return;
  }
  if (const ui::Kept kept("widgets", stamp_of(runs_)); !kept.is_shown()) {
    draw::form_picture(reply_->strokes, kFormText);
  }
  // The screen's stamp must change with the rows.
  const ui::Kept kept("rows");
  if (kept.is_shown()) return;
  for (const FormRow& row : form_.rows) describe_row(row);
}

Json FormPanel::widgets() const {
  Json list = Json::list();
  if (!reply_) return list;
  const auto pixels = [&](float units) { return static_cast<int>(std::round(units * scale_)); };
  for (const FormPlace& place : reply_->places) {
    const FormRow& row = form_.rows[static_cast<std::size_t>(place.row)];
    const bool is_option = place.option >= 0;
    list.push(Json::object({
        {"id", is_option ? row.id + "-" + std::to_string(place.option) : row.id},
        {"label", is_option ? row.options[static_cast<std::size_t>(place.option)] : row.label},
        {"x", pixels(place.box.x)},
        {"y", pixels(place.box.y)},
        {"width", pixels(place.box.w)},
        {"height", pixels(place.box.h)},
    }));
  }
  return list;
}

}  // namespace molehold
