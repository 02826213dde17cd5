#pragma once

#include "core/run/run.hpp"

namespace molehold {

enum class ChoiceKind : std::uint8_t { None, Subclass, Ability, Relic, Region, Encounter };
constexpr auto keys_of(ChoiceKind /*unused*/) {
  return make_keys("none", "subclass", "ability", "relic", "region", "event");
}

struct Choice {
  ChoiceKind kind = ChoiceKind::None;
  FixedVector<const Trait*, 4> options;
};

// The first choice that is owed. A new kind needs a line in `kChoiceRules`, which orders them.
Choice pending_choice(const Run& run, const Catalog& catalog);
void choose(Run& run, int option, const Catalog& catalog);

}  // namespace molehold
