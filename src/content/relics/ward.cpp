// Wards and revenge: stand behind a ward, and make each blow cost its dealer.

#include "content/classes/shared/phrases.hpp"
#include "content/relics/list.hpp"

namespace molehold::relics {
namespace {

void gather(Fight& fight, Self self, const Happening& kill) {
  if (pays(kill)) add_ward(fight, self[0], self[1]);
}

constexpr Relic kAcornCap{
    {
        .key = "acorn-cap",
        .name = "Acorn Cap",
        .text = "Each kill adds {0}% of your max health to your ward, up to {1}%. Summons give "
                "nothing.",
        .icon = "game-icons:acorn",
        .numbers = {5, 35},
        .ties = {.makes = kOfWard},
        .on_kill = gather,
    },
    {.family = Family::Ward, .role = Role::Starts}};

// No relic sets itself off, so this catches its own drips.
void sip(Fight& fight, Self self, const Happening& /*start*/) {
  const int cup = share_of_max_health(fight, self[0]);
  ward_hero(fight, cup - heal_hero(fight, cup));
}

void catch_the_drips(Fight& fight, Self /*self*/, const Happening& healing) {
  ward_hero(fight, healing.overkill);
}

constexpr Relic kBottomlessTeapot{
    {
        .key = "bottomless-teapot",
        .name = "Bottomless Teapot",
        .text = "You heal {0}% of your max health as a wave starts. Any healing that does not fit "
                "becomes a ward.",
        .icon = "game-icons:teapot",
        .numbers = {50},
        .ties = {.makes = kOfWard},
        .on_wave_start = sip,
        .on_heal = catch_the_drips,
    },
    {.family = Family::Ward, .role = Role::Starts}};

void withdraw(Fight& fight, Self self, const Happening& /*move*/) {
  if (!changed_lane(fight)) raise_ward_to(fight, self[0]);
}

constexpr Relic kSnailShell{
    {
        .key = "snail-shell",
        .name = "Snail Shell",
        .text = "A move that keeps your lane raises your ward to {0}% of your max health.",
        .icon = "game-icons:spiral-shell",
        .numbers = {16},
        .ties = {.makes = kOfWard},
        .before_move = withdraw,
    },
    {.family = Family::Ward, .role = Role::Starts}};

void bristle(Fight& fight, Self self, const Happening& blow) {
  strike(fight, blow.creature, self[0]);
  raise_ward_to(fight, self[1]);
}

constexpr Relic kHedgehogPelt{
    {
        .key = "hedgehog-pelt",
        .name = "Hedgehog Pelt",
        .text =
            "An enemy whose blow lands takes {0}%, and your ward is then raised to {1}% of your "
            "max health.",
        .icon = "game-icons:hedgehog",
        .effect = "spark",
        .numbers = {300, 12},
        .ties = {.makes = kOfWard},
        .on_hurt = bristle,
    },
    {.family = Family::Ward, .role = Role::Starts}};

constexpr Relic kWeathervane{
    {
        .key = "weathervane",
        .name = "Weathervane",
        .text =
            "An enemy whose attack misses your lane takes {0}%, and your ward is raised to {1}% "
            "of your max health.",
        .icon = "game-icons:rooster",
        .effect = "arrow",
        .numbers = {60, 4},
        .ties = {.makes = kOfWard},
        .on_evade = bristle,
    },
    {.family = Family::Ward, .role = Role::Starts}};

void glint(Fight& fight, Self self, const Happening& /*knock*/) { raise_ward_to(fight, self[0]); }

void reflect(Fight& fight, Self /*self*/, const Happening& shot) {
  hurt(fight, *shot.creature, shot.amount);
}

constexpr Relic kMirrorShard{
    {
        .key = "mirror-shard",
        .name = "Mirror Shard",
        .text = "A shot that a dazed creature takes flies back at its shooter as well. Each knock "
                "raises your ward to {0}% of your max health.",
        .icon = "game-icons:mirror-mirror",
        .effect = "spark",
        .numbers = {7},
        .ties = {.makes = kOfWard},
        .on_knock = glint,
        .on_shielded = reflect,
    },
    {.family = Family::Ward, .role = Role::Starts, .on_mallet = true}};

void swarm(Fight& fight, Self self, const Happening& blow) {
  if (blow.overkill > 0) strike_all(fight, all_targets(fight), self[0]);
}

constexpr Relic kWaspsNest{{
                               .key = "wasps-nest",
                               .name = "Wasps' Nest",
                               .text = "When your ward takes a blow, every enemy takes {0}%.",
                               .icon = "game-icons:wasp-sting",
                               .effect = "spore",
                               .numbers = {220},
                               .ties = {.uses = kOfWard},
                               .on_hurt = swarm,
                           },
                           {.family = Family::Ward, .role = Role::Spreads, .starter = "acorn-cap"}};

void bash(Fight& fight, Self self, Strike& strike) {
  if (is_move(strike.source) && fight.hero.ward > 0) strike.bonus_percent += self[0];
}

constexpr Relic kSpikedBuckler{
    {
        .key = "spiked-buckler",
        .name = "Spiked Buckler",
        .text = "While you have a ward, your moves deal {0}% more.",
        .icon = "game-icons:spiked-shell",
        .numbers = {130},
        .ties = {.uses = kOfWard},
        .before_strike = bash,
    },
    {.family = Family::Ward, .role = Role::CashesIn, .starter = "acorn-cap"}};

void plod(Stats& stats, Values self) { scale_damage(stats, -self[2]); }

void grow_a_shell(Fight& fight, Self self, const Happening& /*end*/) {
  add_ward(fight, self[0], self[1]);
}

constexpr Relic kTortoisePlate{
    {
        .key = "tortoise-plate",
        .name = "Tortoise Plate",
        .text =
            "As each round ends, your ward grows by {0}% of your max health, up to {1}%. You deal"
            " {2}% less.",
        .icon = "game-icons:turtle-shell",
        .numbers = {10, 40, 15},
        .ties = {.makes = kOfWard},
        .stats = plod,
        .on_round_end = grow_a_shell,
    },
    {.family = Family::Ward, .role = Role::Starts, .rare = true}};

void bare_the_breast(Fight& /*fight*/, Self self, Blow& blow) {
  blow.damage = percent_of(blow.damage, 100 + self[1]);
}

void avenge_on_all(Fight& fight, Self self, const Happening& /*blow*/) {
  strike_all(fight, all_targets(fight), self[0]);
}

constexpr Relic kMartyrsThorn{
    {
        .key = "martyrs-thorn",
        .name = "Martyr's Thorn",
        .text = "Each blow that lands is answered on every enemy, for {0}%. Blows deal {1}% more.",
        .icon = "game-icons:crown-of-thorns",
        .effect = "smite",
        .numbers = {300, 15},
        .ties = {.uses = kOfWard},
        .before_blow = bare_the_breast,
        .on_hurt = avenge_on_all,
    },
    {.family = Family::Ward, .role = Role::CashesIn, .starter = "acorn-cap", .rare = true}};

}  // namespace

void add_ward_family(Catalog& catalog) {
  for (const Relic* relic :
       {&kAcornCap, &kBottomlessTeapot, &kSnailShell, &kHedgehogPelt, &kWeathervane, &kMirrorShard,
        &kWaspsNest, &kSpikedBuckler, &kTortoisePlate, &kMartyrsThorn}) {
    catalog.relics.push_back(relic);
  }
}

}  // namespace molehold::relics
