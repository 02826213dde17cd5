#pragma once

#include <span>

#include "census.hpp"
#include "core/base/hash.hpp"
#include "puzzles/goal.hpp"
#include "puzzles/position_file.hpp"

// All that a position can name, and what one of them does name.

namespace molehold::census {

struct Outcome {
  GoalState state = GoalState::Open;
  std::uint64_t hash = 0;
};

// It stops at a command that is not allowed.
inline Outcome outcome_of(const Position& position, std::span<const Command> line) {
  Attempt attempt(position);
  Events events;
  for (const Command command : line) {
    if (!attempt.allows(command)) break;
    attempt.play(command, events);
  }
  return {attempt.state(), hash_fields(attempt.siege(), catalog_of(position))};
}

// Lists the fields of a struct that is stored under the name `holder`.
struct FieldNamer {
  Uses* uses;
  std::string_view holder;
  int edition;

  [[nodiscard]] int rules() const { return edition; }
  void operator()(std::string_view name, auto& /*field*/) const {
    uses->insert(concat("field ", holder, ".", name));
  }
};

inline Uses all_parts_of_positions(const Catalog& catalog) {
  const int rules = catalog.rules;
  Uses uses = all_fighters(catalog);
  want(uses, "trait", catalog.abilities);
  for (const Item* item : catalog.items) {
    if (item->consume == nullptr) uses.insert(named("trait", item->trait.key));
  }
  const auto want_fields = [&](std::string_view holder, auto value) {
    FieldNamer namer{&uses, holder, rules};
    fields(namer, value);
  };
  want_fields("position", Position{});
  want_fields("hero", PlacedHero{});
  want_fields("meters", Meters{});
  want_fields("creatures", PlacedCreature{});
  want_fields("ground", PlacedGround{});
  want_fields("lanes", PlacedLane{});
  want_fields("sites", Site{});
  uses.erase("field hero.experience");  // must be 0, which is never written
  want_values<Status>(uses, "status", rules);
  want_values<Stage>(uses, "stage", rules);
  want_values<Upgrade>(uses, "upgrade", rules);
  want_values<MoveKind>(uses, "last-move", rules);
  want_values<Difficulty>(uses, "difficulty", rules);
  for (const char* result : {"met", "failed", "counted"}) want_values<Goal>(uses, result, rules);
  return uses;
}

inline void note_fields(Uses& uses, const Json& value, std::string_view holder) {
  for (const Json& item : value.items) {
    const bool is_member = value.kind == Json::Kind::Object;
    if (is_member) uses.insert(concat("field ", holder, ".", item.name));
    note_fields(uses, item, is_member ? item.name : holder);
  }
}

// `counted` says whether the corpus gives the number of its solutions.
inline Uses uses_of(const Position& position, GoalState end, bool counted) {
  const Catalog& catalog = catalog_of(position);
  const PlacedHero& hero = position.hero;
  Uses uses{named(key_of(end), key_of(position.goal)), named("last-move", key_of(hero.last_move)),
            named("difficulty", key_of(position.difficulty))};
  if (counted) uses.insert(named("counted", key_of(position.goal)));
  note_fighters(uses, Attempt(position).siege(), catalog);
  note_fields(uses, write_bare_position(position), "position");
  for (const ItemId potion : hero.potions) uses.insert(named("trait", catalog.key(potion)));
  for (const Upgrade row : all_values<Upgrade>()) {
    if (hero.upgrades[row] > 0) uses.insert(named("upgrade", key_of(row)));
  }
  for (const PlacedCreature& each : position.creatures) {
    if (each.stage) uses.insert(named("stage", key_of(*each.stage)));
    for (const Status status : all_values<Status>()) {
      if (each.statuses[status] > 0) uses.insert(named("status", key_of(status)));
    }
  }
  return uses;
}

}  // namespace molehold::census
