#include "cli/run_options.hpp"
#include "core/hero/talents.hpp"
#include "i18n/tr.hpp"
#include "text/encounter.hpp"
#include "text/field.hpp"
#include "text/hero.hpp"

namespace molehold::cli {
namespace {

Json entry(const auto& record, const std::string& text) {
  return Json::object({{"key", record.key}, {"name", record.name}, {"text", text}});
}

Json entry(const auto& record) { return entry(record, text_of(record)); }

Json plain_list(const auto& shelf) {
  Json list = Json::list();
  for (const auto* record : shelf) list.push(entry(*record));
  return list;
}

Json technique(const Technique& move) {
  return Json::object({{"name", move.name}, {"text", text_of(move)}, {"cost", move.cost}});
}

Json list_classes(const Catalog& catalog) {
  Json list = Json::list();
  for (const HeroClass* hero_class : catalog.classes) {
    Json& added = list.push(entry(hero_class->trait));
    added.set("attack", technique(hero_class->attack));
    added.set("skill", technique(hero_class->skill));
  }
  return list;
}

Json list_subclasses(const Catalog& catalog) {
  Json list = Json::list();
  for (const HeroClass* hero_class : catalog.classes) {
    for (const Subclass* subclass : hero_class->subclasses) {
      list.push(entry(subclass->trait)).set("class", hero_class->trait.key);
    }
  }
  return list;
}

Json list_abilities(const Catalog& catalog) {
  Json list = Json::list();
  for (const HeroClass* hero_class : catalog.classes) {
    for (const Ability* ability : hero_class->abilities) {
      Json& added = list.push(entry(ability->trait));
      added.set("class", hero_class->trait.key);
      added.set("cost", ability->cost);
    }
  }
  return list;
}

Json list_talents(const Catalog& catalog) {
  Json list = Json::list();
  for (const Talent* talent : catalog.talents) {
    const TalentId id = catalog.talents.id_of(*talent);
    const int tier = tier_of(id, catalog);
    const int ranks = tier_rule(tier, catalog).most_rank;
    Json& added =
        list.push(entry(*talent, record_text_of_all_ranks(talent->text, talent->numbers, ranks)));
    added.set("tier", tier);
    added.set("ranks", ranks);
    Json& owners = added.set("owners", Json::list());
    for (const TalentOffer& offer : catalog.offers_in(tier)) {
      if (offer.talent == id && !offer.owner.empty()) owners.push(offer.owner);
    }
  }
  return list;
}

std::string_view list_for(const Enemy& enemy) {
  if (enemy.is_boss()) return "bosses";
  return enemy.side == Side::Enemy && enemy.first_wave > 0 ? "enemies" : "others";
}

Json list_creatures(std::string_view name, const Catalog& catalog) {
  Json list = Json::list();
  for (const Enemy* enemy : catalog.enemies) {
    if (list_for(*enemy) != name) continue;
    Json& added = list.push(entry(*enemy));
    added.set("letter", std::string(1, letter_of(*enemy)));
    added.set("reach", key_of(enemy->reach));
    added.set("health", enemy->health);
    added.set("damage", enemy->damage);
    added.set("wave", enemy->is_boss() ? enemy->boss_wave : enemy->first_wave);
  }
  return list;
}

Json list_items(const Catalog& catalog) {
  Json list = Json::list();
  for (const Item* item : catalog.items) {
    const std::string text = describe_item({catalog.items.id_of(*item)}, catalog);
    Json& added = list.push(entry(item->trait, text));
    added.set("kind", key_of(item->kind));
    added.set("price", item->price);
  }
  return list;
}

Json list_relics(const Catalog& catalog) {
  Json list = Json::list();
  for (const Relic* relic : catalog.relics) {
    Json& added = list.push(entry(*relic));
    const Pedigree& pedigree = relic->pedigree;
    if (pedigree.role == Role::None) continue;
    added.set("family", key_of(pedigree.family));
    added.set("role", key_of(pedigree.role));
    added.set("rare", pedigree.rare);
    added.set("mallet", pedigree.on_mallet);
    if (pedigree.role != Role::Starts) added.set("starter", pedigree.starter);
  }
  return list;
}

Json list_regions(const Catalog& catalog) {
  Json list = Json::list();
  for (const Region* region : catalog.regions) {
    Json& added = list.push(entry(region->trait));
    added.set("act", region->act + 1);
    added.set("enemies", Json::list(region->enemies));
    added.set("boss", region->boss);
  }
  return list;
}

Json list_events(const Catalog& catalog) {
  Json list = Json::list();
  for (const Encounter* event : catalog.encounters) {
    Json& choices = list.push(entry(event->trait)).set("choices", Json::list());
    for (const Bargain& bargain : event->offered()) {
      choices.push(Json::object({{"name", tr(bargain.label)}, {"text", describe_terms(bargain)}}));
    }
  }
  return list;
}

Json list_charms(const Catalog& catalog) {
  Json list = Json::list();
  for (const Charm* charm : catalog.charms) list.push(entry(*charm)).set("curse", charm->curse);
  return list;
}

Json list_content(const Arguments& arguments, Console& /*console*/) {
  const Catalog& catalog = catalog_from(arguments);
  return Json::object({{"classes", list_classes(catalog)},
                       {"subclasses", list_subclasses(catalog)},
                       {"abilities", list_abilities(catalog)},
                       {"talents", list_talents(catalog)},
                       {"enemies", list_creatures("enemies", catalog)},
                       {"bosses", list_creatures("bosses", catalog)},
                       {"others", list_creatures("others", catalog)},
                       {"items", list_items(catalog)},
                       {"relics", list_relics(catalog)},
                       {"heirlooms", plain_list(catalog.heirlooms)},
                       {"omens", plain_list(catalog.omens)},
                       {"grounds", plain_list(catalog.grounds)},
                       {"regions", list_regions(catalog)},
                       {"tunnels", plain_list(catalog.hazards)},
                       {"events", list_events(catalog)},
                       {"charms", list_charms(catalog)}});
}

}  // namespace

Tool content_tool() {
  return {"content", "", "list every class, talent, enemy and item", {kRulesOption}, list_content};
}

}  // namespace molehold::cli
