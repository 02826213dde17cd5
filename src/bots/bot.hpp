#pragma once

#include <cstdint>
#include <optional>

#include "bots/draft.hpp"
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

enum class Knocks : std::uint8_t {
  None,
  Random,  // any legal one, whenever there is a charge
  Chosen,  // that of the best turn, if it has one
};
constexpr auto keys_of(Knocks /*unused*/) { return make_keys("none", "random", "chosen"); }

constexpr bool searches(BotKind kind) {
  return kind == BotKind::Greedy || kind == BotKind::Planner;
}

struct Bot {
  BotKind kind = BotKind::Greedy;
  Knocks knocks = Knocks::Chosen;
  Drafting draft = Drafting::Random;
  Random random;  // its own whims: it tells nothing of the run's future
  Lookahead lookahead;
  Regimen regimen;
  std::optional<Move> intended;  // Live tempo: chosen, and waiting for the reaction delay
};

inline Bot make_bot(BotKind kind, std::uint64_t seed) {
  return {.kind = kind,
          .knocks = searches(kind) ? Knocks::Chosen : Knocks::None,
          .random = make_stream(seed, Stream::Bot)};
}

constexpr Lookahead lookahead_of(const Bot& bot) {
  return {bot.kind == BotKind::Planner ? bot.lookahead.rounds : 1, bot.lookahead.delay_ticks};
}

Move choose_move(Bot& bot, const Siege& siege, const Catalog& catalog);

// A knock, or else the move.
Command choose_action(Bot& bot, const Siege& siege, const Catalog& catalog);

// A legal command for a run that is not over. Bots skip raids, and never rewind.
Command next_command(Bot& bot, const Game& game, const Catalog& catalog);

}  // namespace molehold
