#include "content/classes/shared/patterns.hpp"
#include "content/editions/1/rules_1.hpp"

namespace molehold::rules_1 {
namespace {

// `distance` counts tiles from the wall.
void lay_across(Fight& fight, std::string_view key, int distance) {
  for (int lane = 0; lane < kLanes; ++lane)
    lay_ground(fight, key, Tile{lane, kWallColumn}.behind(distance));
}

void drop_ember(Fight& fight, Self self, const Happening& kill) {
  if (every_nth(self, self[0])) lay_on_bare_ground(fight, "fire", kill.tile, self[1]);
}
constexpr int kKillsToEmber = 3;
constexpr Relic kEmberJar{{
    .key = "ember-jar",
    .name = "Ember Jar",
    .text = "One kill in {0} leaves a fire on its tile for {1} {1|round|rounds}.",
    .icon = "game-icons:fire-bottle",
    .numbers = {kKillsToEmber, 6},
    .gauge = {"Embers", kKillsToEmber},
    .on_kill = drop_ember,
}};

void dig_ditch(Fight& fight, Self self, const Happening& /*start*/) {
  lay_across(fight, "mud", self[0]);
}
constexpr Relic kDitchSpade{{
    .key = "ditch-spade",
    .name = "Ditch Spade",
    .text = "Each wave starts with mud across every lane, {0} {0|tile|tiles} from the wall.",
    .icon = "game-icons:spade",
    .numbers = {2},
    .on_wave_start = dig_ditch,
}};

void set_traps(Fight& fight, Self self, const Happening& /*start*/) {
  lay_across(fight, "trap", self[0]);
}
constexpr Relic kMolecatchersKit{{
    .key = "molecatchers-kit",
    .name = "Molecatcher's Kit",
    .text = "Each wave starts with a trap in every lane, {0} {0|tile|tiles} from the wall.",
    .icon = "game-icons:wolf-trap",
    .numbers = {1},
    .on_wave_start = set_traps,
}};

void sow(Fight& fight, Self self, const Happening& kill) {
  if (front_target(fight, kill.tile.lane) != nullptr) return;
  lay_on_bare_ground(fight, "thorns", {kill.tile.lane, kEntryColumn}, self[0]);
}
constexpr Relic kBrambleSeed{{
    .key = "bramble-seed",
    .name = "Bramble Seed",
    .text = "A kill that empties a lane grows thorns at its far end for {0} {0|round|rounds}.",
    .icon = "game-icons:plant-seed",
    .numbers = {10},
    .on_kill = sow,
}};

constexpr Relic kWitchsChalk{{
    .key = "witchs-chalk",
    .name = "Witch's Chalk",
    .text = "Your skill draws a sigil under the lane's front enemy for {0} {0|round|rounds}, which "
            "exposes all who touch it.",
    .icon = "game-icons:pentacle",
    .numbers = {3},
    .after_move = lay_sigil_on_skill,
}};

void ring(Fight& fight, Self self, const Happening& arrival) {
  if (self.counter < self[0] &&
      afflict(fight, *arrival.creature, Status::Stunned, rounds(self[1]))) {
    ++self.counter;
  }
}
constexpr Relic kAlarmBell{{
    .key = "alarm-bell",
    .name = "Alarm Bell",
    .text = "In each wave, the first {0} {0|enemy|enemies} to reach the wall are stunned for {1} "
            "{1|round|rounds}.",
    .icon = "game-icons:ringing-bell",
    .numbers = {2, 1},
    .on_reach_wall = ring,
}};

void pour(Fight& fight, Self self, const Happening& arrival) {
  afflict(fight, *arrival.creature, Status::Burning, rounds(self[0]));
}
constexpr Relic kPitchCauldron{{
    .key = "pitch-cauldron",
    .name = "Pitch Cauldron",
    .text = "An enemy that reaches the wall burns for {0} {0|round|rounds}.",
    .icon = "game-icons:cauldron",
    .numbers = {5},
    .on_reach_wall = pour,
}};

void whack(Fight& fight, Self self, const Happening& arrival) {
  if (arrival.tile.lane == fight.lane()) strike(fight, arrival.creature, self[0]);
}
constexpr Relic kFairgroundMallet{{
    .key = "fairground-mallet",
    .name = "Fairground Mallet",
    .text = "An enemy that comes up in your lane is hit for {0}%.",
    .icon = "game-icons:toy-mallet",
    .effect = "hammer",
    .numbers = {35},
    .on_arrival = whack,
}};

}  // namespace

void restore_field_relics(Edition& edition) {
  for (const Relic* relic : {&kEmberJar, &kDitchSpade, &kMolecatchersKit, &kBrambleSeed,
                             &kWitchsChalk, &kAlarmBell, &kPitchCauldron, &kFairgroundMallet}) {
    edition.replace(*relic);
  }
}

}  // namespace molehold::rules_1
