#include "platform/platform.hpp"

#include <SDL.h>

#include <ctime>

namespace molehold::platform {
namespace {

// Frames that are drawn wait for the display. This keeps the others from spinning.
constexpr int kIdleMilliseconds = 4;

}  // namespace

int run(std::unique_ptr<Program> program) {
  if (!program->start()) return 1;
  while (program->tick()) SDL_WaitEventTimeout(nullptr, kIdleMilliseconds);
  program.reset();
  SDL_Quit();
  return 0;
}

Environment environment() { return {}; }

std::string seed_text(int argc, char** argv) {
  for (int i = 1; i + 1 < argc; ++i) {
    if (std::string_view(argv[i]) == "--seed") return argv[i + 1];
  }
  return {};
}

std::uint64_t entropy() {
  return SDL_GetPerformanceCounter() ^ static_cast<std::uint64_t>(unix_seconds());
}

std::int64_t unix_seconds() { return std::time(nullptr); }

bool fills_screen() {
  SDL_Window* window = SDL_GetKeyboardFocus();
  return window != nullptr && (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void fill_screen(bool fill) {
  SDL_SetWindowFullscreen(SDL_GetKeyboardFocus(), fill ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

std::string key_label(KeyCode key) {
  return SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)));
}

// SDL 2 has no link to screen readers. The page and the terminal game serve them.
void mirror(const std::string& /*json*/) {}
void announce(const std::string& /*words*/) {}

}  // namespace molehold::platform
