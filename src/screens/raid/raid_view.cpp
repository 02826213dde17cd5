#include "core/run/raid.hpp"
#include "draw/effects.hpp"
#include "i18n/tr.hpp"
#include "screens/links.hpp"
#include "screens/raid/raid.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"
#include "views/yard/controls.hpp"
#include "views/yard/gauges.hpp"
#include "views/yard/yard_view.hpp"

namespace molehold {
namespace {

void offer_dialog(const Run& run, const Catalog& catalog) {
  const ui::Kept kept("raid");
  if (kept.is_shown()) return;
  const int bonus = raid_bonus(run, catalog);
  const int most = raid_best_extra(run, catalog);
  const bool strip = ui::shape() == ui::Shape::Strip;
  Rect area = ui::dialog("raid", tr("Treasury raid!"), 460, strip ? 230 : 280);
  ui::back_leads_to(kGoTo<TitleScreen>);
  const Rect buttons = area.cut_bottom(68, 2 * ui::kGap);
  const Rect picture = area.cut_top(area.h * 0.5F, ui::kGap);
  const Rect row = picture.middle(picture.h * 2.8F, picture.h);
  draw::art("rush/mole", row.column(0, 3));
  draw::art("props/chest", row.column(1, 3));
  draw::art("rush/mole", row.column(2, 3), {.flip = true});
  ui::label(area,
            tr("You keep {gold} gold either way. Whack {moles} {moles|mole|moles} in {seconds} "
               "{seconds|second|seconds} to shake {extra} more out of their pockets.",
               {{"gold", bonus},
                {"moles", catalog.tuning.raid.hits_for_best_extra},
                {"seconds", catalog.tuning.raid.ticks / kTicksPerSecond},
                {"extra", most}}),
            {.align = Align::Centre});
  ui::button("raid-go", tr("Whack!"), buttons.column(0, 2, ui::kGap), on<&Raid::start>(),
             {.tone = ui::Tone::Primary,
              .detail = tr("Up to {gold} gold", {{"gold", bonus + most}}),
              .preferred = true});
  ui::button("skip", tr("Skip"), buttons.column(1, 2, ui::kGap), on<&Raid::skip>(),
             {.detail = tr("{gold} gold", {{"gold", bonus}})});
}

void pause_dialog(const Run& run) {
  const ui::Kept kept("pause");
  if (kept.is_shown()) return;
  const Rect room = yard_pause_dialog(
      tr("Treasury raid · {difficulty}", {{"difficulty", name_of(run.setup.difficulty)}}),
      {on<&RunScreen::resume>(), kOpen<SettingsScreen>, kGoTo<TitleScreen>});
  ui::button("skip", tr("Skip the raid"), room, on<&Raid::skip>());
}

std::string tally(const Rush& raid, const Catalog& catalog) {
  // TRANSLATORS: Stands under an amount of gold. {goal} is the number of hits that pays most.
  return tr("Gold · {hits}/{goal} hits",
            {{"hits", raid.hits}, {"goal", catalog.tuning.raid.hits_for_best_extra}});
}

}  // namespace

void Raid::view() const {
  ui::allow_keeping(0);
  ui::name_screen(tr("Raid"));
  draw_yard_backdrop(yard_);
  const RushLayout layout = lay_out_yard();
  if (!goes_on()) {
    view_payout(layout);
  } else if (!run().raid_started) {
    draw_yard_holes(yard_, layout, Rush{});
    offer_dialog(run(), catalog());
  } else if (is_paused()) {
    pause_dialog(run());
  } else {
    view_play(layout);
  }
}

void Raid::view_play(const RushLayout& layout) const {
  ui::keep_moving();
  whack_controls(layout, {.at_hole = on<&Raid::whack_hole>(),
                          .at_pointer = on<&Raid::whack_at_pointer>(),
                          .at_stick = on<&Raid::whack_at_stick>()});
  draw_gauges(layout, raid_, gold(), tally(raid_, catalog()));
  yard_pause_button(layout.pause, on<&RunScreen::pause>());
  const std::string skip = tr("Skip");
  ui::button("skip", skip,
             Rect(layout.skip).cut_right(greater(layout.skip.w, ui::button_width(skip))),
             on<&Raid::skip>(), {.focusable = false});
  draw_yard_holes(yard_, layout, raid_, YardAim::Shown);
}

void Raid::view_payout(const RushLayout& layout) const {
  ui::keep_moving();
  ui::back_leads_to(kGoTo<TitleScreen>);
  const float age = kPayoutSeconds - payout_left_;
  draw_gauges(layout, raid_, gold(), tally(raid_, catalog()));
  draw_yard_holes(yard_, layout, Rush{});
  draw::burst(
      ui::window().centre(), age,
      {.art = "props/coin", .count = 18, .size = 48, .reach = 260, .fall = 160, .life = 1.3F});
  draw_shout(tr("+{gold} gold", {{"gold", gold()}}), age, kPayoutSeconds);
}

}  // namespace molehold
