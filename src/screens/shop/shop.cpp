#include "screens/shop/shop.hpp"

#include "i18n/tr.hpp"
#include "screens/list.hpp"
#include "text/hero.hpp"
#include "text/shop.hpp"

namespace molehold {

ScreenPtr ShopScreen::make(Model& model) const { return std::make_unique<Shop>(model); }

Shop::Shop(Model& model)
    : RunScreen(model), effects_(model.effects), progress_(model.profile.progress) {
  for (const Tunnel each : all_values<Tunnel>()) {
    waves_[each] = compose_wave(run(), run().wave + 1, each, catalog());
  }
  appraise();
}

void Shop::pick_tunnel(Tunnel tunnel) {
  set_draft({.tunnel = tunnel});
  appraise();
}

void Shop::buy_upgrade(Upgrade upgrade, const Gesture& gesture) {
  buy({CommandKind::Buy, static_cast<int>(upgrade)}, row_name(upgrade), gesture.box.centre());
}

void Shop::start_next_wave() { submit({CommandKind::NextWave, static_cast<int>(tunnel())}); }

void Shop::pay(int x, int y) {
  const Vec place{to_float(x), to_float(y)};
  if (inspected_good_) {
    buy({CommandKind::BuyGood, *inspected_good_},
        item_name(run().stall[*inspected_good_].item, catalog()), place);
  } else if (considered_class_) {
    buy({CommandKind::ChangeClass, considered_class_->index},
        name_of(catalog()[*considered_class_]), place);
  }
  close_dialog();
}

void Shop::close_dialog() {
  inspected_good_.reset();
  considered_class_.reset();
}

void Shop::buy(Command command, const std::string& name, Vec place) {
  if (submit(command) != Refusal::None) return;
  appraise();
  purchase_ = {.place = place, .age = 0};
  effects_.play(Cue::Buy);
  // TRANSLATORS: {name} is an upgrade, an item or a class.
  effects_.announce(
      tr("Bought {name}. {gold} gold left.", {{"name", name}, {"gold", run().hero.gold}}));
}

void Shop::appraise() {
  const Appraiser appraiser(run(), tunnel(), catalog());
  for (const Upgrade row : all_values<Upgrade>()) of_rows_[row] = appraiser.of_row(row);
  for (int i = 0; i < run().stall.size(); ++i) {
    of_goods_[static_cast<std::size_t>(i)] = appraiser.of_good(run().stall[i]);
  }
}

}  // namespace molehold
