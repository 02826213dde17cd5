#pragma once

#include "core/siege/fight.hpp"

namespace molehold {

// Queues a reaction of the hero's traits, or of the creature that the happening concerns. The
// traits' inherits the origin of the running rule.
void trigger(Fight& fight, Reaction Trait::* reaction, const Happening& happening = {});
void trigger(Fight& fight, Enemy::Response Enemy::* response, const Happening& happening);

// Runs the traits' reaction without queueing it.
void react_now(Fight& fight, Reaction Trait::* reaction, const Happening& happening = {});

// Runs one of a creature's own deeds, if it has it.
void perform(Fight& fight, Creature& creature, Enemy::Deed Enemy::* deed);

// Runs what is queued, and what that queues in turn: a chain. So that every chain ends, one that
// reaches the edition's limit takes no more, and a ChainStopped event says so.
void settle(Fight& fight);

// The numbers that this edition gives one of the hero's talents, for a rule that it modifies.
// False, and all 0, when it is not learnt.
Values learnt(const Fight& fight, const Talent& talent);

inline Happening about(Creature& creature, int amount = 0) {
  return {.creature = &creature, .tile = creature.tile, .amount = amount};
}

}  // namespace molehold
