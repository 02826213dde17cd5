#pragma once

#include <ctime>

#ifdef __EMSCRIPTEN__
#include <emscripten/em_asm.h>
#endif

namespace molehold::bench {

// Processor time, which other programs disturb less than they do the clock on the wall.
inline double processor_seconds() {
#ifdef __EMSCRIPTEN__
  // Emscripten's clock() is the one on the wall.
  return EM_ASM_DOUBLE({ return process.cpuUsage().user / 1e6; });
#else
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

double seconds_of(auto work) {
  const double start = processor_seconds();
  work();
  return processor_seconds() - start;
}

}  // namespace molehold::bench
