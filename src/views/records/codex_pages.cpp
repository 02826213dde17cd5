#include "views/records/codex_pages.hpp"

#include <algorithm>

#include "app/badges/badges.hpp"
#include "core/siege/route.hpp"
#include "core/siege/spawn.hpp"
#include "i18n/tr.hpp"
#include "text/encounter.hpp"
#include "text/names.hpp"
#include "views/records/counted_page.hpp"
#include "views/records/emblems.hpp"
#include "views/records/families.hpp"
#include "views/records/heirlooms.hpp"

namespace molehold {
namespace {

using namespace palette;

constexpr KeyedArray<ItemKind, Message> kItemHeadings{
    {msg("Weapons"), msg("Armours"), msg("Rings"), msg("Potions")}};
constexpr KeyedArray<Role, Message> kRoleTags{{msg("Relic"), msg_in("relic", "Starts"),
                                               msg_in("relic", "Spreads"),
                                               msg_in("relic", "Cashes in")}};

// With its numbers on Normal, in the wave that first brings it.
Description enemy_description(EnemyId id, const Catalog& catalog) {
  const Enemy& enemy = catalog[id];
  const int wave = std::max(enemy.first_wave, enemy.boss_wave);
  Description description{concat("enemies/", enemy.key), enemy.is_boss() ? kRose : kGold,
                          name_of(enemy), "", text_of(enemy)};
  if (wave > 0 && enemy.side == Side::Enemy) {
    const Creature creature = build_creature(id, wave, Difficulty::Normal, catalog);
    description.tag =
        tr("Wave {wave} · {health} health · {damage} damage",
           {{"wave", wave}, {"health", creature.max_health}, {"damage", creature.weapon_damage}});
  }
  return description;
}

void add_enemies(CountedPage& page, const Catalog& catalog, bool (*belongs)(const Enemy&)) {
  for (int wave = 0; wave <= kLastWave; ++wave) {
    for (const Enemy* enemy : catalog.enemies) {
      if (!belongs(*enemy) || std::max(enemy->first_wave, enemy->boss_wave) != wave) continue;
      page.add(enemy_description(catalog.enemies.id_of(*enemy), catalog), *enemy);
    }
  }
}

bool is_ordinary(const Enemy& enemy) {
  return enemy.side == Side::Enemy && enemy.first_wave > 0 && !enemy.is_boss();
}

void add_talents(CountedPage& page, int tier, std::string_view owner, const Catalog& catalog) {
  for (const TalentOffer& offer : catalog.offers_in(tier)) {
    if (offer.owner != owner && !offer.owner.empty()) continue;
    page.add_uncounted(description_of(offer.talent, catalog));
  }
}

void add_family(CountedPage& page, Family family, const Catalog& catalog) {
  page.subheading({.color = color_of(family), .title = name_of(family)});
  for (const Role role : {Role::Starts, Role::Spreads, Role::CashesIn}) {
    for (const Relic* relic : catalog.relics) {
      if (relic->pedigree.family != family || relic->pedigree.role != role) continue;
      const std::string part = tr(kRoleTags[role]);
      page.add(
          description_of(*relic, color_of(family),
                         relic->pedigree.rare ? tr("★ Rare · {role}", {{"role", part}}) : part),
          *relic);
    }
  }
}

Description region_description(const Region& region, const Catalog& catalog) {
  Lines dwellers;
  for (const Enemy* enemy : catalog.enemies) {
    if (home_of(*enemy, catalog) == &region) dwellers.push_back(name_of(*enemy));
  }
  Description description = description_of(region.trait, kLeaf);
  // TRANSLATORS: {enemies} is a list of the creatures of a region.
  description.text += "\n" + tr("Met only here: {enemies}.", {{"enemies", listed(dwellers)}});
  return description;
}

Description event_description(const Encounter& event) {
  Lines lines{text_of(event)};
  for (const Bargain& bargain : event.offered()) {
    lines.push_back(tr("• {choice}: {results}",
                       {{"choice", tr(bargain.label)}, {"results", describe_terms(bargain)}}));
  }
  return {concat("events/", event.trait.key), kGold, name_of(event), "", joined(lines, "\n")};
}

Description as_heading(Description description) {
  description.art.clear();
  return description;
}

}  // namespace

Descriptions enemy_page(const Catalog& catalog, const Progress& progress) {
  CountedPage page(progress);
  page.heading({.title = tr("Enemies"), .text = tr("The army as it first comes, on Normal.")});
  add_enemies(page, catalog, is_ordinary);
  page.heading({.title = tr("Bosses")});
  add_enemies(page, catalog, [](const Enemy& enemy) { return enemy.is_boss(); });
  page.heading({.title = tr("Summons and others")});
  add_enemies(page, catalog,
              [](const Enemy& enemy) { return !is_ordinary(enemy) && !enemy.is_boss(); });
  page.heading({.title = tr("On the ground")});
  for (const Ground* ground : catalog.grounds) {
    page.add_uncounted(
        {concat("ground/", ground->key), kLeaf, name_of(*ground), "", text_of(*ground)});
  }
  return page.finish();
}

Descriptions hero_page(ClassId hero_class, const Catalog& catalog, const Progress& progress) {
  const HeroClass& record = catalog[hero_class];
  CountedPage page(progress);
  page.add_uncounted(as_heading(description_of(record.trait, kGold)));
  for (Description& move : moves_of(record)) page.add_uncounted(std::move(move));
  page.heading({.title = tr("Talents")});
  add_talents(page, 1, record.trait.key, catalog);
  add_talents(page, 2, record.trait.key, catalog);
  page.heading({.title = tr("Subclasses")});
  for (const Subclass* subclass : record.subclasses) {
    page.add(as_heading(description_of(subclass->trait, kSubclassColor, tr("Subclass"))),
             *subclass);
    add_talents(page, 3, subclass->trait.key, catalog);
  }
  page.heading({.title = tr("Abilities")});
  for (const Ability* ability : record.abilities) {
    page.add(as_heading(description_of(*ability)), *ability);
    add_talents(page, 4, ability->trait.key, catalog);
  }
  return page.finish();
}

Descriptions item_page(const Catalog& catalog, const Progress& progress) {
  CountedPage page(progress);
  page.heading({.title = tr("Items")});
  for (const ItemKind kind : all_values<ItemKind>()) {
    page.subheading({.color = kCream, .title = tr(kItemHeadings[kind])});
    for (const Item* item : catalog.items) {
      if (item->kind != kind) continue;
      Description description = description_of(Held<Item>{catalog.items.id_of(*item)}, catalog);
      description.tag = tr("{gold} gold", {{"gold", item->price}});
      page.add(std::move(description), *item);
    }
  }
  return page.finish();
}

Descriptions relic_page(const Catalog& catalog, const Progress& progress) {
  CountedPage page(progress);
  if (catalog[RelicId{0}].pedigree.role == Role::None) {
    page.heading({.title = tr("Relics"),
                  .text = tr("Bosses and deep tunnels each offer a choice of these.")});
    for (const Relic* relic : catalog.relics) page.add(description_of(*relic, kRelicColor), *relic);
    return page.finish();
  }
  page.heading({.title = tr("Relics"),
                .text = tr("In each family some relics start an effect, some spread it and some "
                           "cash it in. A rare one is very strong, and has a price.")});
  for (const Family family : all_values<Family>()) add_family(page, family, catalog);
  return page.finish();
}

Descriptions heirloom_page(const Catalog& catalog, const Progress& progress) {
  CountedPage page(progress);
  page.heading({.title = tr("Heirlooms"),
                .text = tr("Each rewrites a rule from the first round, at a price. All can be "
                           "chosen with your hero, from the start.")});
  for (int i = 0; i < catalog.heirlooms.size(); ++i) {
    page.add(heirloom_description(HeirloomId{i}, catalog), catalog[HeirloomId{i}]);
  }
  return page.finish();
}

Descriptions region_page(const Catalog& catalog, const Progress& progress) {
  CountedPage page(progress);
  page.heading({.title = tr("Regions"),
                .text = tr("Each act is fought in one of two. The seed picks the first, and you "
                           "pick the others.")});
  for (int act = 0; act < kActs; ++act) {
    page.subheading(
        {.color = kCream,
         .title =
             tr("Act {act}: waves {first} to {last}",
                {{"act", act + 1}, {"first", first_wave_of(act)}, {"last", last_wave_of(act)}})});
    for (const RegionId id : regions_of_act(act, catalog)) {
      page.add(region_description(catalog[id], catalog), catalog[id]);
    }
  }
  page.heading({.title = tr("Deep tunnels")});
  for (const Hazard* hazard : catalog.hazards) {
    page.add_uncounted({concat(hazard->icon), kEmber, name_of(*hazard), "", text_of(*hazard)});
  }
  return page.finish();
}

Descriptions event_page(const Catalog& catalog, const Progress& progress) {
  CountedPage page(progress);
  page.heading(
      {.title = tr("Events"), .text = tr("A run meets a few between its waves, and none twice.")});
  for (const Encounter* event : catalog.encounters) page.add(event_description(*event), *event);
  for (const bool curses : {false, true}) {
    page.heading({.title = curses ? tr("Curses") : tr("Charms")});
    for (const Charm* charm : catalog.charms) {
      if (charm->curse != curses) continue;
      page.add_uncounted(description_of(*charm, curses ? kCurseColor : kCharmColor));
    }
  }
  return page.finish();
}

Descriptions omen_page(int in_force, int unlocked, const Catalog& catalog) {
  Descriptions page{
      {.title = tr("Omens"),
       .text = tr("Handicaps that stack. Each is unlocked by a win with all those before it.")}};
  int number = 0;
  for (const Omen* omen : catalog.omens) {
    Description& description = page.emplace_back(description_of(*omen, kOmenColor));
    description.title = tr("{number}. {omen}", {{"number", ++number}, {"omen", name_of(*omen)}});
    description.lit = number <= in_force;
    if (number <= unlocked) continue;
    description.art = "icons/padlock";
    description.tag = number == 1
                          ? tr("Win a run")
                          : tr_n("Win with {count} omen", "Win with {count} omens", number - 1);
  }
  return page;
}

Descriptions badge_page(const Progress& progress) {
  Descriptions page{{.title = tr("Badges")}};
  int earned = 0;
  for (const Badge& badge : all_badges()) {
    const bool held = progress.has_badge(badge.key);
    earned += held ? 1 : 0;
    page.push_back({concat(badge.art), kGold, name_of(badge), held ? tr("✓ Earned") : "",
                    describe(badge), held, true});
  }
  page[0].tag =
      tr("{earned} of {total} earned", {{"earned", earned}, {"total", all_badges().size()}});
  return page;
}

}  // namespace molehold
