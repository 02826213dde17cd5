#include "core/siege/reactions.hpp"

#include <utility>

namespace molehold {
namespace {

void respond(Fight& fight, Enemy::Response Enemy::* response, const Happening& happening) {
  Creature& creature = *happening.creature;
  const Enemy& kind = fight.kind_of(creature);
  if (creature.gone && response != &Enemy::on_death) return;
  const CauseScope scope(fight, cause_of(kind));
  (kind.*response)(fight, creature, kind.values(), happening);
}

void enqueue(Fight& fight, const Fight::Pending& next, int limit) {
  if (fight.pending.size() >= limit || !fight.pending.push_back(next)) fight.chain_stopped = true;
}

void run_pending(Fight& fight) {
  for (int i = 0; i < fight.pending.size() && !fight.siege.has_fallen(); ++i) {
    const Fight::Pending next = fight.pending[i];
    if (next.reaction != nullptr) {
      run_reaction(fight, next.reaction, next.happening);
    } else {
      respond(fight, next.response, next.happening);
    }
  }
  fight.pending.clear();
  if (std::exchange(fight.chain_stopped, false)) {
    emit(fight, {.kind = EventKind::ChainStopped,
                 .amount = fight.catalog.tuning.combat.chain_limit_for_hero});
  }
}

}  // namespace

void queue_reaction(Fight& fight, Reaction Trait::* reaction, const Happening& happening) {
  Fight::Pending next{.reaction = reaction, .happening = happening};
  next.happening.origin = fight.cause.origin;
  enqueue(fight, next, fight.catalog.tuning.combat.chain_limit_for_hero);
}

void trigger(Fight& fight, Enemy::Response Enemy::* response, const Happening& happening) {
  if (fight.kind_of(*happening.creature).*response == nullptr) return;
  enqueue(fight, {.response = response, .happening = happening},
          fight.catalog.tuning.combat.chain_limit_for_creatures);
}

void run_reaction(Fight& fight, Reaction Trait::* reaction, const Happening& happening) {
  for (int i = 0; i < fight.traits.size(); ++i) {
    if (fight.traits[i].trait->*reaction == nullptr) continue;
    const Fight::HeldTrait held = fight.traits[i];
    Cause cause = cause_of(*held.trait);
    if (fight.catalog.tuning.combat.effects_inherit) {
      const std::uint64_t turn = std::uint64_t{1} << static_cast<unsigned>(i);
      if ((happening.origin.spent & turn) != 0) continue;
      cause.origin = happening.origin;
      cause.origin.spent |= turn;
    }
    const CauseScope scope(fight, cause);
    (held.trait->*reaction)(fight, held.self(), happening);
  }
}

void perform(Fight& fight, Creature& creature, Enemy::Deed Enemy::* deed) {
  const Enemy& kind = fight.kind_of(creature);
  if (kind.*deed == nullptr) return;
  const CauseScope scope(fight, cause_of(kind));
  (kind.*deed)(fight, creature, kind.values());
}

void settle(Fight& fight) {
  if (!fight.pending.empty()) run_pending(fight);
}

Values learnt(const Fight& fight, const Talent& talent) {
  for (const Held<Talent>& held : fight.hero.talents) {
    const Talent& own = fight.catalog[held.id];
    if (own.key == talent.key) return {&own.numbers, held.rank};
  }
  return {&talent.numbers, 0};
}

}  // namespace molehold
