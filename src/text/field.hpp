#pragma once

#include <string>

#include "core/siege/fight.hpp"
#include "text/format.hpp"

// The field in words, for the terminal, the text view and the screen reader.

namespace molehold {

// R for those who fight at the wall, A for archers, M for mages; T for a friend, # for a thing.
char letter_of(const Enemy& enemy);

// A line for each lane: its number, @ for the hero, the wall, eight tiles, and ^ for a mound. A
// hidden creature's letter is lower case, a dazed one's follows *, and ~ is ground. The region's
// rule has a letter of its own, on each of its tiles or before what stands there.
Lines field_grid(const Siege& siege, const Catalog& catalog);

// A line for each creature, nearest first: "R Skeleton, lane 1, at the wall: 7/7 health, 2 damage".
Lines creature_list(const Siege& siege, const Catalog& catalog);

// "7/7 health, 2 damage, ward 3, stunned"
std::string creature_numbers(const Siege& siege, const Creature& creature, const Catalog& catalog);

// Its record's text, and any note on its state just now: "... Its shield is up."
std::string creature_text(const Creature& creature, const Catalog& catalog);

// What it will do if it is left alone: "It hits every lane for 2 in 2 moves."
std::string creature_intent(const Siege& siege, const Creature& creature, const Marks& marks,
                            const Catalog& catalog);

// Its name, its numbers, what it is and what it will do.
std::string describe_creature(const Siege& siege, const Creature& creature, const Marks& marks,
                              const Catalog& catalog);

// "Wave 2, round 3. 7 more to come."
std::string describe_round(const Siege& siege, const Catalog& catalog);

// "Knock Skeleton into lane 2.", "Knock Skeleton back into Powder Keg." The knock must be legal.
std::string describe_knock(const Siege& siege, Knock knock, const Catalog& catalog);

// "Mallet 1/2, next charge in 2 rounds." Empty under rules that have no Mallet.
std::string describe_mallet(const Siege& siege, const Catalog& catalog);

// A sentence for each attacker, site of the region's rule, and barred or smoked lane; and one each
// for the tunnel's hazard and the mounds.
Lines describe_threats(const Siege& siege, const Marks& marks, const Catalog& catalog);

}  // namespace molehold
