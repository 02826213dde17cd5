#pragma once

#include "core/model/catalog.hpp"
#include "core/model/command.hpp"
#include "core/model/event.hpp"
#include "core/model/siege.hpp"

// The Traveler's seeded goods and gifts.

namespace molehold {

struct Good {
  Held<Item> item;
  bool sold = false;
};

void fields(auto& visit, Good& good) {
  visit("item", good.item);
  visit("sold", good.sold);
}

using Stall = FixedVector<Good, 6>;

Stall stock_stall(const Siege& siege, const Catalog& catalog);

int price_of(const Siege& siege, const Good& good, const Catalog& catalog);
Refusal check_good(const Siege& siege, const Good& good, const Catalog& catalog);
void buy_good(Siege& siege, Good& good, const Catalog& catalog);

// A potion for each friend who got home, or gold when there is no room for it.
void hand_over_gifts(Siege& siege, const Catalog& catalog, Events* events);

}  // namespace molehold
