#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "screens/links.hpp"
#include "screens/story/plaques.hpp"
#include "screens/story/story.hpp"
#include "ui/widgets.hpp"

namespace molehold {
namespace {

void draw_caption(Rect box, int page) {
  const int count = Story::kPages.size();
  const Rect dots = box.cut_bottom(16).middle(54, 16);
  ui::label(
      box, tr(Story::kPages[page].line),
      {.size = ui::compact() ? 21 : 28.F, .align = Align::Centre, .bold = true, .outlined = true});
  for (int i = 0; i < count; ++i) {
    draw::circle(dots.column(i, count).centre(), i == page ? 5.5F : 3.5F,
                 i == page ? palette::kGold : palette::kMist);
  }
}

}  // namespace

void Story::view() const {
  ui::name_screen(tr("Story"));
  Rect area = ui::safe_area();
  const std::string skip_label = tr_in("story", "Skip");
  const Rect skip =
      area.cut_top(ui::kTarget).cut_right(greater(96, ui::button_width(skip_label) + 16));
  Rect caption = area.cut_bottom(ui::upright() ? 150 : ui::compact() ? 64 : 96);
  caption = caption.middle(900, caption.h);
  const Rect next = ui::upright() ? caption.cut_bottom(56, ui::kGap) : caption.cut_right(170, 16);

  ui::allow_hurrying();
  ui::back_leads_to(kGoTo<DifficultyScreen>);
  ui::hotkey(Hotkey::Left, on<&Story::turn_back>());
  draw_pictures();
  ui::area(area, {.on_down = on<&Story::turn_forward>()});
  ui::button("skip", skip_label, skip, kGoTo<HeroSelectScreen>, {.hotkey = Hotkey::Back});
  draw_caption(caption, page_);
  // On a wide window they stand beside the button that skips.
  const Rect top =
      ui::upright() ? area.inset(0, ui::kGap) : ui::safe_area().inset(skip.w + ui::kGap, 0);
  if (page_ == 1) show_last_bosses(top, catalog_, since_turn_);
  if (page_ == kLastPage) show_acts(top, catalog_, since_turn_);
  ui::button("next", page_ == kLastPage ? tr("To the wall") : tr("Next"), next.middle(220, 56),
             on<&Story::turn_forward>(),
             {.tone = ui::Tone::Primary, .hotkey = Hotkey::Right, .preferred = true});
}

void Story::draw_pictures() const {
  // A small window gives the caption room of its own.
  Rect all = ui::window();
  const Rect below = all.cut_bottom(ui::compact() ? all.h * 0.1F : 0);
  const float turned = ui::reduced_motion() ? 1 : ease::share(since_turn_, 0, kTurnSeconds);
  if (turned < 1) {
    draw::cover(kPages[previous_page_].art, all);
    ui::keep_moving();
  }
  {
    const draw::Group fade({.opacity = turned});
    draw::cover(kPages[page_].art, all);
  }
  if (page_ < kLastPage) {
    // Drawn unseen, so that it is sharp by the time the page turns.
    const draw::Group ahead({.scale = {0, 0}});
    draw::cover(kPages[page_ + 1].art, all);
  }
  ui::fireflies(all, 10);
  draw::gradient({all.x, all.h * 0.7F, all.w, all.h * 0.3F}, palette::kInk.faded(0),
                 palette::kInk.faded(below.h > 0 ? 1 : 0.9F));
  draw::fill(below, palette::kInk);
}

}  // namespace molehold
