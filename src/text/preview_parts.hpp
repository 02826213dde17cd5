#pragma once

#include "core/model/catalog.hpp"
#include "core/model/event.hpp"
#include "core/siege/forecast.hpp"
#include "text/format.hpp"

// The groups of sentences that previews are made of. Each adds to the end of `sentences`.

namespace molehold {

// Who dies, and whether before its attack; and who is hurt.
void tell_casualties(Lines& sentences, const Events& events, const Catalog& catalog);

// Which bosses can lose no more in this round.
void tell_phase_ends(Lines& sentences, const Events& events, const Catalog& catalog);

// The shots that dazed creatures would take after a knock.
void tell_shields(Lines& sentences, const Preview& preview, const Catalog& catalog);

// Returns whether the hero loses any health.
bool tell_wounds(Lines& sentences, const Events& events, const Catalog& catalog);

// What is stolen or drained from the hero, and the blows that are turned aside.
void tell_losses_and_escapes(Lines& sentences, const Events& events, const Catalog& catalog);

// What else becomes of the creatures that live, and of the field.
void tell_changes(Lines& sentences, const Events& events, const Catalog& catalog);

// What the hero spends and gains.
void tell_accounts(Lines& sentences, const Events& events);

}  // namespace molehold
