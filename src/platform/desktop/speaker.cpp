#include "platform/desktop/speaker.hpp"

#include <SDL.h>

#include <span>
#include <string>

#include "sound/library.hpp"
#include "sound/playback.hpp"

namespace molehold {
namespace {

constexpr int kSampleRate = 48'000;
constexpr Uint16 kBufferFrames = 1024;  // 21 ms

}  // namespace

Speaker::Speaker() = default;

void Speaker::open() {
  if (const std::string fault = load_library(library_); !fault.empty()) {
    SDL_Log("No sound: %s", fault.c_str());
    return;
  }
  SDL_AudioSpec wanted{};
  wanted.freq = kSampleRate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 2;
  wanted.samples = kBufferFrames;
  wanted.callback = fill;
  wanted.userdata = this;
  SDL_AudioSpec given{};
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
  if (device_ == 0) return;
  mixer_ = std::make_unique<Mixer>(library_, given.freq);
  SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(Sound sound) {
  if (device_ == 0) return;
  SDL_LockAudioDevice(device_);
  mixer_->play(sound);
  SDL_UnlockAudioDevice(device_);
}

void Speaker::set_soundscape(const Soundscape& soundscape) {
  if (device_ == 0) return;
  SDL_LockAudioDevice(device_);
  follow(*mixer_, soundscape);
  SDL_UnlockAudioDevice(device_);
}

void Speaker::fill(void* speaker, std::uint8_t* bytes, int size) {
  const std::span samples(reinterpret_cast<float*>(bytes),
                          static_cast<std::size_t>(size) / sizeof(float));
  static_cast<Speaker*>(speaker)->mixer_->render(samples);
}

}  // namespace molehold
