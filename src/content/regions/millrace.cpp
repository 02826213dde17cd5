#include "core/siege/rules.hpp"

namespace molehold::regions {
namespace {

constexpr Announcement kStreamCarries{msg("The stream carries {name} along."),
                                      msg_in("caption", "swept along")};
constexpr Announcement kWheelCatches{msg("The mill wheel catches {name}."),
                                     msg_in("caption", "caught by the wheel")};

Terrain lay_the_stream(Random& random, Values /*self*/) {
  const int column = random.between(1, 2);
  const int source = random.chance(50) ? 0 : kLanes - 1;
  Terrain terrain;
  terrain.push_back({{source, column}, {kLanes - 1 - source, column}});
  return terrain;
}

// From the wheel upstream, so that each makes room for the next.
void flow(Fight& fight, Site& stream, Values /*self*/) {
  const int way = stream.to.lane > stream.from.lane ? 1 : -1;
  for (Tile tile = stream.to; stream.spans(tile); tile.lane -= way) {
    Creature* wader = creature_at(fight, tile);
    if (wader == nullptr || wader->hidden) continue;
    const Enemy& kind = fight.kind_of(*wader);
    if (kind.heavy || kind.is_boss()) continue;
    const Tile next = tile.in_lane(tile.lane + way);
    if (tile == stream.to) {
      announce(fight, *wader, kWheelCatches);
      take_collision(fight, *wader);
    } else if (is_free(fight, next)) {
      announce(fight, *wader, kStreamCarries);
      carry_to(fight, *wader, next);
    }
  }
}

// Staggered, so that the stream folds two lanes into one.
constexpr std::array kMillraceFormations{
    Formation{"ford", {{{"skeleton"}, {"", "skeleton", "archer"}, {"skeleton"}}}},
    Formation{"towpath", {{{"skeleton", "skeleton", "archer"}, {}, {"", "skeleton"}}}},
    Formation{"stepping-stones",
              {{{"", "skeleton"}, {"skeleton", "", "skeleton"}, {"", "archer"}}}},
    Formation{"weir", {{{"skeleton", "archer"}, {"skeleton"}, {"skeleton"}}}},
    Formation{"flotsam", {{{"slime"}, {"", "slime"}, {"skeleton", "archer"}}}},
};

}  // namespace

extern constexpr Region kMillrace{
    .trait = {.key = "millrace",
              .name = "Millrace",
              .text = "Each round a stream carries whoever stands in it one lane along, and the "
                      "wheel at its end deals a collision. Bosses and the heavy wade through.",
              .icon = "game-icons:water-mill",
              .ties = {.makes = kOfCollision}},
    .act = 0,
    .rule = {.name = "Mill wheel",
             .letter = '=',
             // TRANSLATORS: {from} is a place, such as "lane 1, 2 tiles out".
             .notice = msg("The stream flows from {from}, to the wheel in lane {to_lane}."),
             .lay = lay_the_stream,
             .on_round_end = flow},
    .enemies = {"mirror-crab", "heron"},
    .formations = kMillraceFormations,
};

}  // namespace molehold::regions
