#include "core/hero/attributes.hpp"
#include "core/hero/belongings.hpp"
#include "i18n/tr.hpp"
#include "screens/shop/shop_view.hpp"
#include "text/hero.hpp"
#include "text/names.hpp"
#include "text/shop.hpp"
#include "views/records/emblems.hpp"
#include "views/records/partners.hpp"
#include "views/records/roster.hpp"

namespace molehold {
namespace {

using namespace palette;

// Cuts "cancel" and "pay" off the bottom of a dialog.
void offer_payment(Rect& inside, std::string_view label, Refusal refusal, bool preferred) {
  Rect footer = inside.cut_bottom(button_height() + 8, gap());
  const bool allowed = refusal == Refusal::None;
  const std::string reason = describe(refusal);
  ui::button("cancel", tr("Not now"), footer.cut_left(footer.w * 0.3F, ui::kGap),
             on<&Shop::close_dialog>(),
             {.hotkey = Hotkey::Back, .preferred = preferred && !allowed});
  ui::button("pay", label, footer, on<&Shop::pay>(inside.centre().x, inside.centre().y),
             {.tone = ui::Tone::Primary,
              .icon = "props/coin",
              .detail = reason,
              .enabled = allowed,
              .hint = reason,
              .preferred = preferred && allowed,
              .spends = true});
}

// Of gear that a change brings or leaves too heavy for the hero. Empty if there is none.
std::string strength_warning(const Hero& before, const Hero& after, const Catalog& catalog) {
  const Stats was = stats_of(before, catalog);
  const Stats now = stats_of(after, catalog);
  const auto bearable = [](Held<Item> old, Held<Item> worn, int shortfall) {
    return old.id == worn.id ? shortfall : 0;
  };
  Lines warnings;
  if (now.weapon_shortfall > bearable(before.weapon, after.weapon, was.weapon_shortfall)) {
    warnings.push_back(tr("You will be {missing} strength short for your weapon, and glance more.",
                          {{"missing", now.weapon_shortfall}}));
  }
  if (now.armour_shortfall > bearable(before.armour, after.armour, was.armour_shortfall)) {
    warnings.push_back(tr("You will be {missing} strength short for your armour, and dodge less.",
                          {{"missing", now.armour_shortfall}}));
  }
  return join_sentences(warnings);
}

Description too_heavy(const std::string& warning) {
  return {"icons/weight", kRose, tr("Too heavy"), "", warning};
}

Description in_next_wave(const Consequences& consequences) {
  constexpr std::size_t kMostTold = 4;
  Lines lines;
  for (const Consequence& each : consequences) {
    if (lines.size() < kMostTold) lines.push_back(each.words);
  }
  return {"icons/crossed-swords", kGold, tr("In the next wave"), "", joined(lines, "\n")};
}

Descriptions comparison(const Run& run, Held<Item> held, const Consequences& consequences,
                        const Catalog& catalog) {
  const Item& item = catalog[held.id];
  Descriptions descriptions{description_of(held, catalog)};
  if (!consequences.empty()) descriptions.push_back(in_next_wave(consequences));
  if (const Held<Item> worn = worn_as(run.hero, item.kind)) {
    descriptions.push_back(description_of(worn, catalog));
    descriptions.back().tag = tr("Worn now, and given up");
    descriptions.back().lit = false;
  }
  if (const Lines changes = compare_with_worn(run, held, catalog); !changes.empty()) {
    descriptions.push_back({"icons/scales", kLeaf, tr("What changes"), "", joined(changes, "\n")});
  }
  if (const std::string warning = strength_warning(run.hero, held, catalog); !warning.empty()) {
    descriptions.push_back(too_heavy(warning));
  }
  add_partners(descriptions, partners_of(held, run.hero, catalog));
  return descriptions;
}

}  // namespace

std::string strength_warning(const Hero& hero, Held<Item> bought, const Catalog& catalog) {
  if (catalog[bought.id].kind == ItemKind::Potion) return {};
  Hero after = hero;
  receive(after, bought, catalog);
  return strength_warning(hero, after, catalog);
}

Description description_of_good(const Run& run, const Good& good, const Catalog& catalog) {
  Description description = description_of(good.item, catalog);
  const Lines changes = compare_with_worn(run, good.item, catalog);
  if (good.sold) return description;
  const std::string warning = strength_warning(run.hero, good.item, catalog);
  if (changes.empty()) {
    description.text = join_sentences({description.text, warning});
  } else {
    // TRANSLATORS: Makes a sentence of a list such as "Damage 8 to 10, Dodge 5% to 7%".
    const std::string sentence = tr("{changes}.", {{"changes", comma_listed(changes)}});
    description.text += '\n' + join_sentences({sentence, warning});
  }
  return description;
}

void show_good_dialog(const Shop& shop, int place) {
  const ui::Kept kept("good");
  if (kept.is_shown()) return;
  const Good& good = shop.run().stall[place];
  const Descriptions descriptions =
      comparison(shop.run(), good.item, shop.consequences_of_good(place), shop.catalog());
  const float width = lesser(460, ui::safe_area().w - 32);
  Rect inside = ui::dialog(
      "good", "", width,
      height_of(descriptions, width - ui::Scroll::kBarWidth) + button_height() + 10 + gap());
  // TRANSLATORS: {price} is in gold, and a coin is drawn beside it.
  offer_payment(inside,
                tr("Buy for {price}", {{"price", price_of(shop.run(), good, shop.catalog())}}),
                shop.current_run().check({CommandKind::BuyGood, place}), true);
  scroll_descriptions("comparison", inside, descriptions);
}

void show_class_dialog(const Shop& shop, ClassId considered) {
  const ui::Kept kept("class");
  if (kept.is_shown()) return;
  const Catalog& catalog = shop.catalog();
  const HeroClass& hero_class = catalog[considered];
  const bool strip = ui::shape() == ui::Shape::Strip;
  Rect inside = ui::dialog("class", strip ? "" : tr("Change class"), 820, 500);
  class_roster(inside.cut_top(lesser(inside.w / 6, strip ? 84 : 130), gap()),
               catalog.classes.size(), catalog, considered, on<&Shop::consider_class>(),
               on<&Shop::focus_pay>());
  // TRANSLATORS: Changes the hero's class. {price} is in gold, and a coin is drawn beside it.
  offer_payment(inside,
                tr("Change for {price}", {{"price", class_change_price(shop.run(), catalog)}}),
                shop.current_run().check({CommandKind::ChangeClass, considered.index}), false);
  Descriptions descriptions = descriptions_of(hero_class);
  descriptions.insert(
      descriptions.begin(),
      {.title = name_of(hero_class),
       .text = tr("You keep your level, upgrades, belongings and relics. Your talent points "
                  "come back, and you choose any subclass and ability afresh.")});
  Run changed = shop.run();
  buy_class_change(changed, considered, catalog);
  const std::string warning = strength_warning(shop.run().hero, changed.hero, catalog);
  if (!warning.empty() && considered != shop.run().hero.hero_class.id) {
    descriptions.insert(descriptions.begin() + 1, too_heavy(warning));
  }
  scroll_descriptions(hero_class.trait.key, inside, descriptions);
}

}  // namespace molehold
