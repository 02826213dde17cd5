#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "save/formats/profile.hpp"

// What the player has met. An offer counts once it has left the screen, so it stays new for as long
// as it is on show; all else counts at once.
namespace molehold {

// The first word of a record's entry in `Progress::met`. A kind of record is counted by giving it
// one here. They are stored: never change one.
constexpr std::string_view kind_key(const Ability& /*unused*/) { return "ability"; }
constexpr std::string_view kind_key(const Encounter& /*unused*/) { return "event"; }
constexpr std::string_view kind_key(const Enemy& /*unused*/) { return "enemy"; }
constexpr std::string_view kind_key(const Heirloom& /*unused*/) { return "heirloom"; }
constexpr std::string_view kind_key(const Item& /*unused*/) { return "item"; }
constexpr std::string_view kind_key(const Region& /*unused*/) { return "region"; }
constexpr std::string_view kind_key(const Relic& /*unused*/) { return "relic"; }
constexpr std::string_view kind_key(const Subclass& /*unused*/) { return "subclass"; }

std::string met_entry(std::string_view kind, std::string_view key);  // "relic ember-jar"
std::string met_entry(const auto& record) { return met_entry(kind_key(record), key_in(record)); }

bool is_new(const Progress& progress, const auto& record) {
  return !progress.has_met(met_entry(record));
}
// For an option of a choice, `kind` is `key_of(choice.kind)`.
inline bool is_new(const Progress& progress, std::string_view kind, std::string_view key) {
  return !progress.has_met(met_entry(kind, key));
}

using MetEntries = std::vector<std::string>;

// The options of the choice in hand, or the goods of the open shop.
MetEntries on_offer(const Run& run, const Catalog& catalog);
// What the hero holds, the regions of the route so far, and the creatures on the field.
MetEntries held_or_faced(const Run& run, const Catalog& catalog);

// Release 1 kept no list. Its seeds tell which enemies a run had faced by a wave, and the links of
// its scores what the hero held.
MetEntries faced_under_rules_1(std::uint64_t seed, int wave, bool cleared);
void recall_met(Profile& profile);

}  // namespace molehold
