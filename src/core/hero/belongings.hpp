#pragma once

#include "core/model/catalog.hpp"

namespace molehold {

bool has_room_for(const Hero& hero, ItemId item, const Catalog& catalog);

// What the hero wears in the place of this kind of item; nothing, for a potion.
Held<Item> worn_as(const Hero& hero, ItemKind kind);

// Gear replaces what is worn; a potion takes a slot, unless it is drunk at once.
void receive(Hero& hero, Held<Item> item, const Catalog& catalog);

}  // namespace molehold
