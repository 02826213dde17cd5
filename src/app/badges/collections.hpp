#pragma once

#include "app/badges/badges.hpp"

// Measures of the relics that a hero holds, and of what a player has met and won.
namespace molehold::collections {

int relics_of_one_family(const Standing& standing);
// Of starting, spreading and cashing in.
int roles_in_one_family(const Standing& standing);
int families(const Standing& standing);
int rare_relics(const Standing& standing);
int mallet_relics(const Standing& standing);

// Over all of the player's runs.
int bosses_met(const Standing& standing);
int events_met(const Standing& standing);

// These count the run in hand, once it is won.
int heirlooms_won_with(const Standing& standing);
int classes_won_with_one_heirloom(const Standing& standing);

}  // namespace molehold::collections
