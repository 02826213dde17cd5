#include "content/classes/mage/mage.hpp"

namespace molehold::mage {
namespace {

bool is_marked(const Fight& fight, const Creature& creature) {
  return fight.has(creature, Status::Marked);
}

void collect_tithe(Fight& fight, Self self, const Happening& kill) {
  if (is_marked(fight, *kill.creature) && pays(kill) && every_nth(self, self[0])) {
    change_magic(fight, self[1]);
  }
}
constexpr Talent kSoulTithe{{
    .key = "soul-tithe",
    .name = "Soul Tithe",
    .text = "You gain {1} Magic for every {0} marked {0|enemy that dies|enemies that die}. Summons "
            "give nothing.",
    .icon = "game-icons:star-swirl",
    .numbers = {Ranked{3, 2, 1}, 1},
    .on_kill = collect_tithe,
}};

constexpr Talent kWitheringHex{{
    .key = "withering-hex",
    .name = "Withering Hex",
    .text = "Marked enemies deal {0}% less damage.",
    .icon = "game-icons:shield",
    .numbers = {Ranked{15, 30, 45}},
    .before_blow = soften_if_marked,
}};

void burst(Fight& fight, Self self, const Happening& kill) {
  if (is_marked(fight, *kill.creature))
    strike_all(fight, targets_beside(fight, kill.tile), self[0]);
}
constexpr Talent kDyingCurse{{
    .key = "dying-curse",
    .name = "Dying Curse",
    .text = "When a marked enemy dies, those beside it are hit for {0}%.",
    .icon = "game-icons:skull-crossed-bones",
    .effect = "spark",
    .numbers = {Ranked{20, 40, 60}},
    .on_kill = burst,
}};

void reap(Fight& fight, Self self, const Happening& /*move*/) {
  if (!made(fight, MoveKind::Skill)) return;
  for (Creature* target : all_targets(fight)) {
    if (is_marked(fight, *target) && target->tile.lane != fight.lane())
      strike(fight, target, self[0]);
  }
}
constexpr Talent kDarkHarvest{{
    .key = "dark-harvest",
    .name = "Dark Harvest",
    .text = "Wildfire also hits the marked enemies of other lanes, for {0}%.",
    .icon = "game-icons:flame",
    .effect = "fireball",
    .numbers = {Ranked{30, 60, 90}},
    .after_move = reap,
}};

void torment(Fight& fight, Self self, Strike& strike) {
  if (is_marked(fight, strike.target)) strike.bonus_percent += self[1];
}

void mark(Fight& fight, Self self, const Happening& hit) {
  if (hit.source == Source::Weapon && hit.tile.lane != fight.lane()) {
    afflict(fight, *hit.creature, Status::Marked, rounds(self[0]));
  }
}

void feed(Fight& fight, Self self, const Happening& kill) {
  if (is_marked(fight, *kill.creature) && pays(kill)) {
    heal_hero(fight, share_of_max_health(fight, self[2]));
  }
}

constexpr std::array kWarlockTalents{&kDyingCurse, &kSoulTithe, &kDarkHarvest, &kWitheringHex};

}  // namespace

extern constexpr Subclass kWarlock{
    .trait = {.key = "warlock",
              .name = "Warlock",
              .text = "Splash in other lanes marks enemies for {0} {0|round|rounds}. They take "
                      "{1}% more, and each but a summon heals you {2}% as it dies.",
              .icon = "game-icons:warlock-eye",
              .numbers = {3, 50, 2},
              .before_strike = torment,
              .on_hit = mark,
              .on_kill = feed},
    .talents = kWarlockTalents,
    .summary = msg("Curse them with your splash, and feed on them."),
};

}  // namespace molehold::mage
