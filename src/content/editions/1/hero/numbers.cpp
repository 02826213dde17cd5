// The numbers of the hero's records that rules 2 has changed.

#include "content/editions/1/rules_1.hpp"

namespace molehold::rules_1 {
namespace {

struct OldNumbers {
  std::string_view key;
  Numbers numbers;
};

constexpr auto kOldTalents = std::to_array<OldNumbers>({
    {"aegis", {Ranked{3, 6, 9}}},
    {"answering-shot", {Ranked{10, 20}}},
    {"anvil", {Ranked{20, 40}}},
    {"barkskin", {Ranked{6, 12, 18}}},
    {"beat-to-the-punch", {Ranked{12, 25}}},
    {"bellows", {Ranked{15, 30, 45, 60}}},
    {"benediction", {2, Ranked{2, 4, 6}}},
    {"blind-side", {Ranked{30, 60}}},
    {"blistered-hands", {Ranked{8, 16, 24, 32}}},
    {"breathing-room", {Ranked{3, 6}}},
    {"brimming", {Ranked{10, 20}, 4}},
    {"churned-earth", {Ranked{1, 2}}},
    {"clemency", {Ranked{1, 2, 3, 4}}},
    {"close-shave", {Ranked{10, 20}}},
    {"consecrate", {Ranked{1, 4}}},
    {"crash-landing", {Ranked{15, 30, 45, 60}}},
    {"crescendo", {Ranked{6, 12, 18, 24}}},
    {"crossed-blades", {Ranked{15, 30, 45}}},
    {"crowd-pleaser", {Ranked{2, 4, 6}}},
    {"curtain-raiser", {Ranked{40, 80, 120, 160}}},
    {"dark-harvest", {Ranked{20, 40, 60}}},
    {"deadeye", {Ranked{4, 8, 12}}},
    {"deep-roots", {Ranked{1, 2, 3}}},
    {"descent", {Ranked{12, 24, 36, 48}}},
    {"doorkeeper", {Ranked{10, 20}}},
    {"double-dose", {Ranked{25, 50, 75, 100}}},
    {"dug-in", {Ranked{10, 20}}},
    {"dying-curse", {Ranked{12, 24, 36}}},
    {"early-riser", {Ranked{1, 2}}},
    {"first-cut", {Ranked{1, 2}}},
    {"flaming-sword", {Ranked{20, 40, 60, 80}}},
    {"flourish", {Ranked{1, 2}, 2}},
    {"flying-embers", {Ranked{1, 2}}},
    {"flying-kick", {Ranked{20, 40, 60}, 2}},
    {"flying-lunge", {Ranked{12, 24}}},
    {"flying-sparks", {Ranked{15, 30, 45, 60}}},
    {"gathering-storm", {Ranked{4, 8, 12, 16}}},
    {"giant-slayer", {Ranked{40, 80, 120, 160}}},
    {"gritted-teeth", {Ranked{6, 12}, 50}},
    {"grudge", {Ranked{10, 20, 30}, 3}},
    {"halo", {Ranked{5, 10, 15}}},
    {"hamstring", {Ranked{2, 4, 6}, 1}},
    {"kindling", {Ranked{20, 40}}},
    {"knife-on-a-string", {Ranked{20, 40}}},
    {"last-rites", {Ranked{8, 16}}},
    {"lingering-fumes", {Ranked{1, 2, 3, 4}}},
    {"long-arc", {Ranked{1, 2, 3, 4}}},
    {"long-run-up", {Ranked{5, 10, 15, 20}}},
    {"long-sabre", {Ranked{6, 12, 18}}},
    {"long-stride", {Ranked{15, 30}}},
    {"lying-low", {Ranked{4, 8, 12}}},
    {"narrow-beam", {Ranked{20, 40}}},
    {"nettles", {Ranked{15, 30, 45}}},
    {"no-witnesses", {Ranked{12, 24, 36}}},
    {"none-are-innocent", {Ranked{10, 20, 30, 40}}},
    {"off-balance", {Ranked{20, 40}}},
    {"out-of-nowhere", {Ranked{20, 40}}},
    {"ovation", {Ranked{1, 2, 3, 4}}},
    {"parting-gift", {Ranked{3, 6, 9}}},
    {"parting-shot", {Ranked{8, 16}}},
    {"pile-up", {Ranked{15, 30}}},
    {"pincer", {Ranked{8, 16, 24, 32}}},
    {"pinning-shot", {Ranked{5, 2}, 1}},
    {"pitch-arrows", {Ranked{1, 2, 3, 4}}},
    {"planted-staff", {Ranked{20, 40, 60}}},
    {"point-blank", {Ranked{10, 30}}},
    {"quarterstaff", {Ranked{12, 24, 36}, 2}},
    {"rebuke", {Ranked{30, 70}}},
    {"resonance", {Ranked{12, 24, 36, 48}}},
    {"ringing-skulls", {Ranked{1, 2, 3, 4}}},
    {"ripple", {Ranked{7, 14, 21}}},
    {"satisfaction", {Ranked{4, 8, 12, 16}}},
    {"scorched-earth", {Ranked{3, 6}}},
    {"searing-light", {Ranked{3, 6, 9}}},
    {"second-curtain", {Ranked{1, 2, 3, 4}}},
    {"seeing-red", {Ranked{10, 20, 30}, 4}},
    {"short-arc", {Ranked{10, 20, 30, 40}}},
    {"showpiece", {Ranked{6, 12, 18}}},
    {"single-combat", {Ranked{20, 40}}},
    {"skittles", {Ranked{15, 30, 45, 60}}},
    {"slow-death", {Ranked{7, 14, 21, 28}}},
    {"smell-of-fear", {Ranked{10, 20, 30, 40}}},
    {"soul-tithe", {Ranked{4, 3, 2}, 1}},
    {"splinters", {Ranked{3, 4, 5, 6}}},
    {"split-ears", {Ranked{30, 60, 90, 120}}},
    {"stand-in", {Ranked{8, 16, 24, 32}}},
    {"still-mountain", {Ranked{6, 12, 18}}},
    {"stinging-eyes", {Ranked{2, 3}}},
    {"stoop", {Ranked{20, 40, 60, 80}}},
    {"stop-thrust", {Ranked{8, 16}}},
    {"stray-sparks", {Ranked{12, 24}}},
    {"sure-catch", {Ranked{3, 6, 9, 12}}},
    {"tacks", {Ranked{1, 2}}},
    {"taste-for-it", {Ranked{10, 20, 30, 40}}},
    {"thread-the-needle", {Ranked{4, 3}, 1}},
    {"tight-squeeze", {Ranked{3, 6, 9, 12}}},
    {"too-angry-to-die", {Ranked{1, 2, 3}}},
    {"tremor", {Ranked{30, 60}}},
    {"two-birds", {Ranked{1, 3}, 2, 1}},
    {"walk-of-shame", {Ranked{20, 40, 60, 80}}},
    {"wide-arc", {Ranked{15, 30, 45, 60}}},
    {"wide-shoulders", {Ranked{20, 40, 60, 80}}},
    {"withering-hex", {Ranked{10, 20, 30}}},
    {"zeal", {Ranked{8, 16}}},
});

constexpr auto kOldSubclasses = std::to_array<OldNumbers>({
    {"assassin", {3, 23}},
    {"battlemage", {10, 45}},
    {"berserker", {2, 2, 1, 10}},
    {"freerunner", {4, 2}},
    {"monk", {20, 3}},
    {"priest", {1}},
    {"sniper", {50, 4}},
    {"warden", {2}},
});

constexpr auto kOldAbilities = std::to_array<OldNumbers>({
    {"arrow-rain", {70, 4}},
    {"chain-lightning", {105, 4, 3}},
    {"falconry", {120, 5}},
    {"great-bell", {120, 1}},
    {"judgement", {95}},
    {"killing-spree", {85, 4}},
    {"nightshade", {3, 20}},
    {"returning-hammer", {90, 90}},
    {"shadow-double", {5, 60}},
    {"vortex", {100}},
    {"wall-of-fire", {120, 5}},
});

constexpr auto kOldItems = std::to_array<OldNumbers>({
    {"adder-fang", {2}},
    {"adrenaline-surge", {4}},
    {"boar-spear", {30, 2}},
    {"bottled-blaze", {120, 3}},
    {"corked-gale", {40, 3}},
    {"cudgel", {}},
    {"dragon-scale", {15}},
    {"halberd", {40}},
    {"hatchet", {25}},
    {"marsh-gas", {5}},
    {"moonblade", {3, 80}},
    {"padded-coat", {}},
    {"ring-of-echoes", {Ranked{35, 55, 75, 95}}},
    {"ring-of-grit", {Ranked{16, 24, 32, 40}, 50}},
    {"ring-of-mist", {Ranked{6, 10, 14, 18}}},
    {"ring-of-plenty", {Ranked{20, 35, 50, 65}}},
    {"ring-of-precision", {Ranked{12, 20, 28, 36}}},
    {"ring-of-storms", {Ranked{15, 30, 45, 60}}},
    {"scimitar", {20}},
    {"scouts-leathers", {7}},
    {"scythe", {45}},
    {"sentrys-plate", {25}},
    {"spiked-mail", {50}},
    {"war-pick", {}},
    {"willow-wand", {2}},
});

struct OldWeapon {
  std::string_view key;
  int damage = 0;
};

constexpr auto kOldWeapons = std::to_array<OldWeapon>({
    {"hatchet", 1},
    {"willow-wand", 1},
    {"boar-spear", 3},
    {"scimitar", 3},
    {"adder-fang", 4},
    {"halberd", 5},
    {"siege-maul", 6},
    {"scythe", 6},
    {"greatsword", 6},
    {"moonblade", 6},
});

}  // namespace

void restore_hero_numbers(Edition& edition) {
  for (const auto& [key, numbers] : kOldTalents) edition.record<Talent>(key).numbers = numbers;
  for (const auto& [key, numbers] : kOldSubclasses)
    edition.record<Subclass>(key).trait.numbers = numbers;
  for (const auto& [key, numbers] : kOldAbilities)
    edition.record<Ability>(key).trait.numbers = numbers;
  for (const auto& [key, numbers] : kOldItems) edition.record<Item>(key).trait.numbers = numbers;
  for (const auto& [key, damage] : kOldWeapons) edition.record<Item>(key).damage = damage;

  edition.record<HeroClass>("duelist").attack.numbers = {105};

  auto& cleric = edition.record<HeroClass>("cleric");
  cleric.attack.numbers = {188, 55};
  cleric.skill.numbers = {15, 80};

  auto& huntress = edition.record<HeroClass>("huntress");
  huntress.attack.numbers = {100, 14};
  huntress.skill.numbers = {140};

  auto& mage = edition.record<HeroClass>("mage");
  mage.attack.numbers = {120, 45};
  mage.skill.numbers = {80, 2};

  auto& rogue = edition.record<HeroClass>("rogue");
  rogue.attack.numbers = {100, 31};
  rogue.skill.numbers = {2, 2};
  edition.record<Ability>("nightshade").cost = 75;

  auto& strength = edition.record<Item>("potion-of-strength");
  strength.price = 22;
  strength.price_rise = 0;
}

}  // namespace molehold::rules_1
