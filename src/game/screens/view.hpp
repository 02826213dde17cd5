#pragma once

#include <memory>

namespace molehold {

class App;
class Report;

// What a screen shows, and remembers while it is open. It is made when the screen is entered and
// lives on beneath any screen opened over it. Screens that name the same maker in screens.cpp share
// one view, for as long as the player goes straight from one to another.
class View {
 public:
  View() = default;
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  virtual ~View() = default;

  // Draws the screen and acts on its controls. It may change the app's screen at any point.
  virtual void frame(App& app) = 0;

  // Adds to `molehold.state()`. Where a name is already there, this value wins.
  virtual void report(const App& /*app*/, Report& /*state*/) const {}

  // While true, this view stays although the run has moved on: to let a last blow play out.
  [[nodiscard]] virtual bool lingers() const { return false; }
};

using ViewMaker = std::unique_ptr<View> (*)(App& app);

}  // namespace molehold
