#include "content/editions/1/rules_1.hpp"

namespace molehold::rules_1 {
namespace {

// Rules 2 made shots worth turning on the enemy, and blasts worth setting off.
void restore_enemy_numbers(Edition& edition) {
  struct Shot {
    std::string_view shooter;
    int damage = 0;
    int cooldown_ticks = 0;
  };
  for (const Shot& old : {Shot{"archer", 3, 180}, Shot{"drummer", 2, 200}, Shot{"mage", 3, 280},
                          Shot{"shaman", 2, 200}, Shot{"spider", 2, 280}, Shot{"sporecap", 2, 280},
                          Shot{"warder", 2, 200}}) {
    auto& shooter = edition.record<Enemy>(old.shooter);
    shooter.damage = old.damage;
    shooter.cooldown_ticks = old.cooldown_ticks;
  }
  edition.record<Enemy>("bomber").numbers = {150};
  edition.record<Enemy>("keg").numbers = {250};
}

// They hit every lane, for less.
void restore_sweepers(Edition& edition) {
  auto& hopper = edition.record<Enemy>("hopper");
  hopper.damage = 2;
  hopper.aim = nullptr;
  hopper.text =
      "Changes lane with every hop, from edge to edge and back. Goes straight on if the tile is "
      "taken.";

  auto& revenant = edition.record<Enemy>("revenant");
  revenant.damage = 3;
  revenant.aim = nullptr;
  revenant.text =
      "Falls into a Bone Pile, which rises once more unless you smash it within {0} "
      "{0|round|rounds}.";
}

// The newer ones speak of the Mallet.
void restore_enemy_texts(Edition& edition) {
  edition.record<Enemy>("bomber").text =
      "Blows itself up at the wall. Killed first, it hurts only the tiles beside it, for {0}% of "
      "its full health.";
  edition.record<Enemy>("catapult").text =
      "Takes {0} {0|round|rounds} to rain rocks on its own lane and the fuller of the others. "
      "Its allies at the wall are hit too.";
  edition.record<Enemy>("keg").text =
      "When broken it blasts the eight tiles around it, for {0}% of its full health. It cannot "
      "hurt you.";
  edition.record<Enemy>("ogre").text =
      "Too heavy to push. Its charged blow does {0}% damage, but only in its own lane.";
  edition.record<Enemy>("sporecap").text =
      "Every {0} {0|round|rounds} a Sporeling sprouts in midfield, up to {1} in all. Puffs "
      "spores at the lanes beside its own.";
}

// They were milder.
void restore_omens(Edition& edition) {
  edition.record<Omen>("bare-shelves").numbers = {1, 1};
  edition.record<Omen>("red-moon").numbers = {1};
  edition.record<Omen>("ill-wind").numbers = {3, 2};
  edition.record<Omen>("grave-charms").numbers = {4, 25};
  edition.record<Omen>("carrion-feast").numbers = {6};
  edition.record<Omen>("sealed-fate").numbers = {1, 3, 15};
}

}  // namespace

// Puts back what rules 2 has changed in each record. Where a record's own hooks have changed, keep
// a whole old copy in this folder, and call `edition.replace(kCopy)`.
void restore_records(Edition& edition) {
  restore_enemy_numbers(edition);
  restore_sweepers(edition);
  restore_enemy_texts(edition);
  restore_omens(edition);
}

}  // namespace molehold::rules_1
