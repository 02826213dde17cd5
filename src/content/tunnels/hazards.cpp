#include "content/catalog.hpp"
#include "core/siege/rules.hpp"

namespace molehold {
namespace {

void flood(Fight& fight, Values /*self*/) {
  for (int lane = 0; lane < kLanes; ++lane) {
    for (const int column : {3, 4}) lay_ground(fight, "mud", {lane, column - lane % 2});
  }
}

void run_downhill(Fight& fight, Creature& enemy, Values self) {
  if (!fights_at_wall(fight.kind_of(enemy).reach)) return;
  afflict(fight, enemy, Status::Hurried, rounds(self[0]));
}

void hallow(Fight& fight, Creature& enemy, Values self) {
  ward_creature(fight, enemy, percent_of(enemy.max_health, self[0]));
}

void stoop(Fight& fight, Creature& enemy, Values /*self*/) {
  if (fights_at_wall(fight.kind_of(enemy).reach)) enemy.braced = true;
}

void madden(Fight& /*fight*/, Creature& enemy, Values self) {
  enemy.weapon_damage = percent_of(enemy.weapon_damage, 100 + self[0]);
}

void quicken(Fight& fight, Creature& enemy, Values self) {
  if (fights_at_wall(fight.kind_of(enemy).reach)) return;
  enemy.cooldown_ticks = percent_of(enemy.cooldown_ticks, 100 - self[0]);
}

void web_the_lane_left(Fight& fight, Values self) {
  const Stance& stance = fight.battle.stance;
  const bool moved_this_round = stance.ready_tick >= fight.battle.tick;
  if (moved_this_round && stance.changed_lane()) {
    bar_lane(fight, stance.previous_lane, rounds(self[0]));
  }
}

void take_the_breath(Fight& fight, Values /*self*/) {
  fight.hero.magic = 0;
  fight.battle.knocks = 0;
}

constexpr int kCrowdPercent = 35;
constexpr int kShortCutRounds = 2;

constexpr std::array kHazards{
    Hazard{.key = "flooded",
           .name = "Flooded",
           .text = "Mud in every lane, and many more shooters behind it.",
           .icon = "game-icons:flood",
           .prize = {Family::Fire, true},
           .more_budget_percent = 15,
           .more_ranged_percent = 45,
           .on_wave_start = flood},
    Hazard{.key = "steep",
           .name = "Steep",
           .text = "Marchers take double steps for their first {0} {0|round|rounds}.",
           .icon = "game-icons:sprint",
           .numbers = {3},
           .prize = {Family::Ground, true},
           .on_arrival = run_downhill},
    Hazard{.key = "hallowed",
           .name = "Hallowed",
           .text = "Enemies arrive with a ward of {0}% of their health.",
           .icon = "game-icons:tribal-pendant",
           .numbers = {35},
           .prize = {Family::Ward, true},
           .on_arrival = hallow},
    Hazard{.key = "low-roofed",
           .name = "Low-Roofed",
           .text = "Marchers arrive braced against knocks, pushes and stuns.",
           .icon = "game-icons:stone-wall",
           .prize = {Family::Collision, true},
           .on_arrival = stoop},
    Hazard{.key = "teeming",
           .name = "Teeming",
           .text = "{0}% more enemies come, and that much faster.",
           .icon = "game-icons:mole",
           .numbers = {kCrowdPercent},
           .prize = {Family::Gold, true},
           .more_budget_percent = kCrowdPercent},
    Hazard{.key = "cobwebbed",
           .name = "Cobwebbed",
           .text = "Each lane that you leave is barred for {0} {0|move|moves}.",
           .icon = "game-icons:spider-web",
           .numbers = {1},
           .prize = {Family::Critical, true},
           .on_round_end = web_the_lane_left},
    Hazard{.key = "sulphurous",
           .name = "Sulphurous",
           .text = "Enemies deal {0}% more damage.",
           .icon = "game-icons:boiling-bubbles",
           .numbers = {35},
           .prize = {.rare = true},
           .on_arrival = madden},
    Hazard{.key = "short-cut",
           .name = "Short Cut",
           .text = "The enemy marches {0} more {0|round|rounds} before your first move.",
           .icon = "game-icons:drum",
           .numbers = {kShortCutRounds},
           .prize = {.family = Family::Collision, .gold_percent = 150},
           .more_marches = kShortCutRounds},
    Hazard{.key = "draughty",
           .name = "Draughty",
           .text = "Shooters wait {0}% less between shots.",
           .icon = "game-icons:whirlwind",
           .numbers = {50},
           .prize = {.family = Family::Ward, .gold_percent = 150},
           .on_arrival = quicken},
    Hazard{.key = "airless",
           .name = "Airless",
           .text = "You start with no Magic, and no charge in the Mallet.",
           .icon = "game-icons:fog",
           .prize = {.gold_percent = 300},
           .on_wave_start = take_the_breath},
};

}  // namespace

void add_hazards(Catalog& catalog) {
  for (const Hazard& hazard : kHazards) catalog.hazards.push_back(&hazard);
}

}  // namespace molehold
