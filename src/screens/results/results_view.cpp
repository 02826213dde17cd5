#include "screens/results/results_view.hpp"

#include "i18n/tr.hpp"
#include "screens/links.hpp"
#include "screens/results/results.hpp"
#include "ui/kept.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

void show_report_page(const CurrentRun& run) {
  ui::backdrop(run.state().phase == Phase::Victory ? "scenes/victory" : "scenes/defeat", 0.6F);
  ui::begin_layer("report");
  Rect area = ui::safe_area().middle(1200, 1100);
  ui::header(area, tr_in("of a run", "Report"), on<&Results::set_reading>(false));
  ui::panel(area);
  show_report(area.inset(ui::compact() ? 12 : 24), run);
}

void offer_practice(Rect box, const WayOutSearch& search) {
  if (const WayOutSearch::Point* point = search.found()) {
    ui::button("practise", tr("Practise from here"), box, on<&Results::practise>(),
               {.detail = tr("Round {round} still had a way out",
                             {{"round", point->game.run.battle.round()}}),
                .hint = tr("The last round from which the planner clears this wave. "
                           "Practice is not scored.")});
    return;
  }
  ui::well(box);
  ui::label(box.inset(8, 0),
            search.done() ? tr("The planner finds no way out of this wave.")
                          : tr("Looking for a way out…"),
            {.size = 15, .color = palette::kMist, .align = Align::Centre});
}

// How another try would differ from this one, beyond a new seed.
std::string what_is_next(const RunTerms& next, const RunLabel& last) {
  if (next.day != 0) return next.day == last.day ? tr("The same daily") : tr("A new day’s daily");
  return next.seed ? tr("On the link’s seed") : "";
}

void show_ways_on(Rect box, const CurrentRun& run, const RunTerms& next) {
  const std::string again = tr("Try again");
  const std::string terms = what_is_next(next, run.label());
  const auto beside = [&](std::string_view id, const std::string& label, Action action,
                          const ui::ButtonOptions& options) {
    // Where the two need more than there is, they share the shortfall.
    const float least = ui::button_width(label, options.detail);
    const float most = box.w - ui::kGap - ui::button_width(again, terms);
    const float width = least > most ? (least + most) / 2 : limit(box.w * 0.46F, least, most);
    ui::button(id, label, box.cut_right(width, ui::kGap), action, options);
  };
  const bool won = run.state().phase == Phase::Victory;
  if (won && run.check({CommandKind::GoEndless}) == Refusal::None) {
    beside("endless", tr("Endless"), on<&Results::go_endless>(),
           {.tone = ui::Tone::Primary, .detail = tr("Fight on")});
  } else if (!won && run.check({CommandKind::Rewind}) == Refusal::None) {
    beside("rewind", tr("Rewind"), on<&Results::rewind>(),
           {.detail = tr("Undo that round"), .hotkey = Hotkey::Rewind, .spends = true});
  }
  ui::button(
      "try-again", again, box, on<&Results::try_again>(),
      {.tone = won ? ui::Tone::Plain : ui::Tone::Primary, .detail = terms, .preferred = true});
}

void show_extras(Rect box, bool has_replay) {
  const std::string share = tr("Share");
  std::array labels{tr_in("of a run", "Review"), tr_in("of a run", "Report"), tr("Scores"), share,
                    tr("Menu")};
  // Where five words do not fit, an icon stands for one of them.
  float needed = 0;
  for (const std::string& label : labels) needed += ui::button_width(label);
  const bool is_tight = needed > box.w + 12;
  if (is_tight) labels[3].clear();
  const std::vector<Rect> cells = ui::button_row(box, labels, box.w < 400 ? 4 : ui::kGap);
  ui::button("review", labels[0], cells[0], on<&Results::open_review>(),
             {.enabled = has_replay,
              .hint = has_replay ? tr("A bot grades each turn.") : tr("This run has no replay.")});
  ui::button("report", labels[1], cells[1], on<&Results::set_reading>(true));
  ui::button("scores", labels[2], cells[2], on<&Results::open_scores>());
  (is_tight ? ui::icon_button : ui::button)(
      "share", share, cells[3], on<&Results::share_replay>(),
      {.icon = is_tight ? "icons/share" : "",
       .enabled = has_replay,
       .hint = has_replay ? tr("A link that replays this run.") : tr("This run has no replay.")});
  ui::button("menu", labels[4], cells[4], kGoTo<TitleScreen>);
  ui::back_leads_to(kGoTo<TitleScreen>);
}

}  // namespace

void Results::view() const {
  const bool is_searching = way_out_ && !way_out_->done();
  if (is_searching) ui::keep_moving();
  ui::allow_keeping(stamp_of(is_searching, calendar_.today()));
  const ui::Kept kept("results");
  if (kept.is_shown()) return;
  ui::name_screen(phase_ == Phase::Victory ? tr("Victory") : tr("Defeat"));
  constexpr float kChartHeight = 250;
  if (is_reading_) return show_report_page(run_);

  Rect stage = ui::safe_area();
  const RunHistory* history = run_.history();
  const float padding = ui::compact() ? 12 : 22;
  const int rows = 2 + (way_out_ ? 1 : 0) + (suggestion_ ? 1 : 0);
  float height = 2 * padding + summary_height() + to_float(rows) * (button_height() + gap()) + 8;
  const float chart_height = lesser(kChartHeight, stage.h - height - gap());
  const bool charted =
      history != nullptr && ui::shape() == ui::Shape::Desktop && chart_height > 200;
  if (charted) height += chart_height + gap();
  const Rect box = ui::upright()
                       ? stage.cut_bottom(height).middle(560, height)
                       : stage.cut_right(limit(stage.w * 0.37F, 350, 500)).middle(500, height);
  show_ending(stage, run_.state(), run_.catalog());
  ui::panel(box);
  Rect inside = box.inset(padding);
  show_summary(inside.cut_top(summary_height(), gap()), run_);
  const Rect chart = charted ? inside.cut_top(chart_height, gap()) : Rect{};
  // The score counts up for a moment, and the chart need not be made again for that.
  if (const ui::Kept part("chart", stamp_of(chart)); charted && !part.is_shown())
    show_chart(chart, *history);
  show_extras(inside.cut_bottom(button_height(), gap()), replay_.has_value());
  if (suggestion_) {
    offer_suggestion(inside.cut_bottom(button_height(), gap()), *suggestion_,
                     on<&Results::try_suggestion>());
  }
  const Rect main = inside.cut_bottom(button_height() + 8, gap());
  if (way_out_) offer_practice(inside, *way_out_);
  show_ways_on(main, run_, flow_.terms_of_another_try());
}

}  // namespace molehold
