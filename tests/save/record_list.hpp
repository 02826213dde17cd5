#pragma once

#include <string>
#include <vector>

#include "core/model/catalog.hpp"
#include "text/format.hpp"

// A corpus's records.txt: every record of an edition, in its place and with its numbers.
// scripts/new-edition.js reads it too.

namespace molehold::census {

// Calls `visit(kind, record)` for all that has a key which can be stored.
void for_each_record(const Catalog& catalog, auto visit) {
  const auto all = [&](std::string_view kind, const auto& shelf) {
    for (const auto* record : shelf) visit(kind, *record);
  };
  all("class", catalog.classes);
  all("subclass", catalog.subclasses);
  all("ability", catalog.abilities);
  all("talent", catalog.talents);
  all("item", catalog.items);
  all("relic", catalog.relics);
  all("heirloom", catalog.heirlooms);
  all("omen", catalog.omens);
  all("enemy", catalog.enemies);
  all("ground", catalog.grounds);
  all("region", catalog.regions);
  all("hazard", catalog.hazards);
  all("event", catalog.encounters);
  all("charm", catalog.charms);
}

// As a record writes them: "numbers 20/40 2".
inline std::string figures(const Numbers& numbers) {
  std::string line = " numbers";
  for (const Ranked& number : numbers) {
    int ranks = Ranked::kMostRanks;
    while (ranks > 1 && number.at(ranks) == number.at(ranks - 1)) --ranks;
    for (int rank = 1; rank <= ranks; ++rank)
      line += (rank == 1 ? " " : "/") + std::to_string(number.at(rank));
  }
  while (line.ends_with(" 0")) line.resize(line.size() - 2);
  return line == " numbers" ? "" : line;
}

inline std::string figure(std::string_view name, int value) {
  return value == 0 ? "" : concat(" ", name, " ", value);
}

inline std::string figures(const Trait& trait) {
  return figures(trait.numbers) + figure("gauge", trait.gauge.full);
}
inline std::string figures(const Subclass& subclass) { return figures(subclass.trait); }
inline std::string figures(const Ability& ability) {
  return figures(ability.trait) + figure("cost", ability.cost);
}
inline std::string figures(const Ground& ground) { return figures(ground.numbers); }

inline std::string figures(const HeroClass& own) {
  return figures(own.trait) + " attack" + figures(own.attack.numbers) + " skill" +
         figures(own.skill.numbers) + figure("cost", own.skill.cost);
}

inline std::string figures(const Item& item) {
  return figures(item.trait) + figure("price", item.price) + figure("first_wave", item.first_wave) +
         figure("weight", item.weight) + figure("strength", item.strength) +
         figure("damage", item.damage) + figure("defence", item.defence) +
         figure("most_rank", item.most_rank);
}

inline std::string figures(const Enemy& enemy) {
  return figures(enemy.numbers) + figure("health", enemy.health) + figure("damage", enemy.damage) +
         figure("cooldown_ticks", enemy.cooldown_ticks) +
         figure("windup_ticks", enemy.windup_ticks) + figure("gold", enemy.gold) +
         figure("experience_percent", enemy.experience_percent) + figure("threat", enemy.threat) +
         figure("first_wave", enemy.first_wave) + figure("boss_wave", enemy.boss_wave) +
         figure("armour_percent", enemy.armour_percent) +
         figure("pierce_percent", enemy.pierce_percent) +
         figure("magic_bonus_percent", enemy.magic_bonus_percent);
}

inline std::string word(std::string_view name, std::string_view value) {
  return value.empty() ? "" : concat(" ", name, " ", value);
}

inline std::string family(std::optional<Family> value) {
  return value ? word("family", key_of(*value)) : "";
}

inline std::string figures(const Region& region) {
  return figures(region.trait) + figure("act", region.act) +
         figure("budget_percent", region.budget_percent) + word("enemy", region.enemies[0]) +
         word("enemy", region.enemies[1]) + word("boss", region.boss);
}

inline std::string figures(const Hazard& hazard) {
  return figures(hazard.numbers) + family(hazard.prize.family) +
         figure("rare", static_cast<int>(hazard.prize.rare)) +
         figure("gold_percent", hazard.prize.gold_percent) +
         figure("more_budget_percent", hazard.more_budget_percent) +
         figure("more_ranged_percent", hazard.more_ranged_percent) +
         figure("more_marches", hazard.more_marches);
}

inline std::string figures(const Encounter& encounter) {
  std::string line;
  for (const Bargain& each : encounter.offered()) {
    line += " choice" + figure("gold", each.gold) + figure("health_percent", each.health_percent) +
            figure("max_health", each.max_health) + figure("strength", each.strength) +
            figure("potions", each.potions) +
            word("charm", each.charm != nullptr ? each.charm->key : "") +
            figure("waves", each.waves) + figure("trade", static_cast<int>(each.trade)) +
            family(each.family);
  }
  return line;
}

// Lane by lane, with a dash for a gap: "skeleton,archer/-,skeleton/skeleton".
inline std::string rows_of(const Formation& formation) {
  Lines rows;
  for (const auto& keys : formation.rows) {
    Lines places;
    for (const std::string_view key : keys) places.emplace_back(key.empty() ? "-" : key);
    std::string row = joined(places, ",");
    while (row.ends_with(",-")) row.resize(row.size() - 2);
    rows.push_back(row);
  }
  return joined(rows, "/");
}

inline std::string keys_in(const auto& records) {
  Lines keys;
  for (const auto* record : records) keys.emplace_back(key_in(*record));
  return joined(keys, ",");
}

// Who offers which talents, and what waves and offers are drawn from.
inline void add_lists(Lines& lines, const Catalog& catalog) {
  const auto owner = [&](std::string_view kind, const auto* record, std::string_view parent) {
    lines.push_back(concat("talents ", kind, " ", key_in(*record), " ", keys_in(record->talents),
                           word("of", parent)));
  };
  for (const HeroClass* each : catalog.classes) {
    owner("class", each, "");
    for (const Subclass* own : each->subclasses) owner("subclass", own, each->trait.key);
    for (const Ability* own : each->abilities) owner("ability", own, each->trait.key);
  }
  for (int tier = 1; tier <= kTiers; ++tier) {
    for (const TalentOffer& offer : catalog.offers_in(tier)) {
      if (tier > 1 && !offer.owner.empty()) continue;
      lines.push_back(
          concat("offer ", catalog.key(offer.talent), " ", tier, word("to", offer.owner)));
    }
  }
  for (const Relic* relic : catalog.relics) {
    const Pedigree& own = relic->pedigree;
    lines.push_back(concat("pedigree ", relic->key, " ", key_of(own.family), " ", key_of(own.role),
                           figure("rare", static_cast<int>(own.rare))));
  }
  for (const Squad& squad : catalog.squads) {
    lines.push_back(concat("formation ", squad.formation->key, " ", rows_of(*squad.formation),
                           word("of", squad.owner != nullptr ? squad.owner->trait.key : "")));
  }
  for (const Feature& each : catalog.features) {
    lines.push_back(concat("feature ", each.key, " first_wave ", each.first_wave, " columns ",
                           each.nearest_column, " ", each.farthest_column));
  }
}

// A line for each record, in the catalog's order.
inline Lines records_of(const Catalog& catalog) {
  Lines lines;
  for_each_record(catalog, [&](std::string_view kind, const auto& record) {
    lines.push_back(concat(kind, " ", key_in(record), figures(record)));
  });
  if (catalog.rules > 1) add_lists(lines, catalog);  // release 1 did not write them down
  return lines;
}

}  // namespace molehold::census
