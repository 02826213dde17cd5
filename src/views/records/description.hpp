#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/catalog.hpp"
#include "draw/color.hpp"

// How a record is written out wherever it is read: a picture, a name, a tag and its text.
namespace molehold {

// Without art, it is the heading of those that follow.
struct Description {
  std::string art{};
  Color color = palette::kGold;
  std::string title{};
  std::string tag{};
  std::string text{};
  bool lit = true;
  bool framed = false;  // a coloured picture, set in a medal
};
using Descriptions = std::vector<Description>;

Description description_of(const Trait& trait, Color color, std::string tag = {}, int rank = 1);
Description description_of(Held<Item> item, const Catalog& catalog);
Description description_of(const Ability& ability);
// In the colour of its family, and tagged with its part in it.
Description description_of(const Relic& relic);
// Tagged with how long it lasts.
Description description_of(Held<Charm> charm, const Catalog& catalog);
// With the numbers of every rank.
Description description_of(TalentId talent, const Catalog& catalog);
// Its weapon and its skill.
Descriptions moves_of(const HeroClass& hero_class);
// Those, and its subclasses.
Descriptions descriptions_of(const HeroClass& hero_class);
// All that the hero has chosen, bought and been given.
Descriptions build_of(const Hero& hero, const Catalog& catalog);

float height_of(const Description& description, float width);
void show_description(Rect box, const Description& description);

// In reading order, in as many columns as the width holds.
float height_of(const Descriptions& descriptions, float width);
void show_descriptions(Rect box, const Descriptions& descriptions);
void scroll_descriptions(std::string_view id, Rect box, const Descriptions& descriptions);

}  // namespace molehold
