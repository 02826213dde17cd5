// The mixer and the scores as a Wasm module of their own, which web/sound/synthesiser.js drives.
//
// The game hands over a Sound or a Soundscape as its bytes. Both modules come from one build, so
// they agree on the layout, and a new field needs no change here or in the page.
#include <cstddef>
#include <memory>
#include <vector>

#include "sound/library.hpp"
#include "sound/playback.hpp"

namespace molehold {
namespace {

Library scores;
std::unique_ptr<Mixer> mixer;
std::vector<float> rendered;

Sound next_sound;
Soundscape next_soundscape;

}  // namespace

extern "C" {

// False if a score cannot be read. Then nothing else may be called.
bool start_mixer(int sample_rate) {
  if (!load_library(scores).empty()) return false;
  mixer = std::make_unique<Mixer>(scores, sample_rate);
  return true;
}

// The page writes to the address, and then calls the function below it.
Sound* sound_address() { return &next_sound; }
void play_sound() { mixer->play(next_sound); }

Soundscape* soundscape_address() { return &next_soundscape; }
void follow_soundscape() { follow(*mixer, next_soundscape); }

// Left and right alternate. The samples are valid until the next call.
const float* render(std::size_t frames) {
  rendered.resize(2 * frames);
  mixer->render(rendered);
  return rendered.data();
}

}  // extern "C"

}  // namespace molehold
