#pragma once

#include <concepts>
#include <string_view>

#include "core/base/scratch_list.hpp"
#include "core/model/catalog.hpp"
#include "core/model/event.hpp"
#include "core/model/siege.hpp"
#include "core/siege/grid.hpp"

namespace molehold {

// An attack that is coming.
struct Mark {
  int serial = 0;
  Lanes lanes = kNoLanes;
  int damage = 0;  // before the hero's defences
  int ticks = 0;   // from now

  // The dazed creature that will take it, if the hero's move leaves that one alive and in the way.
  // Otherwise it comes as marked, so its lanes and damage stand all the same.
  int shield = 0;
  int shield_damage = 0;  // after the shield's own defences

  // 1 when it lands before the hero's next move but one.
  [[nodiscard]] constexpr int moves_away() const { return (ticks + kRoundTicks - 1) / kRoundTicks; }
};
using Marks = FixedVector<Mark, 2 * kTiles>;

// The hero's move, from `before_move` until `after_move` has settled.
struct MoveTally {
  int hits = 0;
  int kills = 0;  // of enemies that were not summoned
  bool meters_read = false;
  bool critical = false;  // set it in `before_move` to make the attack critical without the meter
  bool glancing = false;
  bool sure = false;  // set it there to keep the attack from glancing
  Origin hardest;     // of its hits: what `after_move` inherits
};

// Whose rule is running.
struct Cause {
  RecordRef record;
  std::string_view effect;
  Source source = Source::Effect;
  int scale_percent = 100;  // of `strike`, for echoes
  bool collision = false;
  Origin origin{};
};

// The rules at work on a Siege: it lives for one command, and holds nothing that outlasts it.
struct Fight {
  Fight(Siege& state, const Catalog& content, Events* log);

  Siege& siege;
  Hero& hero;
  Battle& battle;
  const Catalog& catalog;
  Events* events;
  Stats stats;
  MoveTally move;
  Cause cause;

  // While set, attacks are only written here, and nobody is hurt: see forecast.hpp.
  Marks* forecast = nullptr;

  Grid grid;

  // What the hero holds, in the order that hooks run.
  struct HeldTrait {
    const Trait* trait = nullptr;
    int rank = 0;
    int* counter = nullptr;

    [[nodiscard]] Self self() const { return {{&trait->numbers, rank}, *counter}; }
  };
  ScratchList<HeldTrait, kMostTraits> traits;
  static_assert(kMostTraits <= 64, "Origin::spent has a bit for each");

  struct Pending {
    Reaction Trait::* reaction = nullptr;
    Enemy::Response Enemy::* response = nullptr;
    Happening happening;
  };
  ScratchList<Pending, 1200> pending;  // one whole chain: see reactions.hpp
  bool chain_stopped = false;
  bool has_gone = false;

  [[nodiscard]] int lane() const { return battle.stance.lane; }
  [[nodiscard]] const Enemy& kind_of(const Creature& creature) const {
    return catalog[creature.kind];
  }
  [[nodiscard]] bool has(const Creature& creature, Status status) const {
    return battle.has(creature, status);
  }
};

// Calls `visit(held)` for each trait that has this hook.
void for_each_with(const Fight& fight, auto hook, auto visit) {
  // NOLINTNEXTLINE(modernize-loop-convert): a hook may refill the list
  for (int i = 0; i < fight.traits.size(); ++i) {
    if (fight.traits[i].trait->*hook != nullptr) visit(Fight::HeldTrait(fight.traits[i]));
  }
}

// Names a cause until the end of the scope.
class CauseScope {
 public:
  CauseScope(Fight& fight, const Cause& cause) : fight_(fight), outer_(fight.cause) {
    fight.cause = cause;
  }
  ~CauseScope() { fight_.cause = outer_; }
  CauseScope(const CauseScope&) = delete;
  CauseScope(CauseScope&&) = delete;
  CauseScope& operator=(const CauseScope&) = delete;
  CauseScope& operator=(CauseScope&&) = delete;

 private:
  Fight& fight_;
  Cause outer_;
};

constexpr Cause cause_of(const Trait& trait) { return {RecordRef(trait), trait.effect}; }
constexpr Cause cause_of(const Enemy& enemy) {
  return {RecordRef(enemy), enemy.effect, Source::Enemy};
}

// Bots play most rounds, and keep no events, so the compiler is told to set that work aside.
[[gnu::cold]] void record(Fight& fight, const Creature* creature, Event event);
[[gnu::cold]] void record_term(Fight& fight, RecordRef term, int running_total);

inline void emit(Fight& fight, Event event) {
  if (fight.events != nullptr) record(fight, nullptr, event);
}
inline void emit(Fight& fight, const Creature& creature, Event event) {
  if (fight.events != nullptr) record(fight, &creature, event);
}

// For the commonest events: `make` is called only if they are kept.
void emit(Fight& fight, const Creature& creature, std::invocable auto make) {
  if (fight.events != nullptr) record(fight, &creature, make());
}

// An event between the creature that it is emitted for and a second one.
constexpr Event between(EventKind kind, const Creature& other) {
  return {.kind = kind, .to = other.tile, .other_serial = other.serial, .other_enemy = other.kind};
}

// One step of the arithmetic behind the next damage.
inline void explain(Fight& fight, RecordRef term, int running_total) {
  if (fight.events != nullptr) record_term(fight, term, running_total);
}

// After the hero's build has changed in mid-fight.
void refresh_stats(Fight& fight);

// Takes the creatures that are gone off the list. No reference to a creature survives it.
void sweep(Fight& fight);

}  // namespace molehold
