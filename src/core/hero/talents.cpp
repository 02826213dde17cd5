#include "core/hero/talents.hpp"

#include <algorithm>

#include "core/hero/attributes.hpp"

namespace molehold {
namespace {

std::string_view owner_key(const Hero& hero, int tier, const Catalog& catalog) {
  if (tier == 3) return catalog.key(hero.subclass.id);
  if (tier == 4) return catalog.key(hero.ability.id);
  return catalog.key(hero.hero_class.id);
}

// Each level after the first gives one.
bool has_spent_every_point(const Hero& hero) {
  int spent = 0;
  for (const Held<Talent>& held : hero.talents) spent += held.rank;
  return spent >= hero.level - 1;
}

}  // namespace

TalentIds talents_on_offer(const Hero& hero, int tier, const Catalog& catalog) {
  TalentIds talents;
  const std::string_view owner = owner_key(hero, tier, catalog);
  if (owner.empty()) return talents;
  for (const TalentOffer& offer : catalog.offers_in(tier)) {
    if (offer.owner.empty() || offer.owner == owner) talents.push_back(offer.talent);
  }
  return talents;
}

int tier_of(TalentId talent, const Catalog& catalog) {
  return talent ? catalog.talent_tiers[talent.index] : 0;
}

int rank_of(const Hero& hero, TalentId talent) {
  for (const Held<Talent>& held : hero.talents) {
    if (held.id == talent) return held.rank;
  }
  return 0;
}

int points_left(const Hero& hero, int tier, const Catalog& catalog) {
  const Tier rule = tier_rule(tier, catalog);
  int points = std::max(0, std::min(hero.level, rule.last_level) - rule.first_level + 1);
  for (const Held<Talent>& held : hero.talents) {
    if (tier_of(held.id, catalog) == tier) points -= held.rank;
  }
  return points;
}

Refusal check_learn(const Hero& hero, TalentId talent, const Catalog& catalog) {
  const int tier = tier_of(talent, catalog);
  if (tier == 0) return Refusal::NoSuchThing;
  if (!talents_on_offer(hero, tier, catalog).contains(talent)) return Refusal::TalentNotOffered;
  if (hero.level < tier_rule(tier, catalog).first_level) return Refusal::LevelTooLow;
  if (rank_of(hero, talent) >= tier_rule(tier, catalog).most_rank) return Refusal::AtCap;
  return points_left(hero, tier, catalog) > 0 ? Refusal::None : Refusal::NoPoints;
}

void learn(Hero& hero, TalentId talent, const Catalog& catalog) {
  // Kept in the catalog's order, so that the order of learning never changes the order of hooks.
  auto* place = std::find_if(hero.talents.begin(), hero.talents.end(),
                             [&](const auto& held) { return held.id.index >= talent.index; });
  if (place != hero.talents.end() && place->id == talent) {
    ++place->rank;
  } else if (hero.talents.push_back({talent})) {
    std::rotate(place, hero.talents.end() - 1, hero.talents.end());
  }
  clamp_health(hero, catalog);
}

TalentId suggest_talent(const Hero& hero, const Catalog& catalog) {
  if (has_spent_every_point(hero)) return {};
  for (int tier = 1; tier <= kTiers; ++tier) {
    if (points_left(hero, tier, catalog) <= 0) continue;
    // A first point brings a new rule and a later one only grows it, so spread before deepening.
    TalentId best;
    for (const TalentId talent : talents_on_offer(hero, tier, catalog)) {
      if (rank_of(hero, talent) >= tier_rule(tier, catalog).most_rank) continue;
      if (!best || rank_of(hero, talent) < rank_of(hero, best)) best = talent;
    }
    if (best) return best;
  }
  return {};
}

int points_to_spend(Hero hero, const Catalog& catalog) {
  int points = 0;
  for (; const TalentId next = suggest_talent(hero, catalog); ++points) learn(hero, next, catalog);
  return points;
}

}  // namespace molehold
