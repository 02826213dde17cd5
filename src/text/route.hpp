#pragma once

#include <string>
#include <vector>

#include "core/run/phases.hpp"
#include "text/format.hpp"

// The run's route, its regions' rules and its tunnels' hazards, in words.

namespace molehold {

// One act, as far as the player knows it.
struct Leg {
  int first_wave = 0;
  int last_wave = 0;
  std::vector<const Region*> regions;  // several, until one is picked
};

// The acts of the ten waves that hold this one. Empty under rules without regions.
std::vector<Leg> legs_of(const Route& route, int wave, const Catalog& catalog);

// Each boss that may close the wave: more than one if that depends on the region.
std::vector<EnemyId> bosses_in(const Siege& siege, const Leg& leg, int wave,
                               const Catalog& catalog);

// "Waves 4 to 7: Dwarf Mine or Ice Cellar. Wave 4: Borer. Wave 5: Tengu. ..."
std::string describe_leg(const Siege& siege, const Leg& leg, const Catalog& catalog);
Lines describe_route(const Siege& siege, int wave, const Catalog& catalog);

// Its name and its rule.
std::string describe_region(const Region& region);

// Its boss, if it has one, and then its own enemies.
std::vector<EnemyId> dwellers_of(const Siege& siege, const Region& region, const Catalog& catalog);
std::string describe_dwellers(const Siege& siege, const Region& region, const Catalog& catalog);

// A sentence for each site of the field's rule: "The cart runs down lane 2 in 3 moves."
Lines describe_terrain(const Siege& siege, const Catalog& catalog);

// "Flooded: Mud in every lane, ..."
std::string describe_hazard(const Hazard& hazard);
// "Rare Fire relic", for a card; and the same as a sentence. Both are empty without a wish.
std::string prize_name(RelicWish wish);
std::string describe_prize(RelicWish wish);

}  // namespace molehold
