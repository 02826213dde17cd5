#pragma once

#include "app/field/field_summary.hpp"
#include "app/field/playback.hpp"
#include "views/hud/layout.hpp"

// The figures round the field. They follow what the playback shows, and take no input.
namespace molehold::field {

// Hearts, level, stats and meters. Hearts that the preview would cost are picked out.
void draw_hero_status(const Layout& layout, const Playback& playback, const FieldSummary& summary,
                      const RoundPreview* preview);

// The hearts alone.
void draw_hearts(Rect box, const Hero& hero, int most, int health_after);

// The wave, the purse and score, gauges, and a boss's health.
void draw_run_status(const Layout& layout, const Playback& playback, const FieldSummary& summary,
                     bool is_practice = false);

// The last two alone.
void draw_boss_and_gauges(const Layout& layout, const Playback& playback,
                          const FieldSummary& summary);

// The heirloom and relics. Those that `foreseen` would set off are lit, and the others grey.
// Whatever fires in the playback jumps and shows its number, so this comes last.
void draw_tray(const Layout& layout, const Playback& playback, const Outcome* foreseen = nullptr);
// The place in the tray of one of so many pieces.
Rect tray_place(Rect tray, int index, int count);

// Where the purse's coin lies.
Vec purse_point(const Layout& layout);

}  // namespace molehold::field
