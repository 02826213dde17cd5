#include "text/route.hpp"

#include <algorithm>

#include "core/siege/terrain.hpp"
#include "i18n/tr.hpp"
#include "text/families.hpp"
#include "text/names.hpp"

namespace molehold {
namespace {

std::string one_of(const Lines& names) {
  std::string words = names.front();
  for (std::size_t i = 1; i < names.size(); ++i) {
    // TRANSLATORS: Two regions, or two bosses, of which the run will hold one.
    words = tr("{one} or {other}", {{"one", words}, {"other", names[i]}});
  }
  return words;
}

Lines enemy_names(const std::vector<EnemyId>& kinds, const Catalog& catalog) {
  Lines names;
  for (const EnemyId kind : kinds) names.push_back(name_of(catalog[kind]));
  return names;
}

std::string describe_site(const Site& site, const FieldRule& rule, int round) {
  const std::string from = place_name(site.from);
  const std::string to = place_name(site.to);
  const NamedValues values{{"from", from},
                           {"to", to},
                           {"lane", lane_number(site.from.lane)},
                           {"to_lane", lane_number(site.to.lane)},
                           {"column", site.from.column}};
  const int moves = site.moves_away(round);
  return moves > 1 ? tr_n(rule.early_notice, moves, values) : tr(rule.notice, values);
}

}  // namespace

std::vector<Leg> legs_of(const Route& route, int wave, const Catalog& catalog) {
  std::vector<Leg> legs;
  const int passed = lap_of(wave) * kLastWave;
  for (int act = 0; route.front() && act < kActs; ++act) {
    Leg& leg = legs.emplace_back(Leg{passed + first_wave_of(act), passed + last_wave_of(act), {}});
    if (route[static_cast<std::size_t>(act)] || wave >= leg.first_wave) {
      leg.regions.push_back(region_in(route, leg.first_wave, catalog));
    } else {
      for (const RegionId id : regions_of_act(act, catalog)) leg.regions.push_back(&catalog[id]);
    }
  }
  return legs;
}

std::vector<EnemyId> bosses_in(const Siege& siege, const Leg& leg, int wave,
                               const Catalog& catalog) {
  std::vector<EnemyId> bosses;
  for (const Region* region : leg.regions) {
    const EnemyId boss = boss_in(siege.setup.seed, wave, region, catalog);
    if (boss && std::ranges::count(bosses, boss) == 0) bosses.push_back(boss);
  }
  return bosses;
}

std::string describe_leg(const Siege& siege, const Leg& leg, const Catalog& catalog) {
  Lines regions;
  for (const Region* region : leg.regions) regions.push_back(name_of(*region));
  Lines sentences{
      tr("Waves {first} to {last}: {region}.",
         {{"first", leg.first_wave}, {"last", leg.last_wave}, {"region", one_of(regions)}})};
  for (int wave = leg.first_wave; wave <= leg.last_wave; ++wave) {
    const Lines bosses = enemy_names(bosses_in(siege, leg, wave, catalog), catalog);
    if (bosses.empty()) continue;
    sentences.push_back(tr("{boss} in wave {wave}.", {{"boss", one_of(bosses)}, {"wave", wave}}));
  }
  return join_sentences(sentences);
}

Lines describe_route(const Siege& siege, int wave, const Catalog& catalog) {
  Lines lines;
  for (const Leg& leg : legs_of(siege.route, wave, catalog)) {
    lines.push_back(describe_leg(siege, leg, catalog));
  }
  return lines;
}

std::string describe_region(const Region& region) {
  return tr("{name}: {text}", {{"name", name_of(region)}, {"text", text_of(region)}});
}

std::vector<EnemyId> dwellers_of(const Siege& siege, const Region& region, const Catalog& catalog) {
  std::vector<EnemyId> kinds;
  if (const EnemyId boss = catalog.enemies.find(region.boss)) {
    kinds.push_back(boss_in(siege.setup.seed, catalog[boss].boss_wave, &region, catalog));
  }
  for (const std::string_view key : region.enemies) {
    if (const EnemyId kind = catalog.enemies.find(key)) kinds.push_back(kind);
  }
  return kinds;
}

std::string describe_dwellers(const Siege& siege, const Region& region, const Catalog& catalog) {
  const Lines names = enemy_names(dwellers_of(siege, region, catalog), catalog);
  // TRANSLATORS: {enemies} is a list of the creatures of a region.
  return names.empty() ? "" : tr("You will meet: {enemies}.", {{"enemies", listed(names)}});
}

Lines describe_terrain(const Siege& siege, const Catalog& catalog) {
  const FieldRule* rule = rule_of(siege, catalog);
  if (rule == nullptr) return {};
  Lines lines;
  for (const Site& site : siege.battle.terrain) {
    lines.push_back(describe_site(site, *rule, siege.battle.round()));
  }
  return lines;
}

std::string describe_hazard(const Hazard& hazard) {
  return tr("{name}: {text}", {{"name", name_of(hazard)}, {"text", text_of(hazard)}});
}

std::string prize_name(RelicWish wish) {
  if (!wish.family) return wish.rare ? tr("Rare relic") : "";
  // TRANSLATORS: {family} is a family of relics, such as "Fire".
  return tr(wish.rare ? msg("Rare {family} relic") : msg("{family} relic"),
            {{"family", name_of(*wish.family)}});
}

std::string describe_prize(RelicWish wish) {
  const std::string prize = prize_name(wish);
  // TRANSLATORS: {prize} is such as "Rare Fire relic". It will be among the relics on offer.
  return prize.empty() ? "" : tr("Prize: {prize}.", {{"prize", prize}});
}

}  // namespace molehold
