#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/navigation/action.hpp"
#include "text/consequences.hpp"
#include "text/families.hpp"
#include "views/records/description.hpp"

namespace molehold {

class Shop;

// One thing on the shelves: a good, a row of upgrades or the change of class.
struct Ware {
  std::string id;
  Action action;
  bool enabled = true;
  bool spends = false;  // a press buys it, with no dialog first

  Description figures;  // its picture and name, and what the Traveler says of it
  std::string spoken{};
  std::string refusal{};
  Consequence label{};         // hangs under it; none for what cannot be had
  std::optional<int> price{};  // or else `notice`
  bool affordable = true;
  std::string notice{};
  std::string warning{};

  int bought = 0;
  int most_bought = 0;
  Partners partners{};
  bool is_new = false;
};

struct Wares {
  std::vector<Ware> goods;
  std::vector<Ware> rows;
  std::optional<Description> vow;  // the heirloom that has cleared the goods away
};

Wares wares_of(const Shop& shop);

}  // namespace molehold
