#include "views/field/picture.hpp"

#include "ui/widgets.hpp"
#include "views/field/banners.hpp"
#include "views/field/bonds.hpp"
#include "views/field/figures.hpp"
#include "views/field/foresight.hpp"
#include "views/field/mallet.hpp"
#include "views/field/marks.hpp"
#include "views/field/noises.hpp"
#include "views/field/plates.hpp"
#include "views/field/route_strip.hpp"
#include "views/field/scenery.hpp"
#include "views/field/sparks.hpp"
#include "views/field/terrain.hpp"

namespace molehold::field {
namespace {

float jolt_of(const Event& event, const Catalog& catalog) {
  switch (event.kind) {
    case EventKind::Struck: return event.critical ? 6 : 1.5F;
    case EventKind::Knocked:
    case EventKind::Burst: return 9;
    case EventKind::Collided:
    case EventKind::Shielded:
    case EventKind::HeroHurt: return 6;
    case EventKind::HeroFell:
    case EventKind::PhaseBegan: return 11;
    case EventKind::Died: return catalog[event.enemy].is_boss() ? 11 : 3.5F;
    case EventKind::Arrived: return catalog[event.enemy].is_boss() ? 11 : 0;
    default: return 0;
  }
}

// The strongest shake at this instant.
Vec camera_offset(const Playback& playback) {
  Vec offset;
  const auto strength = [](Vec shake) { return shake.x * shake.x + shake.y * shake.y; };
  for (const Beat& beat : playback.beats()) {
    // A long chain shakes the field only as often as it flashes.
    const bool is_felt = beat.played && (!beat.in_long_chain || beat.flashes || beat.ends_chain);
    const float jolt = is_felt ? jolt_of(beat.event, playback.catalog()) : 0;
    const Vec shake = jolt > 0 ? ui::shake(playback.age(beat), jolt) : Vec{};
    if (strength(shake) > strength(offset)) offset = shake;
  }
  return offset;
}

void draw_field(const Board& board, const Playback& playback, const Overlays& overlays) {
  const bool readable = is_readable(playback);
  const KnockAim* aim = readable && overlays.aim ? &*overlays.aim : nullptr;
  // While a knock is previewed, the marks are those that it would leave.
  const KnockPreview* knock = aim != nullptr ? aim->preview : nullptr;
  const Playback& marked = knock != nullptr ? knock->after : playback;
  const Dangers* dangers = readable ? overlays.dangers : nullptr;
  if (knock != nullptr) dangers = &knock->dangers;
  const RoundPreview* preview = readable ? overlays.preview : nullptr;
  const Outcome* outcome = preview;
  if (knock != nullptr) outcome = &knock->outcome;
  const float shown = ui::eased("field-marks", readable ? 1 : 0, 22);

  draw_scenery(board, playback);

  draw_terrain(board, playback);
  draw_ground(board, playback);
  {
    const draw::Group fade({.opacity = shown});
    if (aim != nullptr) draw_knock_tiles(board, playback, *aim);
    if (overlays.pending) draw_knock_origin(board, *overlays.pending);
    if (dangers != nullptr) draw_danger_zones(board, marked, *dangers, preview);
    if (preview != nullptr) draw_aim(board, playback, *preview);
  }
  draw_bonds(board, playback);
  draw_figures(board, playback, aim != nullptr ? *aim : KnockAim{});
  draw_stuck_arrows(board, playback);
  draw_terrain_signs(board, playback);
  if (readable) draw_targets(board, overlays.targets);
  if (aim != nullptr) draw_knock_aim(board, playback, *aim);
  draw_plates(board, playback, {outcome, dangers, aim != nullptr ? aim->serial : 0});
  const draw::Group fade({.opacity = shown});
  if (dangers != nullptr) draw_warnings(board, marked, *dangers, preview);
  if (aim != nullptr) draw_knock_arrows(board, playback, *aim);
  if (preview != nullptr) draw_outcome(board, playback, *preview);
  if (knock != nullptr) draw_knock_outcome(board, playback, knock->outcome);
}

}  // namespace

void run_playback(Playback& playback, float seconds, float speed, Effects& effects) {
  play_noises(playback.advance(seconds, speed), playback.catalog(), effects);
}

void draw_picture(const Board& board, const Playback& playback, const Overlays& overlays) {
  if (!playback.beats().empty()) ui::keep_moving();
  {
    const draw::Group camera({.offset = camera_offset(playback)});
    draw_field(board, playback, overlays);
  }
  const draw::Passing passing;
  draw_sparks(board, playback, overlays.purse);
  draw_callouts(board, playback);
  if (overlays.shows_route) draw_act_card(board, playback);
  draw_banners(board, playback);
  draw_chain_total(board, playback);
}

bool is_readable(const Playback& playback) {
  return playback.is_settled() || playback.shown().setup.tempo == Tempo::Live;
}

}  // namespace molehold::field
