#include "views/field/emblems.hpp"

#include <array>

#include "draw/art.hpp"
#include "draw/shapes.hpp"

namespace molehold::field {
namespace {

using namespace palette;

struct Emblem {
  std::string_view icon;
  Color fill;
};

// In the order of Status.
constexpr std::array<Emblem, kCountOf<Status>> kStatusEmblems{{
    {"icons/knocked-out-stars", kGold},
    {"icons/tree-roots", kLeaf},
    {"icons/flame", kEmber},
    {"icons/drop", kLeaf},
    {"icons/cracked-shield", kRose},
    {"icons/broken-bone", kMist},
    {"icons/crosshair", kRose},
    {"icons/wingfoot", kSky},
    {"props/shield", kGold},
}};
constexpr Emblem kBraced{"icons/anchor", kCream};
constexpr Emblem kLeaving{"icons/return-arrow", kMist};
constexpr Emblem kHidden{"icons/sight-disabled", kMist};

void draw_emblem(const Emblem& emblem, Vec centre, float side) {
  draw::circle(centre, side / 2, kInk);
  draw::circle(centre, side / 2 - 1.5F, emblem.fill);
  draw::art(emblem.icon, Rect::around(centre, side - 5, side - 5),
            {.tint = draw::is_icon(emblem.icon) ? kInk : kWhite});
}

// Upright, two abreast beside the figure or in a row at its feet. Level, up its back.
Vec emblem_place(const Board& board, Spot spot, int index, float side, bool is_left_taken) {
  const Vec foot = board.feet(spot) - Vec{0, side * 0.5F};
  if (!board.upright) return foot + Vec{board.figure * 0.36F, -6 - side * to_float(index)};
  if (is_left_taken) return foot + Vec{board.figure * 0.2F - side * 0.8F * to_float(index), 4};
  const int row = index / 2;
  return foot -
         Vec{board.figure * 0.34F + side * (0.5F + to_float(index % 2)), side * to_float(row)};
}

}  // namespace

void draw_emblems(const Board& board, Spot spot, const Battle& battle, const Creature& creature,
                  const Fate& fate, bool is_left_taken) {
  const float side = board.text_size + (board.is_small() ? 3.F : 6.F);
  int count = 0;
  const auto add = [&](const Emblem& emblem) {
    draw_emblem(emblem, emblem_place(board, spot, count++, side, is_left_taken), side);
  };
  if (creature.hidden) add(kHidden);
  if (creature.braced) add(kBraced);
  for (const Status status : all_values<Status>()) {
    if (battle.has(creature, status)) add(kStatusEmblems[static_cast<std::size_t>(status)]);
  }
  if (fate.killed) return;
  const draw::Group pale({.opacity = 0.7F});
  if (fate.hides && !creature.hidden) add(kHidden);
  if (fate.leaves) add(kLeaving);
  for (const Status status : all_values<Status>()) {
    if (fate.afflictions[status] && !battle.has(creature, status)) {
      add(kStatusEmblems[static_cast<std::size_t>(status)]);
    }
  }
}

}  // namespace molehold::field
