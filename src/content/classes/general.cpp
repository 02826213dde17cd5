#include "content/catalog.hpp"
#include "content/classes/shared/patterns.hpp"

namespace molehold {
namespace {

void trample_the_middle(Fight& fight, Self self, const Happening& /*move*/) {
  if (jumped_a_lane(fight)) strike_all(fight, targets_in(fight, kLanes / 2), self[0]);
}
constexpr Talent kLongStride{{
    .key = "long-stride",
    .name = "Long Stride",
    .text = "When you jump the middle lane, everyone in it takes {0}% of the hit.",
    .icon = "game-icons:run",
    .effect = "smoke",
    .numbers = {Ranked{25, 50}},
    .after_move = trample_the_middle,
}};

constexpr Talent kDugIn{{
    .key = "dug-in",
    .name = "Dug In",
    .text = "After a move that keeps your lane, you take {0}% less damage.",
    .icon = "game-icons:stone-pile",
    .numbers = {Ranked{15, 30}},
    .before_blow = soften_if_lane_kept,
}};

void follow_the_knock(Fight& fight, Self self, const Happening& knock) {
  echo_attack(fight, knock.creature->tile.lane, self[0]);
}
constexpr Talent kBeatToThePunch{{
    .key = "beat-to-the-punch",
    .name = "Beat to the Punch",
    .text = "After a knock, you attack the lane where it ends for free, at {0}%.",
    .icon = "game-icons:fist",
    .numbers = {Ranked{25, 50}},
    .on_knock = follow_the_knock,
}};

void bar_the_door(Fight& fight, Self self, const Happening& arrival) {
  if (arrival.tile.lane == fight.lane() && is_enemy(fight, *arrival.creature)) {
    strike(fight, arrival.creature, self[0]);
  }
}
constexpr Talent kDoorkeeper{{
    .key = "doorkeeper",
    .name = "Doorkeeper",
    .text = "Each enemy that arrives in your lane takes {0}%.",
    .icon = "game-icons:eye-target",
    .effect = "spark",
    .numbers = {Ranked{40, 80}},
    .on_arrival = bar_the_door,
}};

void grit_teeth(Fight& fight, Self self, const Happening& /*wound*/) {
  if (health_percent(fight) <= self[1] && within_limit(self, 1)) {
    ward_hero(fight, share_of_max_health(fight, self[0]));
  }
}
constexpr Talent kGrittedTeeth{{
    .key = "gritted-teeth",
    .name = "Gritted Teeth",
    .text = "Once a wave, a blow that leaves you at {1}% health or less gives you a ward of {0}% "
            "of your max.",
    .icon = "game-icons:heart-plus",
    .numbers = {Ranked{12, 25}, 50},
    .ties = {.makes = kOfWard},
    .on_hurt = grit_teeth,
}};

constexpr Talent kEarlyRiser{{
    .key = "early-riser",
    .name = "Early Riser",
    .text = "You start each wave with {0} more Magic.",
    .icon = "game-icons:star-swirl",
    .numbers = {Ranked{2, 4}},
    .stats = start_with_magic,
}};

void count_birds(Fight& fight, Self self, const Happening& /*move*/) {
  if (fight.move.kills >= self[1] && within_limit(self, self[0])) change_magic(fight, self[2]);
}
constexpr Talent kTwoBirds{{
    .key = "two-birds",
    .name = "Two Birds",
    .text = "A move that kills {1} {1|enemy|enemies} gives you {2} Magic, {0} {0|time|times} a "
            "wave. Summons give nothing.",
    .icon = "game-icons:skull-crossed-bones",
    .numbers = {Ranked{2, 5}, 2, 2},
    .after_move = count_birds,
}};

void strew(Fight& fight, Self self, const Happening& /*move*/) {
  if (changed_lane(fight))
    lay_on_bare_ground(fight, "thorns", {lane_left(fight), kWallColumn}, self[0]);
}
void strew_behind_it(Fight& fight, Self self, const Happening& knock) {
  if (knock.other == nullptr) lay_on_bare_ground(fight, "thorns", knock.tile, self[0]);
}
constexpr Talent kTacks{{
    .key = "tacks",
    .name = "Tacks",
    .text = "Thorns lie for {0} {0|round|rounds} at the wall of a lane that you leave, and on a "
            "tile that you knock clear.",
    .icon = "game-icons:thorny-vine",
    .numbers = {Ranked{2, 4}},
    .ties = {.makes = kOfGround},
    .on_knock = strew_behind_it,
    .after_move = strew,
}};

constexpr Talent kCloseShave{{
    .key = "close-shave",
    .name = "Close Shave",
    .text = "When an attack misses your lane, its dealer is exposed for {0} {0|round|rounds}.",
    .icon = "game-icons:return-arrow",
    .numbers = {Ranked{2, 4}},
    .on_evade = inflict_on<Status::Exposed>,
}};

void catch_breath(Fight& fight, Self self, const Happening& kill) {
  if (pays(kill) && front_target(fight, kill.tile.lane) == nullptr) raise_ward_to(fight, self[0]);
}
void shelter(Fight& fight, Self self, const Happening& /*shot*/) { raise_ward_to(fight, self[0]); }
constexpr Talent kBreathingRoom{{
    .key = "breathing-room",
    .name = "Breathing Room",
    .text = "Your ward rises to {0}% of max health when a dazed creature is shot, or a kill (no "
            "summon) clears a lane.",
    .icon = "game-icons:shield",
    .numbers = {Ranked{6, 12}},
    .ties = {.makes = kOfWard},
    .on_kill = catch_breath,
    .on_shielded = shelter,
}};

void rattle(Fight& fight, Self self, const Happening& hit) {
  if (hit.critical) afflict(fight, *hit.creature, Status::Weakened, rounds(self[0]));
}
constexpr Talent kRattle{{
    .key = "rattle",
    .name = "Rattle",
    .text = "Critical hits and collisions weaken enemies for {0} {0|round|rounds}.",
    .icon = "game-icons:knocked-out-stars",
    .numbers = {Ranked{3, 6}},
    .ties = {.uses = kOfCollision | kOfCritical},
    .on_hit = rattle,
    .on_collision = inflict_on<Status::Weakened>,
}};

void brim_over(Fight& fight, Self self, const Happening& /*move*/) {
  if (made(fight, MoveKind::Attack) && fight.hero.magic >= self[1]) {
    echo_attack(fight, fight.lane(), self[0]);
  }
}
constexpr Talent kBrimming{{
    .key = "brimming",
    .name = "Brimming",
    .text = "An attack that leaves you with {1} Magic or more falls again, at {0}%.",
    .icon = "game-icons:round-star",
    .numbers = {Ranked{20, 40}, 4},
    .after_move = brim_over,
}};

constexpr Talent kHeroicEnergy{{
    .key = "heroic-energy",
    .name = "Heroic Energy",
    .text = "Your armour gains energy {0}% faster.",
    .icon = "game-icons:lightning-arc",
    .numbers = {Ranked{10, 20, 30, 40}},
    .stats = raise<&Stats::energy_rate>,
}};

struct Offer {
  const Talent* talent = nullptr;
  std::array<std::string_view, 2> classes;
};

constexpr std::array kOffers{
    Offer{&kBeatToThePunch, {"mage", "duelist"}},  Offer{&kEarlyRiser, {"mage", "cleric"}},
    Offer{&kBreathingRoom, {"warrior", "cleric"}}, Offer{&kDoorkeeper, {"mage", "rogue"}},
    Offer{&kCloseShave, {"huntress", "duelist"}},  Offer{&kLongStride, {"huntress", "rogue"}},
    Offer{&kDugIn, {"warrior", "cleric"}},         Offer{&kGrittedTeeth, {"warrior", "duelist"}},
    Offer{&kTacks, {"huntress", "rogue"}},         Offer{&kTwoBirds, {"mage", "duelist"}},
    Offer{&kBrimming, {"huntress", "cleric"}},     Offer{&kRattle, {"warrior", "rogue"}},
};

}  // namespace

void add_general_talents(Catalog& catalog) {
  for (const Offer& offer : kOffers) {
    for (const std::string_view owner : offer.classes)
      offer_talent(catalog, *offer.talent, 1, owner);
  }
  offer_talent(catalog, kHeroicEnergy, kTiers, {});
}

}  // namespace molehold
