#include <SDL_main.h>

#include "game/host/host.hpp"

int main(int argc, char** argv) {
  using namespace molehold;
  return platform::run(std::make_unique<Host>(Launch{.seed_text = platform::seed_text(argc, argv),
                                                     .entropy = platform::entropy(),
                                                     .unix_seconds = platform::unix_seconds}));
}
