#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/model/catalog.hpp"
#include "core/model/event.hpp"
#include "core/model/siege.hpp"
#include "text/chain.hpp"
#include "text/firings.hpp"

namespace molehold::field {

// The hero takes no tile, and is drawn as if on this column.
inline constexpr int kHeroColumn = -1;

// A chain climbs through at most so many.
inline constexpr int kChainNotes = 12;

// An event, given its moment in the picture. Times are seconds at normal speed.
struct Beat {
  Event event;
  float at = 0;
  float lead = 0;         // of wind-up or flight, before `at`
  Tile from;              // where its shot starts
  bool played = false;    // it has changed what is shown
  bool flashes = false;   // false when too soon after another flash
  bool sparkles = false;  // false for an effect too soon after another on its tile

  // The build's part in it.
  std::vector<Firing> firings{};
  std::optional<Family> family{};  // whose colour its number takes
  bool is_wound = false;           // of a collision or a shield, which has the picture
  bool is_collision = false;
  bool is_cut_short = false;  // by the end of a boss's phase

  // Its place in a chain: see chain_steps.hpp.
  int step = -1;
  bool opens_step = false;
  int note = -1;           // that it rings, from 0 up
  bool is_hushed = false;  // it falls between two notes of a crowded chain
  bool in_long_chain = false;
  bool ends_chain = false;  // the last hit of a long one
  Chain so_far{};           // on a hit

  // The piece that caused it, if one did.
  [[nodiscard]] BuildPiece cause() const {
    return !firings.empty() && firings[0].causes ? firings[0].piece : BuildPiece{};
  }
  // A hit on a boss that can lose no more in this round.
  [[nodiscard]] bool is_held() const { return is_cut_short && event.amount == 0; }
};

// Spreads events out from `start`, so that one thing happens at a time but a march is one thing.
// What would take more than `longest` is squeezed into it. `after` is the state that they led to.
struct Timing {
  std::vector<Beat> beats;
  float end = 0;
};
Timing time_events(std::span<const Event> events, const Siege& after, float start, float longest,
                   const Catalog& catalog);

constexpr bool is_step(EventKind kind) {
  return kind == EventKind::Stepped || kind == EventKind::Shoved || kind == EventKind::Pushed;
}

// An arrow that a shield has taken stays in it for this long.
inline constexpr float kStuckSeconds = 6;
constexpr bool leaves_an_arrow(const Event& event) {
  return event.kind == EventKind::Shielded && event.effect == "arrow";
}

constexpr bool is_entrance(EventKind kind) {
  return kind == EventKind::Arrived || kind == EventKind::Summoned;
}

}  // namespace molehold::field
