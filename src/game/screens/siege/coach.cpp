#include "game/screens/siege/coach.hpp"

#include "game/screens/siege/hud/notes.hpp"
#include "game/ui/widgets.hpp"

namespace molehold::field {
namespace {

constexpr float kLettersPerSecond = 22;

Gestures gestures_now(Tempo tempo) {
  const std::string along = concat("Press ", ui::upright() ? "↑" : "→", " to study each creature.");
  const auto key = [](int lane) { return input::prompt(nth(Shortcut::Lane0, lane)); };
  switch (input::device()) {
    case input::Device::Mouse: break;
    case input::Device::Touch:
      return {
          tempo == Tempo::Live ? "Tap a lane to attack it." : "Tap a lane. Tap again to attack.",
          "Hold a creature to study it."};
    case input::Device::Keyboard:
      return {concat("Press ", key(0), ", ", key(1), " or ", key(2), " to attack."), along};
    case input::Device::Gamepad: return {"Choose a lane, then press A.", along};
  }
  return {"Click a lane to attack it.", "Point at a creature to study it."};
}

}  // namespace

void Coach::update(App& app, const Briefing& briefing) {
  const Run& run = app.run();
  if (run.moves == moves_ || (tip_ && age_ < reading_time_)) return;
  moves_ = run.moves;
  tip_ = next_tip(app.settings, run, briefing, gestures_now(run.setup.tempo), App::catalog());
  age_ = 0;
  if (!tip_) return;
  reading_time_ = to_float(tip_->words.size()) / kLettersPerSecond;
  ui::announce(tip_->words);
}

void Coach::say(std::string words, const Siege& siege) {
  ui::announce(words);
  tip_ = Tip{std::move(words)};
  age_ = reading_time_ = 0;
  moves_ = siege.moves;
}

void Coach::draw(const Layout& layout, const Battle& battle) {
  if (!tip_) return;
  age_ += ui::elapsed();
  draw_tip(layout, battle, *tip_, age_);
}

}  // namespace molehold::field
