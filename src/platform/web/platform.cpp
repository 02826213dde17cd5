#include "platform/platform.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <utility>

#include "game/input/queue.hpp"
#include "platform/web/page.hpp"

namespace molehold::platform {
namespace {

std::unique_ptr<Program>& program() {
  static std::unique_ptr<Program> the_program;
  return the_program;
}

// Prompts ask for these in every frame, and a call to the page is slow.
std::vector<std::string>& key_labels() {
  static std::vector<std::string> by_key;
  return by_key;
}

template <input::Kind Kind>
void push_for_control(std::string id, std::string text) {
  input::push({.kind = Kind, .id = std::move(id), .text = std::move(text)});
}

void tick() {
  constexpr int kShortestSleep = 20;
  program()->tick();
  const int idle = program()->idle_milliseconds();
  if (idle < kShortestSleep) return;
  emscripten_pause_main_loop();
  page().call<void>("wakeIn", idle);
}

}  // namespace

EMSCRIPTEN_BINDINGS(platform) {
  using emscripten::function;
  function("state", +[] { return program()->state(); });
  function("controls", +[] { return program()->controls(); });
  function("environmentChanged", +[] { program()->environment_changed(); });
  function("layoutChanged", +[] { key_labels().clear(); });
  function("interrupt", +[] { program()->interrupt(); });
  function("wake", &emscripten_resume_main_loop);
  function("pictureLost", +[] { program()->picture_lost(); });
  function("pictureRestored", +[] { program()->picture_restored(); });
  function("activate", &push_for_control<input::Kind::Activate>);
  function("focus", &push_for_control<input::Kind::Focus>);
  function("setText", &push_for_control<input::Kind::SetText>);
}

int run(std::unique_ptr<Program> to_run) {
  program() = std::move(to_run);
  // SDL sets the loop's timing as it makes the renderer, so the loop must be there first.
  emscripten_set_main_loop(tick, 0, false);
  if (program()->start()) {
    page().call<void>("started");
    return 0;
  }
  emscripten_cancel_main_loop();
  return 1;
}

Environment environment() {
  const auto now = page().call<emscripten::val>("environment");
  return {.left = now["left"].as<float>(),
          .top = now["top"].as<float>(),
          .right = now["right"].as<float>(),
          .bottom = now["bottom"].as<float>(),
          .reduced_motion = now["reducedMotion"].as<bool>(),
          .touch_first = now["touchFirst"].as<bool>(),
          .can_fill_screen = now["canFillScreen"].as<bool>()};
}

std::string seed_text(int /*argc*/, char** /*argv*/) { return page().call<std::string>("seed"); }
std::uint64_t entropy() { return static_cast<std::uint64_t>(page().call<double>("entropy")); }
std::int64_t unix_seconds() {
  return static_cast<std::int64_t>(page().call<double>("unixSeconds"));
}

bool fills_screen() { return page().call<bool>("fillsScreen"); }
void fill_screen(bool fill) { page().call<void>("fillScreen", fill); }

std::string key_label(KeyCode key) {
  const auto index = static_cast<std::size_t>(key);
  std::vector<std::string>& labels = key_labels();
  if (index >= labels.size()) labels.resize(index + 1);
  if (labels[index].empty()) labels[index] = page().call<std::string>("keyLabel", key);
  return labels[index];
}

void mirror(const std::string& json) { page().call<void>("mirror", json); }
void announce(const std::string& words) { page().call<void>("announce", words); }

}  // namespace molehold::platform
