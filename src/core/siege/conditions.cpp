#include "core/siege/conditions.hpp"

#include <algorithm>

#include "core/siege/attacks.hpp"
#include "core/siege/field.hpp"
#include "core/siege/ground.hpp"
#include "core/siege/strikes.hpp"

namespace molehold {

bool afflict(Fight& fight, Creature& creature, Status status, int ticks) {
  if (creature.gone || ticks <= 0) return false;
  const bool holds_back = status == Status::Stunned || status == Status::Rooted;
  if (holds_back && (creature.braced || fight.battle.is_enraged())) return false;

  creature.until[status] = std::max(creature.until[status], fight.battle.tick + ticks);
  emit(fight, creature, {.kind = EventKind::Afflicted, .amount = ticks, .status = status});
  if (status == Status::Stunned && creature.aim != kNoLanes) {
    cancel_attack(fight, creature);
    creature.braced = true;
  }
  return true;
}

void cure(Creature& creature, Status status) { creature.until[status] = 0; }

int heal_creature(Fight& fight, Creature& creature, int amount) {
  amount = std::min(amount, creature.max_health - creature.health);
  if (creature.gone || amount <= 0) return 0;
  creature.health += amount;
  emit(fight, creature, {.kind = EventKind::Healed, .amount = amount, .extra = creature.health});
  return amount;
}

void ward_creature(Fight& fight, Creature& creature, int amount) {
  if (creature.gone || amount <= creature.ward) return;
  creature.ward = amount;
  emit(fight, creature, {.kind = EventKind::Warded, .amount = amount});
}

void set_hidden(Fight& fight, Creature& creature, bool hidden) {
  if (creature.gone || creature.hidden == hidden) return;
  creature.hidden = hidden;
  emit(fight, creature, {.kind = hidden ? EventKind::Hid : EventKind::Surfaced});
  tread(fight, creature);
}

void announce(Fight& fight, const Creature& creature, const Announcement& deed) {
  emit(fight, creature, {.kind = EventKind::Announced, .announcement = &deed});
}

void begin_next_phase(Fight& fight, Creature& creature, const Announcement& deed) {
  ++creature.phase;
  emit(fight, creature,
       {.kind = EventKind::PhaseBegan, .amount = creature.phase, .announcement = &deed});
}

void suffer_statuses(Fight& fight) {
  const auto suffers = [&](const Creature& creature) {
    return fight.has(creature, Status::Burning) || fight.has(creature, Status::Poisoned);
  };
  if (std::none_of(fight.battle.creatures.begin(), fight.battle.creatures.end(), suffers)) return;

  for (Creature* creature : all_creatures(fight)) {
    if (fight.has(*creature, Status::Burning)) {
      const CauseScope scope(fight, {.record = RecordRef(engine_rules::kBurning)});
      strike(fight, creature,
             percent_of(fight.catalog.tuning.combat.burn_percent, fight.stats.burn_rate));
    }
    if (fight.has(*creature, Status::Poisoned)) {
      const CauseScope scope(fight, {.record = RecordRef(engine_rules::kPoison)});
      strike(fight, creature, fight.catalog.tuning.combat.poison_percent, {.piercing = true});
    }
  }
}

}  // namespace molehold
