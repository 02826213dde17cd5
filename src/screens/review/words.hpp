#pragma once

#include <string>

#include "bots/review.hpp"

// What a review says.
namespace molehold::review {

std::string name_of(Grade grade);     // "Blunder"
std::string meaning_of(Grade grade);  // for the summary

std::string verdict_on(const Opinion& opinion);  // "Blunder: it looks fatal."
std::string place_of(const ReviewedTurn& turn);  // "Wave 3, round 5"

// The turn, and what its preview said.
std::string describe_turn(const Turn& turn, const Siege& siege, const Catalog& catalog);

// Put a turn's words under their heading, for a screen reader.
std::string as_played(const std::string& words);
std::string as_better(const std::string& words);

// "Brilliant: 2, Best: 40, …"
std::string count_of(Grade grade, const RunReview& review);
std::string tally_of(const RunReview& review);

std::string note_on_the_judge();
std::string note_on_live();

}  // namespace molehold::review
