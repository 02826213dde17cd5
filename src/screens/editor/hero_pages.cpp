#include "core/hero/attributes.hpp"
#include "core/hero/levels.hpp"
#include "core/hero/talents.hpp"
#include "core/siege/mallet.hpp"
#include "puzzles/position_check.hpp"
#include "screens/editor/position_form.hpp"

namespace molehold {
namespace {

template <class Record>
void add_held(PositionForm& form, std::string id, std::string label, Held<Record>& held,
              auto fits) {
  form.record(std::move(id), std::move(label), held.id, fits,
              [&held](Id<Record> chosen) { held = {chosen}; });
}

ItemId id_in(ItemId item) { return item; }
auto id_in(const auto& held) { return held.id; }

// A list for each that is held, and an empty one to add another with.
void add_slots(PositionForm& form, const std::string& id, auto& list, auto fits, auto add_more) {
  using RecordId = decltype(id_in(list[0]));
  for (int slot = 0; slot < list.size() + (list.full() ? 0 : 1); ++slot) {
    const bool is_held = slot < list.size();
    form.record(id + "-" + std::to_string(slot), "", is_held ? id_in(list[slot]) : RecordId{}, fits,
                [&list, slot, is_held](RecordId chosen) {
                  if (!chosen) return list.erase_at(slot);
                  if (!is_held) list.push_back({});
                  list[slot] = {chosen};
                });
    if (is_held) add_more(slot);
  }
}

bool is_held(const auto& list, auto id) {
  return std::ranges::any_of(list, [&](const auto& held) { return held.id == id; });
}

// Any other talent would have nothing to work on.
bool could_learn(const Hero& hero, TalentId talent, const Catalog& catalog) {
  for (int tier = 1; tier <= kTiers; ++tier) {
    if (talents_on_offer(hero, tier, catalog).contains(talent)) return true;
  }
  return false;
}

void add_talents(PositionForm& form) {
  Hero& hero = form.position.hero;
  const Catalog& catalog = form.catalog;
  form.add({FormRow::Kind::Heading, "", tr("Talents")});
  const auto fits = [&](TalentId talent) {
    return !is_held(hero.talents, talent) && could_learn(hero, talent, catalog);
  };
  add_slots(form, "talent", hero.talents, fits, [&](int slot) {
    Held<Talent>& held = hero.talents[slot];
    const int most = tier_rule(catalog.talent_tiers[held.id.index], catalog).most_rank;
    form.number("rank-" + std::to_string(slot), tr("Rank"), held.rank, 1, most,
                [&held](int rank) { held.rank = rank; });
  });
}

}  // namespace

void add_hero_page(PositionForm& form) {
  PlacedHero& hero = form.position.hero;
  const Catalog& catalog = form.catalog;
  const Stats stats = stats_of(form.staged.hero, catalog);
  const auto count = [&](std::string id, std::string label, int& value, int most) {
    form.number(std::move(id), std::move(label), value, 0, most,
                [&value](int set) { value = set; });
  };
  const auto become = [&hero, &catalog](ClassId chosen) {
    const int health = hero.health;
    change_class(hero, chosen, catalog);
    hero.health = health;
  };
  form.record("class", tr("Class"), hero.hero_class.id, kAnyRecord, become, false);
  form.add({FormRow::Kind::Note, "", text_of(catalog[hero.hero_class.id].attack)});
  form.number("lane", tr("Lane"), hero.lane + 1, 1, kLanes,
              [&hero](int lane) { hero.lane = lane - 1; });
  form.number("health", tr("Health"), form.staged.hero.health, 1, kLargestPositionNumber,
              [&hero](int health) {
                hero.health = health;
                if (hero.max_health < health) hero.max_health.reset();
              });
  form.number("damage", tr("Damage"), stats.damage, 1, kMostHeroDamage,
              [&hero](int damage) { hero.damage = damage; });
  if (has_mallet(catalog)) count("knocks", tr("Knocks"), hero.knocks, stats.max_knocks);
  count("magic", tr("Magic"), hero.magic, stats.max_magic);
  if (hero.ability) count("energy", tr("Energy"), hero.energy, kFullEnergy);
  count("ward", tr("Ward"), hero.ward, stats.max_health);
}

void add_build_page(PositionForm& form) {
  Hero& hero = form.position.hero;
  const Catalog& catalog = form.catalog;
  const HeroClass& own = catalog[hero.hero_class.id];
  const auto among = [&](auto records) {
    return [&catalog, records](auto id) { return std::ranges::count(records, &catalog[id]) > 0; };
  };
  const auto of_kind = [&](ItemKind kind) {
    return [&catalog, kind](ItemId id) {
      return catalog[id].kind == kind && catalog[id].consume == nullptr;
    };
  };
  add_held(form, "subclass", tr("Subclass"), hero.subclass, among(own.subclasses));
  add_held(form, "ability", tr("Ability"), hero.ability, among(own.abilities));
  if (!catalog.heirlooms.empty())
    add_held(form, "heirloom", tr("Heirloom"), hero.heirloom, kAnyRecord);
  add_held(form, "weapon", tr("Weapon"), hero.weapon, of_kind(ItemKind::Weapon));
  add_held(form, "armour", tr("Armour"), hero.armour, of_kind(ItemKind::Armour));
  add_held(form, "ring", tr("Ring"), hero.ring, of_kind(ItemKind::Ring));

  form.add({FormRow::Kind::Heading, "", tr("Potions")});
  add_slots(form, "potion", hero.potions, of_kind(ItemKind::Potion), [](int /*slot*/) {});
  form.add({FormRow::Kind::Heading, "", tr("Relics")});
  add_slots(
      form, "relic", hero.relics, [&](RelicId id) { return !is_held(hero.relics, id); },
      [&](int slot) {
        form.add({FormRow::Kind::Note, "", text_of(catalog[hero.relics[slot].id])});
      });
  add_talents(form);
}

}  // namespace molehold
