#pragma once

#include "core/siege/fight.hpp"

namespace molehold {

// Most happenings concern none of the hero's traits, so this is asked inline, before any call.
inline bool is_heeded(const Fight& fight, Reaction Trait::* reaction) {
  for (const Fight::HeldTrait& held : fight.traits) {
    if (held.trait->*reaction != nullptr) return fight.forecast == nullptr;
  }
  return false;
}
void queue_reaction(Fight& fight, Reaction Trait::* reaction, const Happening& happening);
void run_reaction(Fight& fight, Reaction Trait::* reaction, const Happening& happening);

// Queues a reaction of the hero's traits, or of the creature that the happening concerns. The
// traits' inherits the origin of the running rule.
inline void trigger(Fight& fight, Reaction Trait::* reaction, const Happening& happening = {}) {
  if (is_heeded(fight, reaction)) queue_reaction(fight, reaction, happening);
}
void trigger(Fight& fight, Enemy::Response Enemy::* response, const Happening& happening);

// Runs the traits' reaction without queueing it.
inline void react_now(Fight& fight, Reaction Trait::* reaction, const Happening& happening = {}) {
  if (is_heeded(fight, reaction)) run_reaction(fight, reaction, happening);
}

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
