#include "content/classes/mage/mage.hpp"
#include "content/classes/shared/phrases.hpp"

namespace molehold::mage {
namespace {

void feed_the_flames(Fight& fight, Self self, Strike& strike) {
  if (strike.source == Source::Weapon && fight.has(strike.target, Status::Burning)) {
    strike.bonus_percent += self[0];
  }
}
constexpr Talent kKindling{{
    .key = "kindling",
    .name = "Kindling",
    .text = "Your bolt deals {0}% more to burning enemies.",
    .icon = "game-icons:flame",
    .numbers = {Ranked{25, 50}},
    .ties = {.uses = kOfFire},
    .before_strike = feed_the_flames,
}};

void spread_fire(Fight& fight, Self self, const Happening& kill) {
  if (!fight.has(*kill.creature, Status::Burning)) return;
  afflict_all(fight, targets_beside(fight, kill.tile), Status::Burning, self[0]);
}
constexpr Talent kFlyingEmbers{{
    .key = "flying-embers",
    .name = "Flying Embers",
    .text = "When a burning enemy dies, those beside it burn for {0} {0|round|rounds}.",
    .icon = "game-icons:star-swirl",
    .numbers = {Ranked{2, 4}},
    .ties = {.makes = kOfFire, .uses = kOfFire},
    .on_kill = spread_fire,
}};

constexpr Talent kNarrowBeam{{
    .key = "narrow-beam",
    .name = "Narrow Beam",
    .text = "With nobody to splash, your bolt hits for another {0}%.",
    .icon = "game-icons:eye-target",
    .numbers = {Ranked{30, 60}},
}};

constexpr Talent kStraySparks{{
    .key = "stray-sparks",
    .name = "Stray Sparks",
    .text = "Your bolt also splashes the tiles at its target's corners, for {0}%.",
    .icon = "game-icons:round-star",
    .numbers = {Ranked{25, 50}},
}};

void knock_into_fire(Fight& fight, Self self, const Happening& knock) {
  if (is_enemy(fight, *knock.creature)) plant(fight, "fire", knock.creature->tile, self[0]);
}
constexpr Talent kScorchedEarth{{
    .key = "scorched-earth",
    .name = "Scorched Earth",
    .text = "The ground under an enemy that you knock catches fire for {0} {0|round|rounds}.",
    .icon = "game-icons:footprint",
    .numbers = {Ranked{3, 6}},
    .ties = {.makes = kOfFire | kOfGround},
    .on_knock = knock_into_fire,
}};

void splash_corners(Fight& fight, Tile centre, int percent) {
  for (const Tile tile : {centre.ahead(), centre.behind()}) {
    strike(fight, target_at(fight, tile.in_lane(tile.lane - 1)), percent);
    strike(fight, target_at(fight, tile.in_lane(tile.lane + 1)), percent);
  }
}

void cast_bolt(Fight& fight, Self self, int lane) {
  Creature* target = front_target(fight, lane);
  if (target == nullptr) return;
  const Creatures splashed = targets_beside(fight, target->tile);
  strike(fight, target, self[0] + (splashed.empty() ? learnt(fight, kNarrowBeam)[0] : 0));
  strike_all(fight, splashed, self[1]);
  splash_corners(fight, target->tile, learnt(fight, kStraySparks)[0]);
}

void burn_lane(Fight& fight, Self self, int lane) {
  const Creatures targets = targets_in(fight, lane);
  strike_all(fight, targets, self[0]);
  afflict_all(fight, targets, Status::Burning, self[1]);
}

constexpr std::array kTalents{&kStraySparks, &kNarrowBeam, &kKindling, &kFlyingEmbers,
                              &kScorchedEarth};
constexpr std::array kSubclasses{&kBattlemage, &kWarlock};
constexpr std::array kAbilities{&kChainLightning, &kVortex, &kWallOfFire};

}  // namespace

extern constexpr HeroClass kClass{
    .trait = {.key = "mage",
              .name = "Mage",
              .text = "Loves a crowd.",
              .icon = "game-icons:wizard-staff",
              .ties = {.makes = kOfFire}},
    .attack = {.name = "Bolt",
               .text = "Hits the front enemy for {0}%, and the tiles beside it for {1}%.",
               .icon = "game-icons:wizard-staff",
               .effect = "bolt",
               .numbers = {190, 105},
               .use = cast_bolt},
    .skill = {.name = "Wildfire",
              .text = "Hits the whole lane for {0}%, and it burns for {1} {1|round|rounds}.",
              .icon = "game-icons:fire-wave",
              .effect = "fireball",
              .numbers = {160, 3},
              .cost = 4,
              .use = burn_lane},
    .talents = kTalents,
    .subclasses = kSubclasses,
    .abilities = kAbilities,
};

}  // namespace molehold::mage
