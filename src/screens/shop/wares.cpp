#include "screens/shop/wares.hpp"

#include "core/hero/attributes.hpp"
#include "i18n/tr.hpp"
#include "save/formats/met.hpp"
#include "screens/shop/shop_view.hpp"
#include "text/hero.hpp"
#include "text/names.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

using namespace palette;

struct Sign {
  std::string_view icon;
  Color color;
};

constexpr KeyedArray<Upgrade, Sign> kSigns{{{
    {"icons/heart-bottle", kRose},
    {"icons/heart-plus", kRose},
    {"icons/broadsword", kEmber},
    {"icons/spiky-explosion", kEmber},
    {"icons/bullseye", kEmber},
    {"icons/dodging", kSky},
    {"icons/fangs", kRose},
    {"icons/round-shield", kSky},
    {"icons/two-coins", kGold},
    {"icons/knapsack", kGold},
    {"icons/regeneration", kLeaf},
}}};

Ware good_ware(const Shop& shop, int place) {
  const Run& run = shop.run();
  const Catalog& catalog = shop.catalog();
  const Good& good = run.stall[place];
  const Item& item = catalog[good.item.id];
  const Refusal refusal = shop.current_run().check({CommandKind::BuyGood, place});
  const int price = price_of(run, good, catalog);
  Ware ware{.id = concat("good-", place),
            .action = on<&Shop::inspect_good>(place),
            .enabled = !good.sold,
            .figures = description_of_good(run, good, catalog)};
  Lines spoken;
  if (good.sold) {
    ware.refusal = describe(refusal);
    ware.notice = tr("Sold");
  } else {
    const Consequences& consequences = shop.consequences_of_good(place);
    ware.label =
        consequences.empty() ? Consequence{text_of(item, good.item.rank)} : consequences[0];
    ware.price = price;
    ware.affordable = refusal != Refusal::NotEnoughGold;
    if (!strength_warning(run.hero, good.item, catalog).empty()) ware.warning = tr("Too heavy");
    ware.partners = partners_of(good.item, run.hero, catalog);
    ware.is_new = is_new(shop.progress(), item);
    ware.figures.text = join_sentences({ware.figures.text, describe_partners(ware.partners)});
    if (!consequences.empty()) spoken.push_back(ware.label.words);
    if (ware.is_new) spoken.push_back(tr("New to you."));
  }
  spoken.push_back(ware.figures.text);
  ware.spoken =
      tr("{name}, {price} gold. {text}",
         {{"name", ware.figures.title}, {"price", price}, {"text", join_sentences(spoken)}});
  return ware;
}

std::string notice_of(const Row& row) {
  // TRANSLATORS: On the shop's healing, while the hero needs none.
  if (row.refusal == Refusal::FullHealth) return tr("Unhurt");
  // TRANSLATORS: On an upgrade that can rise no further.
  if (row.refusal == Refusal::AtCap) return tr("Sold out");
  if (row.refusal != Refusal::NotYetStocked) return "";
  return tr("Wave {wave}", {{"wave", row.stocked_after_wave}});
}

Ware row_ware(const Shop& shop, Upgrade upgrade) {
  const Row row = row_of(shop.run(), upgrade, shop.catalog());
  const Consequences& consequences = shop.consequences_of(upgrade);
  Ware ware{.id = concat("buy-", key_of(upgrade)),
            .action = on<&Shop::buy_upgrade>(upgrade),
            .enabled = row.refusal == Refusal::None,
            .spends = true,
            .figures = {.art = concat(kSigns[upgrade].icon),
                        .color = kSigns[upgrade].color,
                        .title = row_name(upgrade),
                        .text = join_sentences(
                            {row_meaning(upgrade, shop.catalog()), row_figures(upgrade, row)})},
            .refusal = row_refusal(row),
            .label = consequences.empty() ? Consequence{} : consequences[0],
            .affordable = row.refusal != Refusal::NotEnoughGold,
            .notice = notice_of(row)};
  ware.spoken = join_sentences(
      {describe_row(upgrade, row), ware.label.words, row_meaning(upgrade, shop.catalog())});
  if (row.refusal == Refusal::OnlyHealing) return ware;
  if (ware.notice.empty()) ware.price = row.price;
  ware.bought = row.bought;
  ware.most_bought = row.most_bought;
  return ware;
}

Ware class_ware(const Shop& shop) {
  const Hero& hero = shop.run().hero;
  const int price = class_change_price(shop.run(), shop.catalog());
  const ClassId next{(hero.hero_class.id.index + 1) % shop.catalog().classes.size()};
  return {.id = "change-class",
          .action = on<&Shop::consider_class>(next),
          .figures = {.art = "icons/cycle",
                      .color = kRelicColor,
                      .title = tr("Change class"),
                      .text = tr("Become any other hero, and keep all that you have earned.")},
          .spoken = tr("Change class: {price} gold.", {{"price", price}}),
          .label = {tr("Fight on as another hero, at level {level}.", {{"level", hero.level}})},
          .price = price,
          .affordable = hero.gold >= price};
}

}  // namespace

Wares wares_of(const Shop& shop) {
  Wares wares;
  for (int i = 0; i < shop.run().stall.size(); ++i) wares.goods.push_back(good_ware(shop, i));
  for (const Upgrade row : all_values<Upgrade>()) wares.rows.push_back(row_ware(shop, row));
  wares.rows.push_back(class_ware(shop));

  const Hero& hero = shop.run().hero;
  if (hero.heirloom && stats_of(hero, shop.catalog()).buys_only_healing) {
    wares.vow = description_of(shop.catalog()[hero.heirloom.id], kGold);
  }
  return wares;
}

}  // namespace molehold
