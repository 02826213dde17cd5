#include "save/formats/met.hpp"

#include <algorithm>

#include "content/catalog.hpp"
#include "core/run/choices.hpp"
#include "core/siege/roster.hpp"
#include "text/format.hpp"

namespace molehold {
namespace {

void meet_build(Progress& progress, const Build& build) {
  const auto meet = [&](std::string_view kind, const std::string& key) {
    if (!key.empty()) progress.meet(met_entry(kind, key));
  };
  meet("subclass", build.subclass);
  meet("ability", build.ability);
  meet("heirloom", build.heirloom);
  for (const std::string& key : build.gear) meet("item", key);
  for (const std::string& key : build.relics) meet("relic", key);
}

void meet_what_it_shows(Progress& progress, const Score& score) {
  if (is_rush(score.table.mode)) return;
  if (const Read<Replay> replay = read_link(score.link); replay && replay->result.build) {
    meet_build(progress, *replay->result.build);
  }
  const Read<Seed> seed = read_seed(score.seed);
  if (score.rules != 1 || !seed) return;
  for (const std::string& entry : faced_under_rules_1(seed->number, score.wave, score.won)) {
    progress.meet(entry);
  }
}

}  // namespace

std::string met_entry(std::string_view kind, std::string_view key) {
  return concat(kind, " ", key);
}

MetEntries on_offer(const Run& run, const Catalog& catalog) {
  MetEntries entries;
  if (run.phase == Phase::Choice) {
    const Choice choice = pending_choice(run, catalog);
    for (const Trait* option : choice.options) {
      entries.push_back(met_entry(key_of(choice.kind), option->key));
    }
  } else if (run.phase == Phase::Shop) {
    for (const Good& good : run.stall) entries.push_back(met_entry(catalog[good.item.id]));
  }
  return entries;
}

MetEntries held_or_faced(const Run& run, const Catalog& catalog) {
  MetEntries entries;
  const auto add = [&](auto id) {
    if (id) entries.push_back(met_entry(catalog[id]));
  };
  const Hero& hero = run.hero;
  add(hero.subclass.id);
  add(hero.ability.id);
  add(hero.heirloom.id);
  for (const ItemId item : {hero.weapon.id, hero.armour.id, hero.ring.id}) add(item);
  for (const ItemId potion : hero.potions) add(potion);
  for (const Held<Relic>& relic : hero.relics) add(relic.id);
  for (const RegionId region : run.route) add(region);
  for (const Creature& creature : run.battle.creatures) add(creature.kind);
  return entries;
}

MetEntries faced_under_rules_1(std::uint64_t seed, int wave, bool cleared) {
  const Catalog& catalog = catalog_for(1);
  const Siege siege{.setup = {.seed = seed}};
  Kinds kinds = roster_of(siege, std::clamp(wave, 1, kLastEndlessWave), catalog).known;
  for (int past = 1; past <= std::min(cleared ? wave : wave - 1, kLastWave); ++past) {
    kinds |= only_kind(boss_of(siege, past, catalog));
  }
  MetEntries entries;
  for (int i = 0; i < catalog.enemies.size(); ++i) {
    if ((kinds & only_kind(EnemyId{i})).any()) entries.push_back(met_entry(catalog[EnemyId{i}]));
  }
  return entries;
}

void recall_met(Profile& profile) {
  if (!profile.progress.met.empty()) return;
  for (const std::vector<Score>* list : {&profile.scores.best, &profile.scores.history}) {
    for (const Score& score : *list) meet_what_it_shows(profile.progress, score);
  }
}

}  // namespace molehold
