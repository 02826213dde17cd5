#include "cli/terminal_pages.hpp"

#include "core/hero/attributes.hpp"
#include "core/hero/talents.hpp"
#include "core/run/choices.hpp"
#include "core/siege/forecast.hpp"
#include "core/siege/mallet.hpp"
#include "core/siege/moves.hpp"
#include "text/consequences.hpp"
#include "text/encounter.hpp"
#include "text/families.hpp"
#include "text/field.hpp"
#include "text/hero.hpp"
#include "text/names.hpp"
#include "text/preview.hpp"
#include "text/route.hpp"
#include "text/shop.hpp"

namespace molehold::cli {
namespace {

std::string block(const Lines& lines) { return lines.empty() ? "" : joined(lines, "\n") + "\n"; }

std::string status(const Siege& run, const Catalog& catalog) {
  const int hearts = full_hearts(run.hero.health, stats_of(run.hero, catalog).max_health);
  std::string text;
  for (int i = 0; i < kHearts; ++i) text += i < hearts ? "♥" : "♡";
  text += concat(" ", describe_vitals(run, catalog), " Score ", run.score, ".\n");
  if (const Lines charms = charm_names(run.hero, catalog); !charms.empty()) {
    text += concat("Charms: ", joined(charms, ", "), ".\n");
  }
  if (suggest_talent(run.hero, catalog)) text += "Talent points are waiting: talents, suggest.\n";
  return text;
}

std::string typed_as(Move move) {
  switch (move.kind) {
    case MoveKind::Attack: break;
    case MoveKind::Skill: return concat("s ", move.lane + 1);
    case MoveKind::Ability: return concat("a ", move.lane + 1);
    case MoveKind::Potion: return concat("p ", move.slot + 1, " ", move.lane + 1);
  }
  return concat(move.lane + 1);
}

std::string typed_as(Tile tile) { return concat("k ", tile.lane + 1, " ", tile.column); }

std::string field_block(const Siege& siege, const Catalog& catalog) {
  return concat(status(siege, catalog), "\n", block(field_grid(siege, catalog)), "\n",
                block(creature_list(siege, catalog)), "\n",
                block(describe_threats(siege, find_marks(siege, catalog), catalog)), "\n");
}

std::string moves_block(const Siege& siege, const Catalog& catalog) {
  Lines moves;
  for (const Move move : legal_moves(siege, catalog)) {
    moves.push_back(concat("[", typed_as(move), "] ", move_name(siege, move, catalog), ": ",
                           describe_preview(preview_move(siege, move, catalog), catalog)));
  }
  return block(moves);
}

std::string siege_page(const Run& run, const Catalog& catalog) {
  std::string page = concat(describe_round(run, catalog), "\n", field_block(run, catalog),
                            moves_block(run, catalog));
  if (run.route.front() && opens_an_act(run.wave) && run.battle.tick == 0) {
    page = concat(route_page(run, catalog), "\n", page);
  }
  if (!has_mallet(catalog)) return page;
  const bool may_knock = !legal_knocks(run, catalog).empty();
  return concat(page, may_knock ? "[k] " : "", describe_mallet(run, catalog), "\n");
}

std::string words_of(const Consequence* consequence) {
  return consequence != nullptr ? consequence->words : "";
}

std::string good_line(const Run& run, const Good& good, const Catalog& catalog) {
  if (good.sold) return concat(item_name(good.item, catalog), ": sold.");
  const Lines changes = compare_with_worn(run, good.item, catalog);
  return join_sentences(
      {concat(item_name(good.item, catalog), ": ", price_of(run, good, catalog), " gold."),
       describe_item(good.item, catalog),
       changes.empty() ? "" : concat("(", joined(changes, ", "), ")"),
       describe_partners(partners_of(good.item, run.hero, catalog))});
}

std::string shop_page(const Run& run, const Catalog& catalog) {
  const Appraiser appraiser(run, Tunnel::Shallow, catalog);
  Lines lines;
  const auto offer = [&](const Consequences& consequences, const std::string& text) {
    const std::string lead = consequences.empty() ? "" : consequences.front().words;
    lines.push_back(
        concat("[", static_cast<int>(lines.size()) + 1, "] ", join_sentences({lead, text})));
  };
  for (const Upgrade row : all_values<Upgrade>())
    offer(appraiser.of_row(row), describe_row(row, row_of(run, row, catalog)));
  for (const Good& good : run.stall) offer(appraiser.of_good(good), good_line(run, good, catalog));
  Lines classes;
  for (const HeroClass* each : catalog.classes) classes.emplace_back(each->trait.key);
  lines.push_back(concat("[class NAME] Change class for ", class_change_price(run, catalog),
                         " gold: ", joined(classes, ", "), "."));
  lines.push_back("[next] " + describe_tunnel(run, Tunnel::Shallow, catalog));
  lines.push_back("[deep] " + describe_tunnel(run, Tunnel::Deep, catalog));
  return concat("The Traveler's stall, after wave ", run.wave, ".\n", status(run, catalog),
                "\nEach offer says what it would change in the shallow tunnel.\n", block(lines));
}

std::string relic_line(const Run& run, int option, const Appraiser& appraiser,
                       const Catalog& catalog) {
  const Relic& relic = catalog[run.relic_offer[option]];
  const std::string part = describe_part(relic.pedigree);
  const RelicText text = relic_text(relic);
  return join_sentences(
      {text.gift, text.price.empty() ? "" : "Price: " + text.price,
       part.empty() ? "" : concat("(", relic.pedigree.rare ? "Rare. " : "", part, ")"),
       words_of(first_of(appraiser.of_option(option), true)),
       describe_partners(partners_of(relic, run.hero, catalog))});
}

std::string event_page(const Run& run, const Catalog& catalog) {
  const Encounter& event = catalog[run.encounter];
  Lines lines;
  for (int i = 0; i < event.choices(); ++i) {
    lines.push_back(concat("[", i + 1, "] ", describe_bargain(run, i, catalog)));
  }
  return concat(name_of(event), ". ", text_of(event), "\n", status(run, catalog), "\n",
                block(lines));
}

std::string choice_page(const Run& run, const Catalog& catalog) {
  const Choice choice = pending_choice(run, catalog);
  if (choice.kind == ChoiceKind::Encounter) return event_page(run, catalog);
  Lines lines{concat("Choose your ", key_of(choice.kind), ".")};
  if (is_first_gift(run, catalog)) lines[0] += " It is the Traveler's gift, and free.";
  const Appraiser appraiser(run, Tunnel::Shallow, catalog);
  for (int i = 0; i < choice.options.size(); ++i) {
    const Trait& option = *choice.options[i];
    lines.push_back(concat("[", i + 1, "] ", option.name, ": ",
                           choice.kind == ChoiceKind::Relic ? relic_line(run, i, appraiser, catalog)
                                                            : text_of(option)));
  }
  if (choice.kind == ChoiceKind::Region) {
    return block(lines) + block(describe_route(run, run.wave, catalog));
  }
  return block(lines);
}

std::string about(const auto& record) { return concat(record.name, ": ", text_of(record)); }

}  // namespace

std::string main_page(const Session& session) {
  const Run& run = session.run();
  const Catalog& catalog = session.catalog();
  switch (run.phase) {
    case Phase::Siege: return siege_page(run, catalog);
    case Phase::Choice: return choice_page(run, catalog);
    case Phase::Raid:
    case Phase::Shop: return shop_page(run, catalog);
    case Phase::Victory: return concat("Victory! Score ", run.score, ". [endless] or [quit]\n");
    case Phase::Defeat: break;
  }
  const bool may_rewind = session.check({CommandKind::Rewind}) == Refusal::None;
  return concat("Defeat in wave ", run.wave, ". Score ", run.score, ".",
                may_rewind ? " [rewind] or [quit]\n" : "\n");
}

std::string knock_targets_page(const Siege& siege, const Catalog& catalog) {
  Lines lines;
  for (int index = 0; index < kTiles; ++index) {
    const Tile tile = tile_at(index);
    if (check_knock_target(siege, tile, catalog) != Refusal::None) continue;
    lines.push_back(concat("[", typed_as(tile), "] ",
                           catalog[siege.battle.creature_on(tile)->kind].name, ", ",
                           place_name(tile)));
  }
  return lines.empty() ? "Nothing can be knocked.\n" : block(lines);
}

std::string knock_directions_page(const Siege& siege, Tile tile, const Catalog& catalog) {
  Lines lines;
  for (const Knock knock : legal_knocks(siege, catalog)) {
    if (knock.tile != tile) continue;
    lines.push_back(concat("[", typed_as(tile), " ", key_of(knock.direction), "] ",
                           describe_knock(siege, knock, catalog), " ",
                           describe_knock_preview(preview_knock(siege, knock, catalog), catalog)));
  }
  return block(lines);
}

std::string pending_knock_page(const Siege& siege, Knock knock, const Catalog& catalog) {
  const Preview preview = preview_knock(siege, knock, catalog);
  return concat(describe_round(siege, catalog),
                "\nPending: ", describe_knock(siege, knock, catalog), " ",
                describe_knock_preview(preview, catalog), "\n", field_block(preview.after, catalog),
                clears_the_wave(preview, catalog) ? "[confirm] End the wave with this knock.\n"
                                                  : moves_block(preview.after, catalog),
                "[undo] Take the knock back.\n");
}

std::string route_page(const Run& run, const Catalog& catalog) {
  const int wave = run.wave + (run.phase == Phase::Shop ? 1 : 0);
  const Region* region = region_in(run.route, wave, catalog);
  if (region == nullptr) return "These rules have no regions.\n";
  return concat(block(describe_route(run, wave, catalog)), describe_region(*region), "\n");
}

std::string help_page() {
  return "1, 2, 3        attack that lane; in the shop or at a choice, take that line\n"
         "s LANE         your skill\n"
         "a LANE         your armour ability\n"
         "p SLOT LANE    a potion\n"
         "k              the Mallet; then: k LANE TILE, and k LANE TILE up, down or back\n"
         "undo, confirm  take back a pending knock; make one that clears the wave\n"
         "rewind, hint   take back the last round; ask the planner\n"
         "look, hero     every creature; your stats and belongings\n"
         "route          the regions and bosses of this run, and the rule of the field\n"
         "talents        the talent tree; then: learn KEY, or suggest\n"
         "class NAME     change class, in the shop\n"
         "next, deep     leave the shop by the shallow or the deep tunnel\n"
         "quit\n"
         "On the field: @ you, R melee, A archer, M mage, T the Traveler, # a thing, ~ ground,\n"
         "^ an arrival. A lower-case letter is out of reach, and one after * is dazed.\n";
}

std::string creatures_page(const Siege& siege, const Catalog& catalog) {
  const Marks marks = find_marks(siege, catalog);
  Lines lines;
  for (const Creature& creature : siege.battle.creatures) {
    lines.push_back(concat("(", place_name(creature.tile), ") ",
                           describe_creature(siege, creature, marks, catalog)));
  }
  for (const Patch& patch : siege.battle.patches) {
    if (!siege.battle.lasts(patch.until)) continue;
    lines.push_back(concat("(", place_name(patch.tile), ") ", about(catalog[patch.kind])));
  }
  return lines.empty() ? "The field is empty.\n" : block(lines);
}

std::string hero_page(const Siege& siege, const Catalog& catalog) {
  const Hero& hero = siege.hero;
  const HeroClass& hero_class = catalog[hero.hero_class.id];
  Lines lines{describe_vitals(siege, catalog), about(hero_class.attack), about(hero_class.skill)};
  if (hero.subclass) lines.push_back(about(catalog[hero.subclass.id].trait));
  if (hero.ability) lines.push_back(about(catalog[hero.ability.id].trait));
  for (const StatLine& stat : stat_lines(siege, catalog))
    lines.push_back(concat(stat.name, " ", stat.value));
  const auto add_item = [&](Held<Item> item) {
    if (item) lines.push_back(concat(item_name(item, catalog), ": ", describe_item(item, catalog)));
  };
  for (const Held<Item>& worn : {hero.weapon, hero.armour, hero.ring}) add_item(worn);
  for (const ItemId potion : hero.potions) add_item({potion});
  for (const Held<Relic>& relic : hero.relics) lines.push_back(about(catalog[relic.id]));
  for (const Held<Charm>& held : hero.charms) {
    const Charm& charm = catalog[held.id];
    lines.push_back(concat(about(charm), " (", charm_tag(charm, held.rank), ")"));
  }
  for (const Held<Omen>& omen : hero.omens) lines.push_back(about(catalog[omen.id]));
  return block(lines);
}

std::string talents_page(const Hero& hero, const Catalog& catalog) {
  Lines lines;
  for (int tier = 1; tier <= kTiers; ++tier) {
    const Tier rule = tier_rule(tier, catalog);
    const TalentIds offered = talents_on_offer(hero, tier, catalog);
    const int points = points_left(hero, tier, catalog);
    lines.push_back(
        concat("Tier ", tier, ", levels ", rule.first_level, " to ", rule.last_level, ": ", points,
               points == 1 ? " point" : " points", " waiting",
               offered.empty() ? concat(" for your ", tier == 3 ? "subclass" : "ability") : ""));
    for (const TalentId id : offered) {
      const Talent& talent = catalog[id];
      lines.push_back(
          concat("  ", talent.key, " ", rank_of(hero, id), "/", rule.most_rank, ": ",
                 record_text_of_all_ranks(talent.text, talent.numbers, rule.most_rank)));
    }
  }
  return block(lines);
}

}  // namespace molehold::cli
