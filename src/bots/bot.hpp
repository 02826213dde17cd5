#pragma once

#include <cstdint>
#include <optional>

#include "bots/search.hpp"
#include "bots/shopper.hpp"

namespace molehold {

enum class BotKind : std::uint8_t {
  Random,   // any legal move
  Novice,   // at the enemy nearest the wall that is in an unmarked lane
  Greedy,   // the best result one round ahead
  Planner,  // the best result several rounds ahead
  // Mindless habits, which must not win.
  Stayer,  // never leaves its lane
  Cycler,  // goes round the lanes
};
constexpr auto keys_of(BotKind /*unused*/) {
  return make_keys("random", "novice", "greedy", "planner", "stayer", "cycler");
}

struct Bot {
  BotKind kind = BotKind::Greedy;
  Random random;  // its own whims: it tells nothing of the run's future
  Lookahead lookahead;
  Regimen regimen;
  std::optional<Move> intended;  // Live tempo: chosen, and waiting for the reaction delay
};

inline Bot make_bot(BotKind kind, std::uint64_t seed) {
  return {.kind = kind, .random = make_stream(seed, Stream::Bot)};
}

Move choose_move(Bot& bot, const Siege& siege, const Catalog& catalog);

// A legal command for a run that is not over. Bots skip raids, and never rewind.
Command next_command(Bot& bot, const Game& game, const Catalog& catalog);

}  // namespace molehold
