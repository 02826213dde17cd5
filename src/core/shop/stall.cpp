#include "core/shop/stall.hpp"

#include <algorithm>

#include "core/base/random.hpp"
#include "core/hero/attributes.hpp"
#include "core/hero/belongings.hpp"

namespace molehold {
namespace {

constexpr std::array kLayout{ItemKind::Weapon, ItemKind::Potion, ItemKind::Armour, ItemKind::Potion,
                             ItemKind::Ring};

int weight_of(const Item& item, int wave, const Catalog& catalog) {
  if (item.first_wave > wave) return 0;
  const bool outgrown =
      item.strength > 0 && wave >= item.first_wave + catalog.tuning.shop.waves_in_fashion;
  return outgrown ? 1 : item.weight;
}

ItemId pick_item(Random& random, ItemKind kind, int wave, const Catalog& catalog, auto excluded) {
  ItemId picked;
  int total = 0;
  for (int i = 0; i < catalog.items.size(); ++i) {
    const ItemId id{i};
    const int weight =
        catalog[id].kind == kind && !excluded(id) ? weight_of(catalog[id], wave, catalog) : 0;
    total += weight;
    if (weight > 0 && random.below(total) < weight) picked = id;
  }
  return picked;
}

}  // namespace

Stall stock_stall(const Siege& siege, const Catalog& catalog) {
  Random random = make_stream(siege.setup.seed, Stream::Shop, siege.wave);
  const Stats stats = stats_of(siege.hero, catalog);
  const int count = stats.buys_only_healing ? 0 : stats.goods;
  Stall stall;
  for (const ItemKind kind : kLayout) {
    if (stall.size() >= count) break;
    const ItemId id = pick_item(random, kind, siege.wave, catalog, [&](ItemId candidate) {
      const bool worn = kind != ItemKind::Ring && worn_as(siege.hero, kind).id == candidate;
      return worn || std::any_of(stall.begin(), stall.end(),
                                 [&](const Good& good) { return good.item.id == candidate; });
    });
    if (!id) continue;
    const int rank =
        std::min(catalog[id].most_rank, 1 + siege.wave / catalog.tuning.shop.waves_per_ring_rank);
    stall.push_back({{id, rank}});
  }
  return stall;
}

int price_of(const Siege& siege, const Good& good, const Catalog& catalog) {
  const int per_rank = catalog.tuning.shop.price_percent_per_rank;
  const Item& item = catalog[good.item.id];
  const int gained = std::max(0, siege.hero.strength - catalog.tuning.hero.base.strength);
  const int ranked =
      percent_of(item.price + item.price_rise * gained, 100 + per_rank * (good.item.rank - 1));
  return percent_of(ranked, stats_of(siege.hero, catalog).price_percent);
}

Refusal check_good(const Siege& siege, const Good& good, const Catalog& catalog) {
  if (good.sold) return Refusal::SoldOut;
  if (!has_room_for(siege.hero, good.item.id, catalog)) return Refusal::PotionsFull;
  return siege.hero.gold < price_of(siege, good, catalog) ? Refusal::NotEnoughGold : Refusal::None;
}

void buy_good(Siege& siege, Good& good, const Catalog& catalog) {
  siege.hero.gold -= price_of(siege, good, catalog);
  good.sold = true;
  receive(siege.hero, good.item, catalog);
}

void hand_over_gifts(Siege& siege, const Catalog& catalog, Events* events) {
  Random random = make_stream(siege.setup.seed, Stream::Gifts, siege.wave);
  for (; siege.gifts_owed > 0; --siege.gifts_owed) {
    const ItemId gift = pick_item(random, ItemKind::Potion, siege.wave, catalog,
                                  [](ItemId /*any*/) { return false; });
    Event event{.kind = EventKind::GiftReceived, .tick = siege.battle.tick};
    if (gift && has_room_for(siege.hero, gift, catalog)) {
      receive(siege.hero, {gift}, catalog);
      event.subject = RecordRef(catalog[gift].trait);
    } else {
      event.amount = catalog.tuning.rewards.gift_gold;
      add_to(siege.hero.gold, event.amount);
    }
    if (events != nullptr) events->push_back(event);
  }
}

}  // namespace molehold
