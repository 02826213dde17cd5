#pragma once

#include "app/field/playback.hpp"
#include "views/field/board.hpp"

namespace molehold::field {

// Whether the run has a route to show, which those of rules 1 have not.
constexpr bool has_route(const Siege& siege) { return static_cast<bool>(siege.route.front()); }

// The three acts side by side: their regions, their bosses, and the hero at this wave. An act that
// is not picked yet shows each region that it may be. A tall enough box names them.
void draw_route_strip(Rect box, const Siege& siege, int wave, const Catalog& catalog);

// The same, with tooltips and words for the screen reader.
void show_route_strip(Rect box, const Siege& siege, int wave, const Catalog& catalog);

// As an act begins: the region's name over the strip. It leaves once the field is ready, or at the
// first move.
void draw_act_card(const Board& board, const Playback& playback);
// 0 once it has left, and where there is none.
float act_card_opacity(const Playback& playback);

}  // namespace molehold::field
