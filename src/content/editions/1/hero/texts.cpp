// The texts of the hero's records whose newer ones would be untrue. Where rules 2 only added a hook
// for the Mallet, the hook stays, since nothing in rules 1 calls it.

#include "content/editions/1/rules_1.hpp"

namespace molehold::rules_1 {
namespace {

struct OldText {
  std::string_view key;
  std::string_view text;
};

constexpr auto kOldTalentTexts = std::to_array<OldText>({
    {.key = "answering-shot",
     .text = "When an attack misses your lane, you shoot its dealer for {0}%."},
    {.key = "anvil", .text = "An enemy that you push but cannot move is hit for {0}%."},
    {.key = "beat-to-the-punch",
     .text = "Your moves deal {0}% more to enemies that are winding up an attack."},
    {.key = "blind-side",
     .text = "Your moves deal {0}% more to an enemy that is aiming at other lanes than yours."},
    {.key = "breathing-room",
     .text = "A kill that empties a lane raises your ward to {0}% of your max health. Summons give "
             "nothing."},
    {.key = "brimming", .text = "While you hold {1} Magic or more, your attacks deal {0}% more."},
    {.key = "close-shave",
     .text = "When an attack misses your lane, your next move deals {0}% more."},
    {.key = "consecrate",
     .text = "Your Prayer lays a sigil under the front enemy for {0} {0|round|rounds}. It exposes "
             "whoever is on it."},
    {.key = "disarm",
     .text = "An enemy that you parry is weakened and exposed for {0} {0|round|rounds}."},
    {.key = "doorkeeper", .text = "Your moves deal {0}% more to enemies on the farthest column."},
    {.key = "long-stride", .text = "A move that jumps the middle lane deals {0}% more."},
    {.key = "off-balance",
     .text = "Your moves deal {0}% more to braced enemies, such as those you pushed off the wall."},
    {.key = "out-of-nowhere", .text = "Your moves deal {0}% more while you stand in smoke."},
    {.key = "pile-up", .text = "An enemy that you push hits the one it ends up against for {0}%."},
    {.key = "quarterstaff", .text = "Your bolt deals {0}% more on the first {1} {1|tile|tiles}."},
    {.key = "rattle", .text = "Your critical hits weaken enemies for {0} {0|round|rounds}."},
    {.key = "scorched-earth",
     .text =
         "Wildfire leaves a fire in its lane, one tile from the wall, for {0} {0|round|rounds}."},
    {.key = "showpiece",
     .text = "Your Slam deals {0}% more for each point of Flourish that you hold."},
    {.key = "slow-death", .text = "Your moves deal {0}% more to poisoned enemies."},
    {.key = "smell-of-fear", .text = "Weakened enemies take {0}% more damage."},
    {.key = "stop-thrust", .text = "Your rapier deals {0}% more to an enemy that is winding up."},
    {.key = "tacks",
     .text = "As you leave a lane, you strew thorns at its wall for {0} {0|round|rounds}."},
    {.key = "zeal", .text = "Your smite deals {0}% more while you have a ward."},
});

constexpr auto kOldSubclassTexts = std::to_array<OldText>({
    {.key = "priest",
     .text = "After each round, your light exposes the most wounded enemy outside your lane for "
             "{0} {0|round|rounds}."},
    {.key = "warden",
     .text =
         "Where your move kills, thorns grow for {0} {0|round|rounds} and hurt whoever steps in."},
});

constexpr auto kOldAbilityTexts = std::to_array<OldText>({
    {.key = "nightshade",
     .text = "Poisons every enemy for {0} {0|round|rounds}. Each round they take {1}% of your "
             "damage, through armour and wards."},
});

constexpr auto kOldItemTexts = std::to_array<OldText>({
    {.key = "cudgel", .text = "Plain, cheap and honest."},
    {.key = "moonblade",
     .text = "One attack in {0} also falls on both other lanes, at {1}% of a plain attack. These "
             "echoes are never critical."},
    {.key = "padded-coat", .text = "Warm, and better than nothing."},
    {.key = "potion-of-strength", .text = "You drink it at once, and gain {0} strength for good."},
    {.key = "ring-of-frost",
     .text = "An enemy that reaches the wall is weakened for {0} {0|round|rounds}."},
    {.key = "siege-maul", .text = "Your critical hits stun for {0} {0|round|rounds}."},
    {.key = "war-pick", .text = "Your attack ignores armour and wards."},
});

// Its ties were those of the newer rule.
void reword(Trait& trait, std::string_view text) {
  trait.text = text;
  trait.ties = {};
}

}  // namespace

void restore_hero_texts(Edition& edition) {
  for (const auto& [key, text] : kOldTalentTexts) reword(edition.record<Talent>(key), text);
  for (const auto& [key, text] : kOldSubclassTexts)
    reword(edition.record<Subclass>(key).trait, text);
  for (const auto& [key, text] : kOldAbilityTexts) reword(edition.record<Ability>(key).trait, text);
  for (const auto& [key, text] : kOldItemTexts) reword(edition.record<Item>(key).trait, text);
}

}  // namespace molehold::rules_1
