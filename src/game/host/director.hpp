#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "game/screens/overlays.hpp"
#include "game/screens/view.hpp"

namespace molehold {

// Keeps a view for each of the app's open screens, and runs the one on top.
class Director {
 public:
  // Runs the screen for each waiting input, and then for the time that has passed.
  void frame(App& app, std::int64_t elapsed_micros);

  // The screen that is shown. It trails the app's while a view lingers.
  [[nodiscard]] Screen screen() const;
  void report(const App& app, Report& state) const;

 private:
  struct Shown {
    Stay stay;
    std::unique_ptr<View> view;
  };

  void settle(App& app, std::int64_t elapsed_micros);
  bool pass(App& app, std::int64_t elapsed_micros);
  bool follow(App& app);

  std::vector<Shown> shown_;
  Notices notices_;
  bool fade_in_ = false;
};

}  // namespace molehold
