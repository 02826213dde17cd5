#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "app/output/effects.hpp"
#include "core/run/run.hpp"
#include "platform/input.hpp"
#include "save/json/json.hpp"

namespace molehold {

// The time since the last frame.
struct Tick {
  float seconds = 0;             // for animation
  std::int64_t play_micros = 0;  // for a game's clock: 0 while a question waits for its answer
};

// What is heard behind the open screens.
struct Mood {
  std::optional<Music> music = Music::Menu;
  bool hushed = false;
};

// What several screens have in common, such as the field. Its methods can be actions too.
class ScreenPart {};

// One screen: its state, the methods that change it, and a view of it. The view names those
// methods as the actions of its controls, and being const it can never call them.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  // ---- Update

  // Time has passed while it is on top.
  virtual void tick(Tick /*tick*/) {}
  // It is on top again: a screen that was opened over it has closed.
  virtual void uncover() {}
  // The language has changed, so any words that it keeps must be found again.
  virtual void reword() {}
  // The player has looked away, so whatever runs against the clock must pause.
  virtual void interrupt() {}
  // Input before it is routed, for widgets that are not the kit's. True keeps it from the kit.
  virtual bool take_input(const InputEvent& /*event*/) { return false; }

  // The part that it shares with other screens, if it has one.
  virtual ScreenPart* part() { return nullptr; }

  // ---- View

  // Lays the screen out and draws it. It may be skipped, or run twice.
  virtual void view() const = 0;
  // The name that `molehold.state().screen` gives.
  [[nodiscard]] virtual std::string_view key() const = 0;
  // Adds to `molehold.state()`. Where a name is already there, this value wins.
  virtual void add_state(Json& /*state*/) const {}
  // `mood` is that of the screens beneath.
  virtual void set_mood(Mood& /*mood*/) const {}
  [[nodiscard]] virtual bool is_still() const { return false; }
  [[nodiscard]] virtual bool is_paused() const { return false; }

  // The phase of the run that it stands for. It gives way to another when the run moves on.
  [[nodiscard]] virtual std::optional<Phase> run_phase() const { return std::nullopt; }
  // While true it does not give way yet: a last blow is playing out.
  [[nodiscard]] virtual bool lingers() const { return false; }
};

// Its whole view is kept from frame to frame. Time and hovers may change only what it draws through
// ui::moving, or while it calls ui::keep_moving.
class StillScreen : public Screen {
 public:
  [[nodiscard]] bool is_still() const final { return true; }
};

using ScreenPtr = std::unique_ptr<Screen>;

}  // namespace molehold
