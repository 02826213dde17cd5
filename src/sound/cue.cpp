#include "sound/cue.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace molehold {

Cue voice_of(std::string_view key, Cue otherwise) {
  parse_key(key, otherwise);
  return otherwise;
}

Sound combo_sound(int combo) {
  constexpr std::array<float, 12> kScale{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26};
  constexpr int kTop = kScale.size();
  // Past the top it circles the highest notes, so that a long streak neither shrieks nor drones.
  constexpr int kCircle = 4;
  int step = std::max(combo - 2, 0);
  if (step >= kTop) step = kTop - kCircle + ((step - kTop) % kCircle);
  return {.cue = Cue::Combo, .semitones = kScale[static_cast<std::size_t>(step)]};
}

}  // namespace molehold
