#include "app/field/tips.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/siege/mallet.hpp"
#include "i18n/tr.hpp"
#include "text/route.hpp"

namespace molehold::field {
namespace {

// Keys are stored with the settings: never change one.
struct Lesson {
  std::string_view key;
  bool applies = false;
  std::string words;
  int serial = 0;
};

int find_threat(const Dangers& dangers, bool (*matches)(const Threat&)) {
  for (const Threat& threat : dangers.threats) {
    if (matches(threat)) return threat.first.serial;
  }
  return 0;
}

int find_shield(const Dangers& dangers) {
  for (const Threat& threat : dangers.threats) {
    if (threat.first.shield != 0) return threat.first.shield;
  }
  return 0;
}

int find_creature(const Battle& battle, bool Creature::* flag) {
  for (const Creature& creature : battle.creatures) {
    if (creature.*flag) return creature.serial;
  }
  return 0;
}

bool any_lane(const Battle& battle, auto matches) {
  return matches(battle.lane(0)) || matches(battle.lane(1)) || matches(battle.lane(2));
}

Lesson about(int serial, std::string_view key, std::string words) {
  return {key, serial != 0, std::move(words), serial};
}

std::vector<Lesson> lessons_of_danger(const Battle& battle, const Dangers& dangers) {
  const auto dodgeable = [](const Threat& threat) {
    return threat.is_imminent() && threat.first.lanes != kAllLanes && threat.first.shield == 0;
  };
  const auto sweeping = [](const Threat& threat) {
    return threat.is_imminent() && threat.first.lanes == kAllLanes;
  };
  const auto barred = [&](const LaneState& lane) { return battle.lasts(lane.barred_until); };
  bool has_refuge = false;
  for (int lane = 0; lane < kLanes; ++lane) {
    const bool is_open = lane == battle.stance.lane || !barred(battle.lane(lane));
    has_refuge = has_refuge || (is_open && dangers.lane(lane).now == 0);
  }
  return {
      about(find_shield(dangers), "shield", tr("The dazed take shots meant for you.")),
      about(has_refuge ? find_threat(dangers, dodgeable) : 0, "marks",
            tr("Red lanes get hit. Attack from another.")),
      about(find_threat(dangers, sweeping), "wall", tr("This one hits every lane. Stop it!")),
      about(find_threat(dangers, [](const Threat& threat) { return !threat.is_imminent(); }),
            "later", tr("An hourglass means the attack lands later.")),
      {"barred", any_lane(battle, barred), tr("You cannot step into a webbed lane.")},
      about(find_creature(battle, &Creature::braced), "braced",
            tr("Braced: it ignores pushes until it swings.")),
      about(find_creature(battle, &Creature::hidden), "hidden",
            tr("A hidden creature cannot be hit.")),
  };
}

std::vector<Lesson> lessons_of_means(const Siege& siege, const FieldSummary& summary,
                                     const DeviceTips& device_tips, const Catalog& catalog) {
  const Hero& hero = siege.hero;
  const Battle& battle = siege.battle;
  const Stats& stats = summary.stats;
  const auto has_mound = [](const LaneState& lane) { return static_cast<bool>(lane.mound); };
  const bool can_knock = check_mallet(siege, catalog) == Refusal::None;
  const bool attacks_elsewhere = hero.heirloom && catalog[hero.heirloom.id].attack_lanes != nullptr;
  const bool is_fresh =
      battle.round() > 1 && mallet_charges(siege, catalog).rounds_to_next == stats.rounds_per_knock;
  return {
      {"knocked", battle.has_knocked() && siege.setup.tempo == Tempo::Tactics,
       tr("Now move, or take the knock back.")},
      {"mallet", can_knock && !siege.setup.lesson, device_tips.knock},
      {"charge", can_knock && is_fresh, tr("Your Mallet has a fresh charge.")},
      {"stand", !attacks_elsewhere, tr("You stand in the lane you attack.")},
      {"skill", hero.magic >= stats.skill_cost, tr("Your skill is ready. Pick it, then aim.")},
      {"critical", hero.meters.critical.would_trigger(stats.critical_chance),
       tr("No dice here: your next attack is critical.")},
      {"rewind", hero.health < stats.max_health && battle.rewinds > 0,
       tr("Rewind takes back one round each wave.")},
      {"talents", summary.talent_points > 0, tr("You have a talent point to spend.")},
      {"potion", !hero.potions.empty(), tr("Pick a potion, then aim it.")},
      {"ability", hero.ability && hero.energy >= stats.ability_cost,
       tr("Your armour ability is charged.")},
      {"mounds", any_lane(battle, has_mound), tr("Mounds show who arrives next.")},
      {"study", true, device_tips.study},
      {"combo", battle.combo.count > 1, tr("Kills in quick succession multiply your score.")},
      {"enrage", battle.enrage_tick > 0, tr("Finish the wave before the survivors rage.")},
  };
}

std::optional<Tip> first_unseen(Settings& settings, const std::vector<Lesson>& lessons) {
  for (const Lesson& lesson : lessons) {
    if (lesson.applies && first_time(settings, lesson.key)) {
      return Tip{lesson.words, lesson.serial, lesson.key};
    }
  }
  return std::nullopt;
}

std::string introduction_of(const auto& record) {
  return tr("{name}: {text}", {{"name", name_of(record)}, {"text", text_of(record)}});
}

std::optional<Tip> introduce_creature(Settings& settings, const Battle& battle, bool is_boss,
                                      const Catalog& catalog) {
  for (const Creature& creature : battle.creatures) {
    const Enemy& kind = catalog[creature.kind];
    if (kind.is_boss() == is_boss && first_time(settings, concat("enemy-", kind.key))) {
      return Tip{introduction_of(kind), creature.serial};
    }
  }
  return std::nullopt;
}

std::optional<Tip> introduce(Settings& settings, const Battle& battle, const Catalog& catalog) {
  if (std::optional<Tip> tip = introduce_creature(settings, battle, false, catalog)) return tip;
  for (const Patch& patch : battle.patches) {
    if (!battle.lasts(patch.until)) continue;
    const Ground& ground = catalog[patch.kind];
    if (first_time(settings, concat("ground-", ground.key))) {
      return Tip{introduction_of(ground)};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Tip> next_tip(Settings& settings, const Siege& siege, const FieldSummary& summary,
                            const DeviceTips& device_tips, const Catalog& catalog) {
  if (first_time(settings, "attack")) return Tip{device_tips.attack};
  if (opens_an_act(siege.wave) && siege.battle.round() == 1 && !siege.battle.has_knocked() &&
      !siege.battle.terrain.empty()) {
    return Tip{describe_region(*region_of(siege, catalog))};
  }
  // One tip comes in a round, so behind the others a boss's rule would come late in its fight.
  std::optional<Tip> tip = introduce_creature(settings, siege.battle, true, catalog);
  if (!tip) tip = first_unseen(settings, lessons_of_danger(siege.battle, summary.dangers));
  if (!tip && siege.wave > 1) tip = introduce(settings, siege.battle, catalog);
  return tip ? tip : first_unseen(settings, lessons_of_means(siege, summary, device_tips, catalog));
}

bool is_outdated(const Tip& tip, const Siege& siege, const FieldSummary& summary) {
  const auto has_passed = [&](const Lesson& each) {
    return each.key == tip.lesson && !each.applies;
  };
  return std::ranges::any_of(lessons_of_danger(siege.battle, summary.dangers), has_passed);
}

}  // namespace molehold::field
