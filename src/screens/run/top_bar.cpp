#include "screens/run/top_bar.hpp"

#include "core/hero/attributes.hpp"
#include "core/hero/talents.hpp"
#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "screens/links.hpp"
#include "text/hero.hpp"
#include "text/names.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

using namespace palette;

void talents_button(const Hero& hero, const Catalog& catalog, Rect box) {
  const int points = points_to_spend(hero, catalog);
  const std::string hint =
      points > 0 ? tr_n("{count} talent point to spend.", "{count} talent points to spend.", points)
                 : "";
  ui::button("talents", tr("Talents"), box, kOpen<TalentsScreen>,
             {.icon = box.w > 120 ? "icons/upgrade" : "", .hint = hint, .hotkey = Hotkey::Talents});
  if (points == 0) return;
  ui::describe(hint);
  ui::moving([box] {
    draw::outline(box.inset(1), kLeaf.faded(0.75F + 0.25F * ease::wave(ui::ambient_time(), 1.6F)),
                  14, 3);
  });
  ui::badge(box.at(0, 1) + Vec{10, -5}, with_sign(points), kLeaf);
}

void show_health_and_purse(const Run& run, const Catalog& catalog, Rect box) {
  const int most = stats_of(run.hero, catalog).max_health;
  ui::describe(describe_vitals(run, catalog));
  draw::fill(box, kInk.faded(0.85F), box.h / 2);
  box = box.inset(8, 0);
  const float icon = box.h * 0.66F;
  const float digits = draw::least_width(number_text(run.hero.gold), {.bold = true});
  Rect purse = box.cut_right(greater(box.w * 0.42F, icon + digits + 8), 6);
  draw::art("props/coin", purse.cut_left(icon, 3));
  draw::text(purse, number_text(ui::counted("camp-gold", run.hero.gold, 10)),
             {.size = box.h * 0.5F, .color = kGold, .bold = true});
  const std::string health = tr("{health}/{most}", {{"health", run.hero.health}, {"most", most}});
  if (box.w - icon - 9 >= draw::least_width(health, {.bold = true})) {
    draw::art("props/heart", box.cut_left(icon, 3));
  }
  ui::bar(box.middle(box.w, 24),
          ui::eased("camp-health", to_float(run.hero.health) / to_float(most)), kBlood, health);
}

}  // namespace

Rect show_top_bar(const RunScreen& screen, Rect& area, std::string_view title) {
  const bool narrow = area.w < 900;
  Rect strip = area.cut_top(button_height(), gap());
  ui::keep_clear(strip);
  ui::icon_button("pause", tr("Pause"), strip.cut_right(strip.h, ui::kGap), on<&RunScreen::pause>(),
                  {.icon = "icons/pause", .hotkey = Hotkey::Pause});
  talents_button(screen.run().hero, screen.catalog(),
                 strip.cut_right(!narrow         ? 156
                                 : ui::compact() ? 84
                                                 : 104,
                                 ui::kGap));
  const bool titled = ui::shape() != ui::Shape::Phone;
  const Rect status = titled ? strip.cut_right(narrow ? 216 : 290, ui::kGap) : strip;
  if (titled) {
    ui::heading(strip, title, Align::Start);
  } else {
    ui::describe(title);
  }
  show_health_and_purse(screen.run(), screen.catalog(), status.inset(0, 3));
  strip.cut_left(draw::text_width(title, {.size = kHeadingText, .bold = true}), 2 * gap());
  return strip;
}

PauseEntry codex_entry() { return {"codex", tr("Codex"), on<&RunScreen::open_codex>()}; }

}  // namespace molehold
