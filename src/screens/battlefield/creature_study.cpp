#include "screens/battlefield/creature_study.hpp"

namespace molehold::field {
namespace {

// The first creature from `tile` on, going by `step`.
int creature_along(Tile tile, int step, const Battle& battle) {
  for (; tile.on_field(); tile = tile.behind(step)) {
    if (const Creature* creature = battle.creature_on(tile)) return creature->serial;
  }
  return 0;
}

}  // namespace

void CreatureStudy::follow(const Battle& battle, std::optional<int> pointed_lane) {
  const Creature* creature = battle.creature_with(chosen_);
  const Device device = devices_.in_use();
  if (creature == nullptr || device == Device::Mouse) return close();
  if (device != Device::Touch && pointed_lane != creature->tile.lane) close();
}

int CreatureStudy::farther(const Battle& battle, int lane) const {
  const Creature* creature = battle.creature_with(chosen_);
  return creature_along(creature != nullptr ? creature->tile.behind() : Tile{lane, kWallColumn}, 1,
                        battle);
}

int CreatureStudy::nearer(const Battle& battle) const {
  const Creature* creature = battle.creature_with(chosen_);
  return creature != nullptr ? creature_along(creature->tile.ahead(), -1, battle) : 0;
}

}  // namespace molehold::field
