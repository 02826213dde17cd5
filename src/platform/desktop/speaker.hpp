#pragma once

#include <cstdint>
#include <memory>

#include "sound/cue.hpp"
#include "sound/score.hpp"
#include "sound/soundscape.hpp"

namespace molehold {

class Mixer;

// The mixer, on SDL's audio device. Where no device opens it does nothing, and the game plays on.
class Speaker {
 public:
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  // Reads the scores and opens the device, which can take a while.
  void open();

  void play(Sound sound);
  void set_soundscape(const Soundscape& soundscape);

 private:
  static void fill(void* speaker, std::uint8_t* bytes, int size);

  Library library_;
  std::unique_ptr<Mixer> mixer_;
  std::uint32_t device_ = 0;
};

}  // namespace molehold
