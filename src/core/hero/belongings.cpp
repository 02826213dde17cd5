#include "core/hero/belongings.hpp"

#include "core/hero/attributes.hpp"

namespace molehold {

bool has_room_for(const Hero& hero, ItemId item, const Catalog& catalog) {
  const Item& record = catalog[item];
  if (record.kind != ItemKind::Potion || record.consume != nullptr) return true;
  return !hero.potions.full();
}

Held<Item> worn_as(const Hero& hero, ItemKind kind) {
  switch (kind) {
    case ItemKind::Weapon: return hero.weapon;
    case ItemKind::Armour: return hero.armour;
    case ItemKind::Ring: return hero.ring;
    case ItemKind::Potion: break;
  }
  return {};
}

void receive(Hero& hero, Held<Item> item, const Catalog& catalog) {
  const Item& record = catalog[item.id];
  switch (record.kind) {
    case ItemKind::Weapon: hero.weapon = item; break;
    case ItemKind::Armour: hero.armour = item; break;
    case ItemKind::Ring: hero.ring = item; break;
    case ItemKind::Potion:
      if (record.consume != nullptr) {
        record.consume(hero, {&record.trait.numbers, item.rank});
      } else {
        hero.potions.push_back(item.id);
      }
      break;
  }
  clamp_health(hero, catalog);
}

}  // namespace molehold
