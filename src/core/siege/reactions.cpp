#include "core/siege/reactions.hpp"

#include "core/hero/traits.hpp"

namespace molehold {
namespace {

void respond(Fight& fight, Enemy::Response Enemy::* response, const Happening& happening) {
  Creature& creature = *happening.creature;
  const Enemy& kind = fight.kind_of(creature);
  if (creature.gone && response != &Enemy::on_death) return;
  const CauseScope scope(fight, cause_of(kind));
  (kind.*response)(fight, creature, kind.values(), happening);
}

}  // namespace

void trigger(Fight& fight, Reaction Trait::* reaction, const Happening& happening) {
  if (fight.forecast != nullptr) return;
  bool heeded = false;
  for_each_trait(fight.hero, fight.catalog, [&](const Trait& trait, const auto& /*held*/) {
    heeded = heeded || trait.*reaction != nullptr;
  });
  if (heeded) fight.pending.push_back({.reaction = reaction, .happening = happening});
}

void trigger(Fight& fight, Enemy::Response Enemy::* response, const Happening& happening) {
  if (fight.kind_of(*happening.creature).*response == nullptr) return;
  fight.pending.push_back({.response = response, .happening = happening});
}

void react_now(Fight& fight, Reaction Trait::* reaction, const Happening& happening) {
  if (fight.forecast != nullptr) return;
  for_each_trait(fight.hero, fight.catalog, [&](const Trait& trait, auto& held) {
    if (trait.*reaction == nullptr) return;
    const CauseScope scope(fight, cause_of(trait));
    (trait.*reaction)(fight, Self{{&trait.numbers, held.rank}, held.counter}, happening);
  });
}

void perform(Fight& fight, Creature& creature, Enemy::Deed Enemy::* deed) {
  const Enemy& kind = fight.kind_of(creature);
  if (kind.*deed == nullptr) return;
  const CauseScope scope(fight, cause_of(kind));
  (kind.*deed)(fight, creature, kind.values());
}

void settle(Fight& fight) {
  for (int i = 0; i < fight.pending.size() && !fight.siege.has_fallen(); ++i) {
    const Fight::Pending next = fight.pending[i];
    if (next.reaction != nullptr) {
      react_now(fight, next.reaction, next.happening);
    } else {
      respond(fight, next.response, next.happening);
    }
  }
  fight.pending.clear();
}

Values learnt(const Fight& fight, const Talent& talent) {
  for (const Held<Talent>& held : fight.hero.talents) {
    if (&fight.catalog[held.id] == &talent) return {&talent.numbers, held.rank};
  }
  return {&talent.numbers, 0};
}

}  // namespace molehold
