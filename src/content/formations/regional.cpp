#include "content/catalog.hpp"

namespace molehold {
namespace {

// For the enemies that belong to one region. The first of each needs only the first wave's kinds.
constexpr std::array kRegionalFormations{
    // Knocked into its neighbour, the Hare leaves that one dazed in the Archer's lane.
    Formation{"sparring", {{{"skeleton"}, {"boxing-hare", "archer"}, {"", "skeleton"}}}},
    Formation{"march-madness", {{{"skeleton", "boxing-hare"}, {"", "archer"}, {"boxing-hare"}}}},
    // A Scarecrow wakes beside whoever stands still: part the two.
    Formation{"crow-field", {{{"skeleton", "scarecrow"}, {"", "archer"}, {"skeleton"}}}},
    Formation{"straw-men", {{{"", "scarecrow"}, {"skeleton", "scarecrow"}, {"skeleton"}}}},
    Formation{"harvest", {{{"boxing-hare"}, {"", "scarecrow"}, {"skeleton", "archer"}}}},

    // The mirror reaches a lane that you dare not stand in, and returns the Archer's arrow.
    Formation{"looking-glass", {{{"skeleton"}, {"mirror-crab", "archer"}, {"", "skeleton"}}}},
    Formation{"rock-pool", {{{"mirror-crab"}, {"mirror-crab", "archer"}, {"", "skeleton"}}}},
    // The Heron guards the lane that it hides in, until it is knocked into the open.
    Formation{"reed-bed", {{{"skeleton", "heron"}, {}, {"skeleton", "skeleton"}}}},
    Formation{"shallows", {{{"mirror-crab", "heron"}, {"skeleton"}, {"", "heron"}}}},

    // One knock moves both convicts: two collisions, or two shields.
    Formation{"hard-labour", {{{"chain-gang"}, {"chain-gang", "archer"}, {"", "skeleton"}}}},
    Formation{"jailbreak", {{{"chain-gang", "archer"}, {"skeleton"}, {"chain-gang", "mage"}}}},
    // The Lampman's lane is the safe one, at the price of the alarm.
    Formation{"night-shift", {{{"skeleton", "archer"}, {"", "lampman"}, {"skeleton"}}}},
    Formation{"overseer", {{{"chain-gang", "lampman"}, {"chain-gang"}, {"", "archer"}}}},

    // A Snowball has a shooter behind it, to be rolled back into.
    Formation{"avalanche", {{{"snowball", "archer"}, {"skeleton"}, {"", "snowball"}}}},
    Formation{"snowdrift", {{{"skeleton"}, {"snowball", "mage"}, {"snowball", "archer"}}}},
    // Kill whoever leads a Penguin, and its lane is clear; knock someone in, and it is not.
    Formation{"rookery", {{{"skeleton", "penguin"}, {"skeleton"}, {"", "penguin"}}}},
    Formation{"toboggan", {{{"snowball", "penguin"}, {"", "archer"}, {"skeleton", "penguin"}}}},

    // The Golem drags the rear rank up, and the rank carries its pulse.
    Formation{"lodestone", {{{"", "skeleton"}, {"magnet-golem"}, {"", "", "archer"}}}},
    Formation{"scrap-heap", {{{"magnet-golem"}, {"", "skeleton", "mage"}, {"", "skeleton"}}}},
    // Knock either end of the Stoker's lane, and the heat is gone.
    Formation{"full-steam", {{{"skeleton", "stoker"}, {"", "archer"}, {"skeleton"}}}},
    Formation{"foundry", {{{"", "skeleton"}, {"magnet-golem", "stoker"}, {"skeleton"}}}},

    // One tile back and the pike falls short; at an edge it spares the far lane.
    Formation{"pike-square", {{{"skeleton"}, {"pikeman", "archer"}, {"", "skeleton"}}}},
    Formation{"palace-guard", {{{"pikeman"}, {"skeleton", "mage"}, {"", "pikeman"}}}},
    // The Nursemaid stands where the others come up.
    Formation{"bedtime", {{{"", "skeleton"}, {"nursemaid"}, {"skeleton", "", "skeleton"}}}},
    Formation{"royal-outing", {{{"nursemaid"}, {"skeleton", "skeleton"}, {"pikeman"}}}},
};

}  // namespace

void add_regional_formations(Catalog& catalog) {
  for (const Formation& formation : kRegionalFormations) add_formation(catalog, formation);
}

}  // namespace molehold
