#include "core/siege/collisions.hpp"

#include "core/siege/field.hpp"
#include "core/siege/reactions.hpp"
#include "core/siege/strikes.hpp"

namespace molehold {

void collide(Fight& fight, Creature& driven, Creature& other) {
  emit(fight, driven, between(EventKind::Collided, other));
  trigger(fight, &Trait::on_push_blocked, about(driven));
  take_collision(fight, driven);
  take_collision(fight, other);
}

void take_collision(Fight& fight, Creature& creature, int percent) {
  if (creature.gone) return;
  const CauseScope scope(fight, fight.cause);
  fight.cause.collision = true;
  trigger(fight, &Trait::on_collision, about(creature));
  percent = percent_of(fight.stats.collision_percent, percent);
  if (fight.kind_of(creature).fragile) {
    slay(fight, creature);
  } else if (is_target(fight, creature)) {
    strike(fight, &creature, percent);
  } else {
    hurt(fight, creature, percent_of(fight.stats.damage, percent));
  }
}

}  // namespace molehold
