#include "content/catalog.hpp"
#include "i18n/tr.hpp"
#include "screens/daily/daily.hpp"
#include "screens/links.hpp"
#include "text/format.hpp"
#include "ui/widgets.hpp"
#include "views/records/heirlooms.hpp"

namespace molehold {
namespace {

using namespace palette;

struct Offer {
  std::string_view id;
  std::string title;
  std::string figure;
  std::string terms;
  Description heirloom{};
  Action start;
  bool preferred = false;
};

std::string renewal_text(int minutes) {
  if (minutes < 60)
    return tr_n("New ones in {count} minute.", "New ones in {count} minutes.", minutes);
  return tr_n("New ones in {count} hour.", "New ones in {count} hours.", (minutes + 30) / 60);
}

void offer_card(Rect box, const Offer& offer) {
  const ui::Control state =
      ui::card(offer.id, tr("{name}. {text}", {{"name", offer.title}, {"text", offer.terms}}), box,
               offer.start, {.preferred = offer.preferred, .radius = 18});
  Rect area = box.inset(ui::compact() ? 12 : 24);
  if (!offer.heirloom.title.empty()) {
    show_description(area.cut_bottom(height_of(offer.heirloom, area.w), ui::kGap), offer.heirloom);
  }
  const bool beside = area.w > area.h * 1.1F;
  const Rect picture = beside ? area.cut_left(lesser(area.w * 0.42F, area.h * 1.2F), 12)
                              : area.cut_top(area.h * 0.58F, 8);
  draw::glow(picture.inset(-8), kGold.faded(0.15F + 0.2F * state.glow));
  ui::idle_figure(offer.figure, picture, box.x);
  const Align align = beside ? Align::Start : Align::Centre;
  area = area.middle(area.w, 130);
  draw::text(
      area.cut_top(ui::compact() ? 32 : 44), offer.title,
      {.size = ui::compact() ? 24 : kHeadingText, .color = kGold, .align = align, .bold = true});
  draw::text(area, offer.terms, {.align = align, .vertical = Align::Start});
}

}  // namespace

void DailyMenu::view() const {
  ui::backdrop("scenes/camp", 0.25F);
  ui::fireflies(ui::window(), 12);
  Rect area = ui::safe_area();
  ui::header(area, tr("Daily"), kGoBack);
  area = area.middle(860, ui::upright() ? 680 : 480);
  ui::label(area.cut_bottom(ui::upright() ? 72 : 48, ui::kGap),
            join_sentences({tr("Everyone plays the same two games today."),
                            renewal_text(minutes_left()), tr("Days change at midnight UTC.")}),
            {.align = Align::Centre, .outlined = true});
  const auto half = [&](int index) {
    // The Siege has more to tell.
    Rect rest = area;
    const Rect first =
        ui::upright() ? rest.cut_top(area.h * 0.62F, 12) : rest.cut_left(area.w * 0.58F, 20);
    return index == 0 ? first : rest;
  };

  const RunTerms terms = next_game_.daily_run();
  const Catalog& catalog = catalog_for(terms.rules);
  const Trait& hero = catalog[terms.setup.hero_class].trait;
  offer_card(half(0), {.id = "daily-siege",
                       .title = tr("Siege"),
                       .figure = concat("heroes/", hero.key),
                       .terms = tr("Today the {class} holds the wall, on Normal.",
                                   {{"class", name_of(hero)}}),
                       .heirloom = heirloom_description(terms.setup.heirloom, catalog),
                       .start = on<&DailyMenu::start_siege>(),
                       .preferred = true});
  offer_card(half(1), {.id = "daily-rush",
                       .title = tr("Mole Rush"),
                       .figure = "rush/mole-gold",
                       .terms = tr("The same start for everyone, and sixty seconds."),
                       .start = on<&DailyMenu::start_rush>()});
}

}  // namespace molehold
