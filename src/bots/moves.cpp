#include "bots/bot.hpp"
#include "bots/turns.hpp"
#include "core/hero/attributes.hpp"
#include "core/siege/forecast.hpp"

namespace molehold {
namespace {

constexpr int kPanicPercent = 30;  // of max health

// Marks on every lane cannot be stepped out of, so they rule out none.
Lanes marked_lanes(const Siege& siege, const Catalog& catalog) {
  Lanes lanes = kNoLanes;
  for (const Mark& mark : find_marks(siege, catalog)) {
    if (mark.moves_away() == 1 && mark.lanes != kAllLanes) lanes |= mark.lanes;
  }
  return lanes;
}

std::optional<int> lane_of_nearest(const Siege& siege, Lanes among, const Catalog& catalog) {
  for (int index = 0; index < kTiles; ++index) {
    const Creature* creature = siege.battle.creature_on(tile_at(index));
    if (creature == nullptr || creature->hidden || !covers(among, creature->tile.lane)) continue;
    if (catalog[creature->kind].side == Side::Enemy) return creature->tile.lane;
  }
  return {};
}

int novice_lane(const Siege& siege, const Catalog& catalog) {
  const Battle& battle = siege.battle;
  Lanes open = only_lane(battle.stance.lane);
  for (int lane = 0; lane < kLanes; ++lane) {
    if (!battle.is_barred(lane)) open |= only_lane(lane);
  }
  const Lanes unmarked = open & (kAllLanes ^ marked_lanes(siege, catalog));
  if (const std::optional<int> lane = lane_of_nearest(siege, unmarked, catalog)) return *lane;
  return lane_of_nearest(siege, open, catalog).value_or(battle.stance.lane);
}

// The lane is its whole plan; within it, it reads the previews.
Move novice_move(const Siege& siege, const Catalog& catalog) {
  const int lane = novice_lane(siege, catalog);
  RatedMoves moves = rate_moves(siege, {.rounds = 1}, catalog);
  moves.erase_if([&](const RatedMove& rated) { return rated.move.lane != lane; });
  return best_of(moves).move;
}

// The dearest move that can be paid for, and a potion when near death.
Move eager_move(const Siege& siege, int lane, const Catalog& catalog) {
  const Stats stats = stats_of(siege.hero, catalog);
  const bool panics = siege.hero.health < percent_of(stats.max_health, kPanicPercent);
  for (const MoveKind kind :
       {MoveKind::Potion, MoveKind::Ability, MoveKind::Skill, MoveKind::Attack}) {
    if (kind == MoveKind::Potion && !panics) continue;
    if (check_move(siege, stats, {kind, lane}) == Refusal::None) return {kind, lane};
  }
  return {MoveKind::Attack, siege.battle.stance.lane};
}

}  // namespace

Move choose_move(Bot& bot, const Siege& siege, const Catalog& catalog) {
  const int lane = siege.battle.stance.lane;
  switch (bot.kind) {
    case BotKind::Random: {
      const MoveList moves = legal_moves(siege, catalog);
      return moves[bot.random.below(moves.size())];
    }
    case BotKind::Novice: return novice_move(siege, catalog);
    case BotKind::Stayer: return eager_move(siege, lane, catalog);
    case BotKind::Cycler: return eager_move(siege, next_lane(lane), catalog);
    case BotKind::Greedy:
    case BotKind::Planner: break;
  }
  return best_of(rate_moves(siege, lookahead_of(bot), catalog)).move;
}

Command choose_action(Bot& bot, const Siege& siege, const Catalog& catalog) {
  if (bot.knocks == Knocks::Random) {
    const KnockList knocks = legal_knocks(siege, catalog);
    if (!knocks.empty()) return command_for(knocks[bot.random.below(knocks.size())]);
  } else if (bot.knocks == Knocks::Chosen && check_mallet(siege, catalog) == Refusal::None) {
    const Turn turn = best_turn(siege, lookahead_of(bot), catalog);
    if (turn.knock) return command_for(*turn.knock);
    if (searches(bot.kind)) return command_for(turn.move);
  }
  return command_for(choose_move(bot, siege, catalog));
}

}  // namespace molehold
