#include "app/navigation/soundscape.hpp"

#include "core/siege/route.hpp"

namespace molehold {
namespace {

constexpr float kLowestVolume = 0.25F;
constexpr float kHushedVolume = 0.65F;

float volume_of(int setting, bool muted) {
  if (muted || setting <= 0) return 0;
  return kLowestVolume + ((1 - kLowestVolume) * static_cast<float>(setting) / kLoudest);
}

}  // namespace

Soundscape soundscape_of(const Navigation& navigation, const Settings& settings) {
  Mood mood;
  for (const Navigation::Open& open : navigation.stack()) open.screen->set_mood(mood);
  return {.music = mood.music,
          .music_volume = volume_of(settings.music_volume, settings.music_muted) *
                          (mood.hushed ? kHushedVolume : 1),
          .effects_volume = volume_of(settings.effects_volume, settings.effects_muted)};
}

Music region_music(const Siege& siege, const Catalog& catalog) {
  const Region* region = region_of(siege, catalog);
  Music own{};
  return region != nullptr && parse_key(region->trait.key, own) ? own : Music::Battle;
}

}  // namespace molehold
