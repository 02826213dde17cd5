#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "ui/kept.hpp"
#include "ui/motion.hpp"
#include "ui/state/layout.hpp"
#include "ui/state/viewport.hpp"

// What a view is made with. These calls only add to the layout and the picture: they read where the
// pointer and the focus are, and change nothing. Strings are copied, so temporaries are safe.
namespace molehold::ui {

// ---- The window

inline constexpr float kTarget = 44;  // the least width and height of a control

const Viewport& viewport();
Shape shape();
inline bool upright() { return shape() == Shape::Phone || shape() == Shape::Tablet; }
inline bool compact() { return shape() == Shape::Phone || shape() == Shape::Strip; }

// All of it, for backdrops.
Rect window();
// Clear of notches and a margin, for controls and text.
Rect safe_area();

// While this lives, the safe area is at most this room.
class Narrowed {
 public:
  explicit Narrowed(Rect room);
  ~Narrowed();
  Narrowed(const Narrowed&) = delete;
  Narrowed& operator=(const Narrowed&) = delete;

 private:
  Rect whole_;
};

// Asks the notes that float over this layer not to hide the box: the more so, the greater the
// weight.
void keep_clear(Rect box, float weight = 1);
// The same for the middle of each control so far, which is where a program presses it.
void keep_middles_clear();
// How much of those a note in this place would hide.
float harm_of(Rect note);
// Moves a note to where in the room it hides the least of those, and no farther than it must.
Rect clearest_place(Rect room, Rect wanted);

// ---- Devices

// The one last used.
Device device();
// Where the mouse is, while it is the device in use.
std::optional<Vec> mouse();
bool is_mouse_in(Rect box);
// Where the gamepad's stick or pad points: −1, 0 or 1 on each axis.
Vec stick();
// See Devices.
std::string prompt(Hotkey hotkey);
std::string key_label(KeyCode key);

// ---- Time, in seconds

// Since this screen appeared.
float age();
// The same, but it stops at so many seconds. From then on, a part that reads it can be kept.
float age_until(float seconds);
// For idle motion. It stands still under reduced motion.
float ambient_time();
// Asks for the next frame at the full rate. Without it a still screen is drawn far less often.
void keep_moving();
// Follows `target` smoothly, starting there. For bars and highlights that should not jump.
float eased(std::string_view id, float target, float rate = 14);
// The same for a number that is written out. It ends on `target` itself, however large that is.
int counted(std::string_view id, int target, float rate);

bool reduced_motion();
// A camera shake's offset at this age. It obeys the settings, and ends at rest.
Vec shake(float age, float strength);

// ---- Controls

struct ControlOptions {
  bool enabled = true;
  std::string_view hint{};  // the tooltip; on a disabled control, say why
  Hotkey hotkey = Hotkey::None;
  bool selected = false;   // the chosen one of a set, or a switch that is on
  bool preferred = false;  // has the focus when the screen or dialog opens
  bool focusable = true;   // by arrow keys and gamepad
  bool spends = false;     // something of the player's, so a double click presses it once
  bool silent = false;     // makes no click
  bool pointable = true;   // false leaves the pointer to what lies beneath
  float radius = 14;       // of the focus ring
  Action on_focus{};
  Action on_highlight{};
  Action on_unhighlight{};
};

// How to draw a control just now.
struct Control {
  bool held = false;         // a pointer is down on it
  bool highlighted = false;  // under the mouse, long-pressed, or in focus by keys or gamepad
  bool focused = false;      // Confirm would press it; the focus follows the mouse and taps
  float glow = 0;            // `highlighted`, eased from 0 to 1
};

// Everything pressable goes through here, and draws itself. The layout's list of these feeds the
// focus, the tooltips, `molehold.controls()` and the page's accessible buttons. The id is stable
// and unique on its screen; the label is what a screen reader says. Of two that overlap, the later
// takes the pointer.
Control control(std::string_view id, std::string_view label, Rect box, Action action,
                const ControlOptions& options = {});
// For a key or a pad's button that has no control. The first to name a hotkey gets it, and what
// nothing names goes on to move the focus or press the focused control.
void hotkey(Hotkey hotkey, Action action);
// For any key that can be bound, which is the gesture's `key`.
void any_key(Action action);
// A part of the screen that answers the pointer, and is no control.
void area(Rect box, const AreaActions& actions);
// While a pointer is in use the focus waits here, so that Enter never presses what it passed over.
void rest_focus_on(std::string_view id);
// A key that is pressed again and again goes on through this screen, as through the opening menus.
void allow_hurrying();
// What the browser's Back does. It presses the Pause hotkey or else the Back one, unless this says
// otherwise: it must never resume a game, or skip ahead.
void back_leads_to(Action action);
// Shows `words` while the box is pointed at or touched. It is no control, so may be of any size.
void tooltip(Rect box, std::string_view words);
// All that follows is a modal layer: what came before takes no input. See also ui::dialog.
void begin_layer(std::string_view id);

// ---- Words

// The heading that a screen reader finds. `header` gives it its title.
void name_screen(std::string_view words);
// Adds a line to what a screen reader finds on this screen, in reading order.
void describe(std::string_view words);

}  // namespace molehold::ui
