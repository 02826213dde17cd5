#pragma once

#include <string_view>

#include "core/model/catalog.hpp"
#include "ui/widgets.hpp"

// Small pieces that the screens before, between and after the waves share.
namespace molehold {

// Each kind of record keeps one colour wherever it is shown.
inline constexpr Color kClassColor = palette::kEmber;
inline constexpr Color kSkillColor = palette::kSky;
inline constexpr Color kSubclassColor = palette::kLeaf;
inline constexpr Color kAbilityColor = palette::kGold;
inline constexpr Color kRelicColor = Color::hex(0xc9a4f5);
inline constexpr Color kOmenColor = palette::kRose;
inline constexpr Color kCharmColor = Color::hex(0x7fdfcf);
inline constexpr Color kCurseColor = Color::hex(0xee7a8a);
Color tier_color(int tier);
Color item_color(const Item& item);

inline float gap() { return ui::compact() ? ui::kGap : 14; }
inline float button_height() { return ui::compact() ? ui::kTarget : 54; }

// The art on a coloured medal, which is grey unless lit.
void emblem(Rect box, std::string_view art, Color color, bool lit = true);
void hero_figure(const HeroClass& hero_class, Rect box, const draw::Pose& pose);
// A diamond for each rank, from the left of the box. The last `fresh` of those filled are cream.
void pips(Rect box, int filled, int count, Color color, int fresh = 0);
// A coin and a number, placed against the point. Returns its box.
Rect price_tag(Vec point, int price, bool affordable, Align align = Align::Centre);
// Marks an offer that the player has never met.
Rect new_badge(Vec point, Align align);

// How far the nth of a row of things has come in, `age` seconds after the first began to.
draw::Transform entrance(Rect box, float age, int index = 0);

}  // namespace molehold
