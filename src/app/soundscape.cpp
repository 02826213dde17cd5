#include "app/soundscape.hpp"

#include "app/app.hpp"

namespace molehold {
namespace {

constexpr float kLowestVolume = 0.25F;
constexpr float kPausedVolume = 0.65F;

float volume_of(int setting, bool muted) {
  if (muted || setting <= 0) return 0;
  return kLowestVolume + ((1 - kLowestVolume) * static_cast<float>(setting) / kLoudest);
}

bool faces_a_boss(const Run& run) {
  for (const Creature& creature : run.battle.creatures) {
    if (App::catalog()[creature.kind].is_boss()) return true;
  }
  return false;
}

// The end of a wave or a game is left clear for its fanfare.
std::optional<Music> music_of(const App& app, Screen screen) {
  switch (screen) {
    case Screen::Siege:
      if (!app.has_run() || app.run().phase != Phase::Siege) return std::nullopt;
      return faces_a_boss(app.run()) ? Music::Boss : Music::Battle;
    case Screen::Raid:
      if (!app.has_run() || app.run().phase != Phase::Raid) return std::nullopt;
      return Music::Rush;
    case Screen::Rush:
      if (is_over(app.rush.session.rush)) return std::nullopt;
      return Music::Rush;
    case Screen::Choice:
    case Screen::Shop: return Music::Shop;
    case Screen::Victory: return Music::Victory;
    case Screen::Defeat: return Music::Defeat;
    case Screen::Replay: return Music::Battle;
    default: return Music::Menu;
  }
}

}  // namespace

Soundscape soundscape_of(const App& app, Screen shown) {
  const Settings& settings = app.settings;
  const bool opened_over = app.stays().size() > 1 && shown != Screen::Replay;
  // In Settings the player is judging the volume, so it is not lowered there.
  const bool hushed = app.paused() && shown != Screen::Settings;
  return {.music = music_of(app, opened_over ? app.stays().front().screen : shown),
          .music_volume =
              volume_of(settings.music_volume, settings.music_muted) * (hushed ? kPausedVolume : 1),
          .effects_volume = volume_of(settings.effects_volume, settings.effects_muted)};
}

}  // namespace molehold
