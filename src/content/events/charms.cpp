#include "content/events/charms.hpp"

#include "content/classes/shared/phrases.hpp"
#include "content/enemies/behaviours.hpp"

namespace molehold::charms {
namespace {

void fight_alongside(Fight& fight, Self self, const Happening& /*end*/) {
  strike(fight, nearest_enemy(fight, {fight.lane(), kWallColumn - 1}), self[0]);
}

void oil(Stats& stats, Values /*self*/) { stats.rounds_per_knock = 1; }

void sharpen(Stats& stats, Values self) { scale_damage(stats, self[0]); }

void bless(Fight& fight, Self self, const Happening& /*start*/) { raise_ward_to(fight, self[0]); }

void forewarn(Stats& stats, Values self) { stats.opening_marches -= self[0]; }

void singe(Fight& fight, Self self, const Happening& hit) {
  afflict(fight, *hit.creature, Status::Burning, rounds(self[0]));
}

void dig_in(Fight& fight, Self self, const Happening& /*start*/) {
  for (int index = 0; index < kLanes * self[0]; ++index)
    keep_ground(fight, "thorns", tile_at(index), kWholeWave);
}

void sting(Fight& fight, Self self, const Happening& arrival) {
  afflict(fight, *arrival.creature, Status::Poisoned, rounds(self[0]));
}

void roll_out_kegs(Fight& fight, Self /*self*/, const Happening& /*start*/) {
  for (const int lane : {0, kLanes - 1}) enemies::summon_near(fight, "keg", {lane, kColumns / 2});
}

void blunt(Stats& stats, Values self) { scale_damage(stats, -self[0]); }

void harden(Fight& /*fight*/, Self self, Blow& blow) { soften(blow, self[1]); }

void thirst(Stats& stats, Values self) {
  scale_damage(stats, self[0]);
  stats.rest_percent = 0;
}

void read_on(Stats& stats, Values self) {
  stats.skill_cost -= self[0];
  scale_max_health(stats, -self[1]);
}

void crack(Fight& /*fight*/, Self self, Blow& blow) {
  blow.damage = percent_of(blow.damage, 100 + self[0]);
}

void oversleep(Stats& stats, Values /*self*/) { stats.starting_magic = stats.starting_knocks = 0; }

}  // namespace

extern constexpr Charm kSwornSword{{
    .key = "sworn-sword",
    .name = "Sworn Sword",
    .text = "As each round ends, your ally hits the enemy nearest the wall for {0}%.",
    .icon = "game-icons:visored-helm",
    .effect = "slash",
    .numbers = {150},
    .on_round_end = fight_alongside,
}};

extern constexpr Charm kOiledMallet{{
    .key = "oiled-mallet",
    .name = "Oiled Mallet",
    .text = "Your Mallet charges every round.",
    .icon = "game-icons:oil-drum",
    .ties = {.makes = kOfCollision},
    .stats = oil,
}};

extern constexpr Charm kKeenEdge{{
    .key = "keen-edge",
    .name = "Keen Edge",
    .text = "You deal {0}% more.",
    .icon = "game-icons:sparkling-sabre",
    .numbers = {35},
    .stats = sharpen,
}};

extern constexpr Charm kLuckyStar{{
    .key = "lucky-star",
    .name = "Lucky Star",
    .text = "You gain {0}% critical chance.",
    .icon = "game-icons:falling-star",
    .numbers = {50},
    .ties = {.makes = kOfCritical},
    .stats = raise<&Stats::critical_chance>,
}};

extern constexpr Charm kOldBlessing{{
    .key = "old-blessing",
    .name = "Old Blessing",
    .text = "You start each wave with a ward of {0}% of your max health.",
    .icon = "game-icons:aura",
    .numbers = {40},
    .ties = {.makes = kOfWard},
    .on_wave_start = bless,
}};

extern constexpr Charm kHeadStart{{
    .key = "head-start",
    .name = "Head Start",
    .text = "The enemy marches {0} {0|round|rounds} less before your first move.",
    .icon = "game-icons:treasure-map",
    .numbers = {2},
    .stats = forewarn,
}};

extern constexpr Charm kWarmHands{{
    .key = "warm-hands",
    .name = "Warm Hands",
    .text = "Whatever your moves hit burns for {0} {0|round|rounds}.",
    .icon = "game-icons:glowing-hands",
    .numbers = {3},
    .ties = {.makes = kOfFire},
    .on_hit = singe,
}};

extern constexpr Charm kEarthworks{{
    .key = "earthworks",
    .name = "Earthworks",
    .text = "Each wave starts with thorns on the first {0} {0|tile|tiles} of every lane.",
    .icon = "game-icons:stakes-fence",
    .numbers = {2},
    .ties = {.makes = kOfGround},
    .on_wave_start = dig_in,
}};

extern constexpr Charm kBorrowedBees{{
    .key = "borrowed-bees",
    .name = "Borrowed Bees",
    .text = "Every enemy arrives poisoned, for {0} {0|round|rounds}.",
    .icon = "game-icons:bee",
    .numbers = {3},
    .on_arrival = sting,
}};

extern constexpr Charm kSpareKegs{{
    .key = "spare-kegs",
    .name = "Spare Kegs",
    .text = "Each wave starts with a Powder Keg on the free tile nearest the middle of both outer"
            " lanes.",
    .icon = "game-icons:barrel",
    .ties = {.uses = kOfCollision},
    .on_wave_start = roll_out_kegs,
}};

extern constexpr Charm kStoneSkin{{
    .key = "stone-skin",
    .name = "Stone Skin",
    .text = "Blows deal {1}% less. You deal {0}% less.",
    .icon = "game-icons:rock-golem",
    .numbers = {12, 25},
    .stats = blunt,
    .before_blow = harden,
}};

extern constexpr Charm kRedThirst{{
    .key = "red-thirst",
    .name = "Red Thirst",
    .text = "You deal {0}% more. You do not rest between waves.",
    .icon = "game-icons:bleeding-heart",
    .numbers = {25},
    .stats = thirst,
}};

extern constexpr Charm kForbiddenPage{{
    .key = "forbidden-page",
    .name = "Forbidden Page",
    .text = "Your skill costs {0} less Magic. You have {1}% less max health.",
    .icon = "game-icons:spell-book",
    .numbers = {1, 10},
    .stats = read_on,
}};

extern constexpr Charm kLeadenArm{
    {
        .key = "leaden-arm",
        .name = "Leaden Arm",
        .text = "Your Mallet takes {0} more {0|round|rounds} to charge.",
        .icon = "game-icons:weight",
        .numbers = {2},
        .stats = raise<&Stats::rounds_per_knock>,
    },
    true};

extern constexpr Charm kBrittleBones{{
                                         .key = "brittle-bones",
                                         .name = "Brittle Bones",
                                         .text = "Blows deal {0}% more.",
                                         .icon = "game-icons:broken-bone",
                                         .numbers = {25},
                                         .before_blow = crack,
                                     },
                                     true};

extern constexpr Charm kInDebt{{
                                   .key = "in-debt",
                                   .name = "In Debt",
                                   .text = "The shop's prices are {0}% higher.",
                                   .icon = "game-icons:pay-money",
                                   .numbers = {25},
                                   .stats = raise<&Stats::price_percent>,
                               },
                               true};

extern constexpr Charm kSoreArms{{
                                     .key = "sore-arms",
                                     .name = "Sore Arms",
                                     .text = "You deal {0}% less.",
                                     .icon = "game-icons:arm-sling",
                                     .numbers = {20},
                                     .stats = blunt,
                                 },
                                 true};

extern constexpr Charm kLateToTheWall{
    {
        .key = "late-to-the-wall",
        .name = "Late to the Wall",
        .text = "You start each wave with no Magic, and no charge in your Mallet.",
        .icon = "game-icons:night-sleep",
        .stats = oversleep,
    },
    true};

void add_charms(Catalog& catalog) {
  for (const Charm* charm :
       {&kSwornSword, &kOiledMallet, &kKeenEdge, &kLuckyStar, &kOldBlessing, &kHeadStart,
        &kWarmHands, &kEarthworks, &kBorrowedBees, &kSpareKegs, &kStoneSkin, &kRedThirst,
        &kForbiddenPage, &kLeadenArm, &kBrittleBones, &kInDebt, &kSoreArms, &kLateToTheWall}) {
    catalog.charms.push_back(charm);
  }
}

}  // namespace molehold::charms
