#include "core/hero/levels.hpp"

#include "core/base/random.hpp"
#include "core/hero/attributes.hpp"

namespace molehold {

Hero make_hero(const Setup& setup, const Catalog& catalog) {
  Hero hero;
  hero.hero_class.id = setup.hero_class;
  hero.heirloom.id = setup.heirloom;
  const Stats& base = catalog.tuning.hero.base;
  hero.attack_skill = base.accuracy;
  hero.defence_skill = base.defence_skill;
  hero.strength = base.strength;
  for (int i = 0; i < setup.omens && i < catalog.omens.size(); ++i) {
    hero.omens.push_back({OmenId{i}});
  }
  Random offsets = make_stream(setup.seed, Stream::Meters);
  hero.meters.critical.charge = offsets.below(100);
  hero.meters.glance.charge = offsets.below(50);
  hero.meters.dodge.charge = offsets.below(50);
  hero.health = stats_of(hero, catalog).max_health;
  return hero;
}

int gain_experience(Hero& hero, int amount, const Catalog& catalog) {
  const int old_level = hero.level;
  add_to(hero.experience, amount);
  while (hero.level < kLevelCap && hero.experience >= experience_to_leave(hero.level, catalog)) {
    hero.experience -= experience_to_leave(hero.level, catalog);
    ++hero.level;
    ++hero.attack_skill;
    ++hero.defence_skill;
    if (hero.health > 0) hero.health += catalog.tuning.hero.health_per_level;
  }
  if (hero.level == kLevelCap) hero.experience = 0;
  if (hero.level != old_level) clamp_health(hero, catalog);
  return hero.level - old_level;
}

void change_class(Hero& hero, ClassId hero_class, const Catalog& catalog) {
  hero.hero_class = {hero_class};
  hero.subclass = {};
  hero.ability = {};
  hero.talents.clear();
  clamp_health(hero, catalog);
}

}  // namespace molehold
