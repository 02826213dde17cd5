#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/catalog.hpp"
#include "game/draw/color.hpp"

// How a record is written out wherever it is read: a picture, a name, a tag and its text.
namespace molehold::camp {

// Without art, it is the heading of those that follow.
struct Passage {
  std::string art{};
  Color color = palette::kGold;
  std::string title{};
  std::string tag{};
  std::string text{};
  bool lit = true;
  bool framed = false;  // a coloured picture, set in a medal
};
using Passages = std::vector<Passage>;

Passage passage_of(const Trait& trait, Color color, std::string tag = {}, int rank = 1);
Passage passage_of(Held<Item> item, const Catalog& catalog);
Passage passage_of(const Ability& ability);
// With the numbers of every rank.
Passage passage_of(TalentId talent, const Catalog& catalog);
// Its weapon and its skill.
Passages moves_of(const HeroClass& hero_class);
// Those, and its subclasses.
Passages passages_of(const HeroClass& hero_class);
// All that the hero has chosen, bought and been given.
Passages build_of(const Hero& hero, const Catalog& catalog);

float height_of(const Passage& passage, float width);
void show_passage(Rect box, const Passage& passage);

// In reading order, in as many columns as the width holds.
float height_of(const Passages& passages, float width);
void show_passages(Rect box, const Passages& passages);
void scroll_passages(std::string_view id, Rect box, const Passages& passages);

}  // namespace molehold::camp
