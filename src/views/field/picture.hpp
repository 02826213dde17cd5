#pragma once

#include <optional>

#include "app/field/playback.hpp"
#include "app/field/round_preview.hpp"
#include "app/output/effects.hpp"
#include "views/field/board.hpp"
#include "views/field/knock_aim.hpp"
#include "views/field/targets.hpp"

// The field as a picture: state and events in, drawing and sound out. It takes no input, so a
// replay shows it just as the Siege screen does.
namespace molehold::field {

// What to draw over the field, of the state that the playback is heading for. All are optional.
struct Overlays {
  const Dangers* dangers = nullptr;
  const RoundPreview* preview = nullptr;
  Vec purse{};  // where coins fly to
  std::optional<KnockAim> aim{};
  std::optional<Knock> pending{};
  Targets targets{};
  bool shows_route = true;  // as an act opens
};

// For a screen's tick: lets the time pass, and plays the sounds that fall in it.
void run_playback(Playback& playback, float seconds, float speed, Effects& effects);

// Covers the window.
void draw_picture(const Board& board, const Playback& playback, const Overlays& overlays = {});

// Whether the picture is close enough to the true state for marks and previews to be drawn on it.
bool is_readable(const Playback& playback);

}  // namespace molehold::field
