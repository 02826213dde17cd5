#include "views/records/description.hpp"

#include <algorithm>
#include <utility>

#include "core/hero/talents.hpp"
#include "i18n/tr.hpp"
#include "text/encounter.hpp"
#include "text/hero.hpp"
#include "text/names.hpp"
#include "views/records/emblems.hpp"
#include "views/records/families.hpp"

namespace molehold {
namespace {

using namespace palette;

constexpr float kNarrowestColumn = 320;
constexpr float kArtGap = 10;

float art_side(const Description& description) {
  if (description.art.empty()) return -kArtGap;
  const float medal = ui::compact() ? 38 : 48;
  return draw::is_icon(description.art) || description.framed ? medal : medal * 1.6F;
}

TextStyle title_style(const Description& description) {
  const float size = ui::compact() ? 16 : 19;
  return {.size = description.art.empty() ? size + 4 : size,
          .color = description.lit ? description.color : kMist,
          .bold = true};
}

TextStyle body_style() {
  return {.size = ui::compact() ? kSmallText : 16, .vertical = Align::Start};
}

constexpr TextStyle kTagStyle{.size = kSmallText, .color = kMist};

// Beside the title if both fit, or else on a line of its own.
bool tag_fits(const Description& description, float width) {
  return description.tag.empty() || draw::text_width(description.title, title_style(description)) +
                                            kArtGap +
                                            draw::text_width(description.tag, kTagStyle) <=
                                        width;
}

// Calls `place` for each, and returns the height of all.
float lay_out(Rect box, const Descriptions& descriptions, auto place) {
  const int columns = std::max(1, static_cast<int>(box.w / kNarrowestColumn));
  const float spacing = ui::compact() ? 10 : 14;
  float top = box.y;
  float bottom = box.y - spacing;
  int column = 0;
  for (const Description& description : descriptions) {
    const bool heading = description.art.empty();
    if (heading || column % columns == 0) {
      top = bottom + (heading && bottom > box.y ? 2 * spacing : spacing);
      column = 0;
    }
    Rect cell = heading ? box : box.column(column++, columns, 1.5F * spacing);
    cell.y = top;
    cell.h = height_of(description, cell.w);
    bottom = greater(bottom, cell.bottom());
    place(cell, description);
  }
  return greater(0, bottom - box.y);
}

std::string spoken(const Description& description) {
  // TRANSLATORS: For screen readers. {name} is a title, and {text} is whole sentences about it.
  return tr("{name}. {text}", {{"name", comma_listed({description.title, description.tag})},
                               {"text", description.text}});
}

Description description_of(const Technique& move, Color color, std::string tag) {
  return {concat(move.icon), color, name_of(move), std::move(tag), text_of(move)};
}

}  // namespace

Description description_of(const Trait& trait, Color color, std::string tag, int rank) {
  return {concat(trait.icon), color, name_of(trait), std::move(tag), text_of(trait, rank)};
}

Description description_of(Held<Item> item, const Catalog& catalog) {
  const Item& record = catalog[item.id];
  return {concat(record.trait.icon), item_color(record), item_name(item, catalog),
          name_of(record.kind), describe_item(item, catalog)};
}

Description description_of(const Ability& ability) {
  return description_of(ability.trait, kAbilityColor,
                        tr("Ability · {cost} energy", {{"cost", ability.cost}}));
}

Description description_of(const Relic& relic) {
  const Pedigree& pedigree = relic.pedigree;
  return description_of(relic,
                        pedigree.role == Role::None ? kRelicColor : color_of(pedigree.family),
                        describe_part(pedigree));
}

Description description_of(Held<Charm> charm, const Catalog& catalog) {
  const Charm& record = catalog[charm.id];
  return description_of(record, record.curse ? kCurseColor : kCharmColor,
                        charm_tag(record, charm.rank));
}

Description description_of(TalentId talent, const Catalog& catalog) {
  const int tier = tier_of(talent, catalog);
  const Talent& record = catalog[talent];
  return {
      concat(record.icon), tier_color(tier), name_of(record), tr("Tier {tier}", {{"tier", tier}}),
      record_text_of_all_ranks(record.text, record.numbers, tier_rule(tier, catalog).most_rank)};
}

Descriptions moves_of(const HeroClass& hero_class) {
  return {description_of(hero_class.attack, kClassColor, tr("Weapon")),
          description_of(hero_class.skill, kSkillColor,
                         tr("Skill · {cost} Magic", {{"cost", hero_class.skill.cost}}))};
}

Descriptions descriptions_of(const HeroClass& hero_class) {
  Descriptions descriptions = moves_of(hero_class);
  for (const Subclass* subclass : hero_class.subclasses) {
    descriptions.push_back(description_of(subclass->trait, kSubclassColor, tr("Subclass")));
  }
  return descriptions;
}

Descriptions build_of(const Hero& hero, const Catalog& catalog) {
  Descriptions descriptions = moves_of(catalog[hero.hero_class.id]);
  if (hero.subclass) {
    descriptions.push_back(
        description_of(catalog[hero.subclass.id].trait, kSubclassColor, tr("Subclass")));
  }
  if (hero.ability) descriptions.push_back(description_of(catalog[hero.ability.id]));

  const auto section = [&](const std::string& title, const auto& things, auto describe) {
    if (!things.empty()) descriptions.push_back({.title = title});
    for (const auto& thing : things) descriptions.push_back(describe(thing));
  };
  std::vector<Held<Item>> items;
  for (const Held<Item> worn : {hero.weapon, hero.armour, hero.ring}) {
    if (worn) items.push_back(worn);
  }
  for (const ItemId potion : hero.potions) items.push_back({potion});
  section(tr("Belongings"), items, [&](Held<Item> item) { return description_of(item, catalog); });
  section(tr("Relics"), hero.relics,
          [&](Held<Relic> held) { return description_of(catalog[held.id]); });
  section(tr("Charms"), hero.charms,
          [&](Held<Charm> held) { return description_of(held, catalog); });
  section(tr("Omens"), hero.omens,
          [&](Held<Omen> held) { return description_of(catalog[held.id], kOmenColor); });
  section(tr("Talents"), hero.talents, [&](Held<Talent> held) {
    return description_of(catalog[held.id], tier_color(tier_of(held.id, catalog)),
                          tr("Rank {rank}", {{"rank", held.rank}}), held.rank);
  });
  return descriptions;
}

float height_of(const Description& description, float width) {
  width -= art_side(description) + kArtGap;
  float height = draw::text_height(description.title, width, title_style(description));
  if (!tag_fits(description, width)) height += draw::text_height(description.tag, width, kTagStyle);
  if (!description.text.empty()) {
    height += 1 + draw::text_height(description.text, width, body_style());
  }
  return greater(height + 1, art_side(description));
}

void show_description(Rect box, const Description& description) {
  ui::describe(spoken(description));
  if (box.overlap(ui::window()).h <= 0) return;
  const float side = art_side(description);
  if (side > 0) {
    const Rect picture = box.cut_left(side, kArtGap).cut_top(side);
    if (draw::is_icon(description.art) || description.framed) {
      emblem(picture, description.art, description.color, description.lit);
    } else {
      draw::art(description.art, picture);
    }
  }
  const TextStyle style = title_style(description);
  const Rect line = box.cut_top(draw::text_height(description.title, box.w, style));
  const Rect title = draw::text(line, description.title, style);
  if (tag_fits(description, box.w)) {
    draw::text_at({title.right() + kArtGap, line.centre().y + 1}, description.tag, kTagStyle);
  } else {
    draw::text(box.cut_top(draw::text_height(description.tag, box.w, kTagStyle)), description.tag,
               kTagStyle);
  }
  box.cut_top(1);
  if (!description.text.empty()) draw::text(box, description.text, body_style());
}

float height_of(const Descriptions& descriptions, float width) {
  return lay_out({0, 0, width, 0}, descriptions,
                 [](Rect /*cell*/, const Description& /*description*/) {});
}

void show_descriptions(Rect box, const Descriptions& descriptions) {
  lay_out(box, descriptions, show_description);
}

void scroll_descriptions(std::string_view id, Rect box, const Descriptions& descriptions) {
  const ui::Scroll scroll(id, box, height_of(descriptions, box.w - ui::Scroll::kBarWidth));
  show_descriptions(scroll.content(), descriptions);
}

}  // namespace molehold
