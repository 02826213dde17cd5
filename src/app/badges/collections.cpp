#include "app/badges/collections.hpp"

#include <algorithm>

#include "save/formats/met.hpp"

namespace molehold::collections {
namespace {

// Those of rules 1 have no pedigree, and never count.
int count_relics(const Standing& standing, auto is_wanted) {
  return static_cast<int>(std::ranges::count_if(standing.run.hero.relics, [&](Held<Relic> held) {
    const Pedigree& pedigree = standing.catalog[held.id].pedigree;
    return pedigree.role != Role::None && is_wanted(pedigree);
  }));
}

int count_kin(const Standing& standing, Family family) {
  return count_relics(standing, [&](const Pedigree& relic) { return relic.family == family; });
}

// With how many classes this heirloom has won.
int count_winners(const Standing& standing, const Heirloom& heirloom) {
  const auto& [run, catalog, progress] = standing;
  const bool won_just_now =
      run.phase == Phase::Victory && catalog.key(run.setup.heirloom) == heirloom.key;
  int winners = 0;
  for (int i = 0; i < catalog.classes.size(); ++i) {
    const ClassId hero{i};
    if (progress.best_win(catalog.key(hero), heirloom.key) ||
        (won_just_now && hero == run.hero.hero_class.id)) {
      ++winners;
    }
  }
  return winners;
}

}  // namespace

int relics_of_one_family(const Standing& standing) {
  int most = 0;
  for (const Family family : all_values<Family>())
    most = std::max(most, count_kin(standing, family));
  return most;
}

int roles_in_one_family(const Standing& standing) {
  int most = 0;
  for (const Family family : all_values<Family>()) {
    int roles = 0;
    for (const Role role : all_values<Role>()) {
      const auto fills = [&](const Pedigree& relic) {
        return relic.family == family && relic.role == role;
      };
      roles += std::min(1, count_relics(standing, fills));
    }
    most = std::max(most, roles);
  }
  return most;
}

int families(const Standing& standing) {
  int held = 0;
  for (const Family family : all_values<Family>()) held += std::min(1, count_kin(standing, family));
  return held;
}

int rare_relics(const Standing& standing) {
  return count_relics(standing, [](const Pedigree& relic) { return relic.rare; });
}

int mallet_relics(const Standing& standing) {
  return count_relics(standing, [](const Pedigree& relic) { return relic.on_mallet; });
}

int bosses_met(const Standing& standing) {
  return static_cast<int>(std::ranges::count_if(standing.catalog.enemies, [&](const Enemy* enemy) {
    return enemy->is_boss() && !is_new(standing.progress, *enemy);
  }));
}

int events_met(const Standing& standing) {
  return static_cast<int>(std::ranges::count_if(
      standing.catalog.encounters,
      [&](const Encounter* event) { return !is_new(standing.progress, *event); }));
}

int heirlooms_won_with(const Standing& standing) {
  int count = 0;
  for (const Heirloom* heirloom : standing.catalog.heirlooms) {
    count += std::min(1, count_winners(standing, *heirloom));
  }
  return count;
}

int classes_won_with_one_heirloom(const Standing& standing) {
  int most = 0;
  for (const Heirloom* heirloom : standing.catalog.heirlooms) {
    most = std::max(most, count_winners(standing, *heirloom));
  }
  return most;
}

}  // namespace molehold::collections
