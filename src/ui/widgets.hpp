#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/art.hpp"
#include "draw/proof.hpp"
#include "draw/shapes.hpp"
#include "draw/text.hpp"
#include "ui/ui.hpp"

namespace molehold::ui {

// ---- Surfaces

// Night blue with an ink edge. Write on it in cream.
void panel(Rect box);
// A darker hollow within a panel or card.
void well(Rect box, float radius = 10);
// A bar filled to `share`, with optional words on it.
void bar(Rect box, float share, Color color, std::string_view words = {});
// A small pill of ink text, placed against the point by `align`. Returns its box.
Rect badge(Vec point, std::string_view words, Color color, Align align = Align::Centre);
// The key or button for a hotkey, centred on the point. Nothing on touch.
void key_cap(Vec centre, Hotkey hotkey);

// Draws text and describes it to the screen reader.
Rect label(Rect box, std::string_view words, const TextStyle& style = {});
void heading(Rect box, std::string_view words, Align align = Align::Centre);

// ---- Buttons

enum class Tone : std::uint8_t { Plain, Primary, Danger };

struct ButtonOptions {
  Tone tone = Tone::Plain;
  std::string_view icon{};    // any art; those of "icons/" take the text's colour
  std::string_view detail{};  // a second, smaller line
  bool enabled = true;
  std::string_view hint{};  // the tooltip; on a disabled button, say why
  Hotkey hotkey = Hotkey::None;
  bool selected = false;
  bool preferred = false;
  bool focusable = true;
  bool spends = false;  // see ControlOptions
  bool tooltip = true;  // whether an icon button without a hint shows its label as one
};

// Where the words would not fit beside the icon, it leaves the icon out.
Control button(std::string_view id, std::string_view label, Rect box, Action action,
               const ButtonOptions& options = {});
// Shows only the icon; the label is its tooltip.
Control icon_button(std::string_view id, std::string_view label, Rect box, Action action,
                    const ButtonOptions& options);
// The narrowest button that shows these words whole, with some air round them.
float button_width(std::string_view label, std::string_view detail = {});
// Places for a row of buttons. They are equal, but for those whose labels need more.
std::vector<Rect> button_row(Rect box, std::span<const std::string> labels, float gap);
// A pressable panel, gold-edged when selected. Draw its contents after it.
Control card(std::string_view id, std::string_view label, Rect box, Action action,
             const ControlOptions& options = {});

// ---- Values. Each adds the new value to its action's arguments.

// The controls are ID-0, ID-1 and so on, in two rows if the box has room for two. PreviousPage and
// NextPage also turn them. If they have icons, narrow ones show only those.
void tabs(std::string_view id, Rect box, std::span<const std::string> names, int chosen,
          Action choose, std::span<const std::string_view> icons = {});
void toggle(std::string_view id, std::string_view label, Rect box, bool is_on, Action set);
// A labelled row with the controls ID-less and ID-more, which move `value` from 0 to `last`.
void stepper(std::string_view id, std::string_view label, Rect box, int value, int last,
             std::string_view shown, Action set);
// One line of any script. On the web it is a real input element. The new text is the gesture's.
void text_field(std::string_view id, std::string_view label, Rect box, std::string_view text,
                Action set);

// ---- Pages

// Covers the window with a full scene under a veil of ink.
void backdrop(std::string_view scene = "scenes/camp", float veil = 0.45F);
// These two move without spoiling a part that is kept. `phase` puts a figure out of step, in
// seconds.
void fireflies(Rect box, int count);
void idle_figure(std::string_view art, Rect box, float phase = 0);
// Cuts a title and the control "back" off the top of `area`.
void header(Rect& area, std::string_view title, Action back);
// Dims all before it, and opens a modal panel whose inside is at most this large. Returns that.
Rect dialog(std::string_view id, std::string_view title, float width, float height);

// Draws ID-previous, "2 / 5" and ID-next, unless all fits on one page.
void pager(std::string_view id, Rect box, int page, int pages, Action turn_to);

// While this lives, what is drawn scrolls within the box: by wheel, drag, keys, stick and focus.
// Lay things out in content(). Its place is forgotten when the id changes or the screen is left.
class Scroll {
 public:
  Scroll(std::string_view id, Rect box, float content_height);
  ~Scroll();
  Scroll(const Scroll&) = delete;
  Scroll& operator=(const Scroll&) = delete;

  static constexpr float kBarWidth =
      Scroller::kBarWidth;  // content() is always this much narrower than the box

  [[nodiscard]] Rect content() const { return content_; }
  [[nodiscard]] bool shows(Rect part) const { return box_.overlap(part).h > 0; }

 private:
  Rect box_;
  Rect content_;
  std::optional<draw::Clip> clip_;
};

}  // namespace molehold::ui
