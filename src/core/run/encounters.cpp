#include "core/run/encounters.hpp"

#include <algorithm>
#include <utility>

#include "core/hero/attributes.hpp"
#include "core/hero/build.hpp"
#include "core/run/relic_offer.hpp"

namespace molehold {
namespace {

// Of equals, the newest.
int loneliest_relic(const Hero& hero, const Catalog& catalog) {
  const auto kin = [&](int place) {
    return relics_of(hero, catalog[hero.relics[place].id].pedigree.family, catalog);
  };
  int loneliest = 0;
  for (int place = 1; place < hero.relics.size(); ++place) {
    if (kin(place) <= kin(loneliest)) loneliest = place;
  }
  return loneliest;
}

void trade_relics(Run& run, const Bargain& bargain, const Catalog& catalog) {
  Hero& hero = run.hero;
  if (bargain.trade == Trade::None || hero.relics.empty()) return;
  // Drawn first, so that the relic that goes cannot be the one that comes.
  const RelicOffer drawn = draw_relics(
      run, bargain.trade == Trade::Sell ? 0 : 1, {bargain.family, bargain.trade == Trade::ForRare},
      make_stream(run.setup.seed, Stream::Encounters, run.wave), catalog);
  hero.relics.erase_at(bargain.trade == Trade::ForKin ? loneliest_relic(hero, catalog)
                                                      : hero.relics.size() - 1);
  for (const RelicId relic : drawn) hero.relics.push_back({relic});
}

// One that is already held lasts longer.
void give_charm(Hero& hero, CharmId charm, int waves) {
  auto* held = std::ranges::find(hero.charms, charm, &Held<Charm>::id);
  if (held != hero.charms.end()) {
    held->rank += waves;
  } else {
    hero.charms.push_back({charm, waves});
  }
}

}  // namespace

EncounterId encounter_after(std::uint64_t seed, int wave, const Catalog& catalog) {
  Random random = make_stream(seed, Stream::Encounters);
  auto left = catalog.encounters;
  for (const EncounterSlot& slot : catalog.tuning.encounters) {
    if (left.empty() || !random.chance(slot.chance)) continue;
    const int its_wave = slot.waves[random.chance(50) ? 0 : 1];
    const int place = random.below(left.size());
    if (its_wave == wave) return catalog.encounters.id_of(*left[place]);
    left.erase_at(place);
  }
  return {};
}

Refusal check_bargain(const Run& run, int option, const Catalog& catalog) {
  const Bargain& bargain = catalog[run.encounter].bargains[static_cast<std::size_t>(option)];
  if (run.hero.gold < -bargain.gold) return Refusal::NotEnoughGold;
  return bargain.trade != Trade::None && run.hero.relics.empty() ? Refusal::NoRelic : Refusal::None;
}

void strike_bargain(Run& run, int option, const Catalog& catalog) {
  const Bargain& bargain =
      catalog[std::exchange(run.encounter, {})].bargains[static_cast<std::size_t>(option)];
  Hero& hero = run.hero;
  trade_relics(run, bargain, catalog);
  if (bargain.charm != nullptr)
    give_charm(hero, catalog.charms.find(bargain.charm->key), bargain.waves);
  add_to(hero.gold, std::max(bargain.gold, -hero.gold));
  hero.strength += bargain.strength;
  hero.boost += bargain.max_health;
  const int most = stats_of(hero, catalog).max_health;
  hero.health = std::clamp(
      hero.health + bargain.max_health + scaled(most, bargain.health_percent, 100), 1, most);
  run.gifts_owed += bargain.potions;
  hand_over_gifts(run, catalog, nullptr);
}

void wear_charms(Hero& hero, const Catalog& catalog) {
  if (hero.charms.empty()) return;
  for (Held<Charm>& charm : hero.charms) charm.rank -= charm.rank < kForGood ? 1 : 0;
  hero.charms.erase_if([](const Held<Charm>& charm) { return charm.rank <= 0; });
  clamp_health(hero, catalog);
}

}  // namespace molehold
