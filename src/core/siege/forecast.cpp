#include "core/siege/forecast.hpp"

#include <algorithm>

#include "core/siege/arrivals.hpp"
#include "core/siege/round.hpp"

namespace molehold {
namespace {

constexpr int kFarthestRounds = 4;

bool has_mark(const Marks& marks, int serial) {
  return std::any_of(marks.begin(), marks.end(),
                     [&](const Mark& mark) { return mark.serial == serial; });
}

bool awaits_mark(const Creature* creature, const Marks& marks) {
  return creature != nullptr && creature->aim != kNoLanes && !has_mark(marks, creature->serial);
}

}  // namespace

Marks find_marks(const Siege& siege, const Catalog& catalog) {
  const Battle& now = siege.battle;
  Siege copy = siege;
  forget_the_unseen(copy);
  Fight fight(copy, catalog, nullptr);

  Marks marks;
  for (int round = 0; round < kFarthestRounds; ++round) {
    Marks found;
    fight.forecast = &found;
    advance(fight, kRoundTicks);
    for (Mark mark : found) {
      mark.ticks -= now.tick;
      if (round == 0 || awaits_mark(now.creature_with(mark.serial), marks)) marks.push_back(mark);
    }
    if (std::none_of(now.creatures.begin(), now.creatures.end(),
                     [&](const Creature& each) { return awaits_mark(&each, marks); })) {
      break;
    }
  }
  return marks;
}

Preview preview_move(const Siege& siege, Move move, const Catalog& catalog) {
  Preview preview{siege, {}};
  forget_the_unseen(preview.after);
  play_round(preview.after, move, catalog, &preview.events);
  return preview;
}

bool holds_threat(const Siege& siege, const Catalog& catalog) {
  for (const Creature& creature : siege.battle.creatures) {
    if (creature.tile.column <= 1 && fights_at_wall(catalog[creature.kind].reach)) return true;
  }
  return !find_marks(siege, catalog).empty();
}

}  // namespace molehold
