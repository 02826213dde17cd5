#include <array>

#include "i18n/tr.hpp"
#include "screens/links.hpp"
#include "screens/review/graph.hpp"
#include "screens/review/layout.hpp"
#include "screens/review/review.hpp"
#include "screens/review/summary_view.hpp"
#include "screens/review/words.hpp"
#include "ui/widgets.hpp"
#include "views/hud/hud.hpp"

namespace molehold::review {
namespace {

using namespace palette;

// The longest scroll.
void draw_turn_words(std::string_view id, Rect box, const std::string& words, Color color) {
  TextStyle style{.size = kSmallText, .color = color};
  if (draw::text_height(words, box.w, style) <= box.h) {
    style.size = ui::compact() ? 15 : kBodyText;
    draw::text(box, words, style);
    return;
  }
  const ui::Scroll scroll(id, box, draw::text_height(words, box.w - ui::Scroll::kBarWidth, style));
  draw::text(scroll.content(), words, style);
}

std::string progress_of(const RunReview& review) {
  if (review.done()) return {};
  return tr("Grading: {percent}", {{"percent", percent_text(review.percent_done())}});
}

void describe_scene(const field::FieldSummary& summary) {
  ui::describe(summary.vitals);
  for (const std::string& line : summary.threats) ui::describe(line);
  for (const std::string& line : summary.creatures) ui::describe(line);
}

}  // namespace

void Review::view() const {
  ui::name_screen(tr_in("of a run", "Review"));
  const bool is_grading = review_ && !review_->done();
  if (is_grading || is_playing_) ui::keep_moving();
  const Layout layout = ui::remembered("review layout", 0, [] { return lay_out(); });
  // The turn and the choice of its two lines settle the scene's marks and preview.
  ui::allow_keeping(
      shown_ ? stamp_of(std::array<int, 3>{shown_->index, shown_->is_better, scene_->has_moved()},
                        scene_->playback().shown())
             : 0);
  if (shown_) scene_->draw(layout.board);
  const ui::Kept kept("review",
                      stamp_of(std::array<int, 4>{count(), review_ ? review_->percent_done() : 0,
                                                  is_grading, is_playing_}));
  if (kept.is_shown()) return;
  if (!shown_) return view_without_turns();
  view_top(layout);
  view_verdict(layout);
  view_steps(layout);
  describe_scene(scene_->summary());
  ui::describe(tally_of(*review_));
  ui::describe(note_on_the_judge());
  if (is_live_) ui::describe(note_on_live());
  if (is_summary_open_) show_summary_dialog(*review_, is_live_);
}

void Review::view_without_turns() const {
  ui::backdrop("scenes/camp", 0.55F);
  Rect area = ui::safe_area();
  ui::header(area, tr_in("of a run", "Review"), kGoBack);
  area = area.middle(520, 200);
  ui::panel(area);
  area = area.inset(ui::compact() ? 16 : 24);
  const bool is_grading = review_ && !review_->done();
  if (!is_grading) {
    ui::button("close", tr("Close"), area.cut_bottom(48, ui::kGap).middle(260, 48), kGoBack,
               {.preferred = true});
  }
  ui::label(area,
            !review_     ? tr("Mole Rush is a test of reflexes, so it has no turns to grade.")
            : is_grading ? progress_of(*review_)
                         : tr("This run has no turn to grade."),
            {.align = Align::Centre});
}

void Review::view_top(const Layout& layout) const {
  ui::icon_button("back", tr("Back"), layout.back, kGoBack,
                  {.icon = "icons/back", .hotkey = Hotkey::Back, .focusable = false});
  TextStyle style{
      .size = ui::compact() ? 16 : 20.F, .color = kGold, .bold = true, .outlined = true};
  ui::tooltip(layout.title, note_on_the_judge());
  ui::label(layout.title.row(0, 2), title(), style);
  style.color = kCream;
  style.size = ui::compact() ? kSmallText : kBodyText;
  const Rect line = layout.title.row(1, 2);
  // A screen reader hears the tally when the grading ends, and need not follow its progress.
  draw::text(line, review_->done() ? place_of(shown_turn()) : progress_of(*review_), style);
  ui::describe(place_of(shown_turn()));

  const Hero& hero = scene_->playback().shown().hero;
  const field::RoundPreview* preview = scene_->preview();
  field::draw_hearts(layout.hearts, hero, scene_->summary().stats.max_health,
                     preview != nullptr ? preview->result.after.hero.health : hero.health);
  if (!field::is_empty(layout.tally)) draw_tally(layout.tally, *review_);
  ui::icon_button("play", is_playing_ ? tr("Pause") : tr("Play to the next mark"), layout.play,
                  on<&Review::play_or_pause>(),
                  {.icon = is_playing_ ? "icons/pause" : "icons/play"});
  ui::icon_button("summary", tr("The grades, and what they mean"), layout.summary,
                  on<&Review::show_summary>(true), {.icon = "icons/open-book"});
}

void Review::view_verdict(const Layout& layout) const {
  const ReviewedTurn& graded = shown_turn();
  ui::panel(layout.panel);
  Rect verdict = layout.verdict;
  const float radius = ui::compact() ? 8 : 11;
  draw_mark(verdict.cut_left(2 * radius + 2, 6).centre(), radius, graded.grade);
  ui::label(
      verdict, verdict_on(graded),
      {.size = ui::compact() ? 16 : kLargeText, .color = colour_of(graded.grade), .bold = true});

  const bool better = shown_->is_better;
  const bool has_better = !shown_->better_words.empty();
  const bool shows_both = layout.played_words != layout.better_words;
  if (shows_both || !better) {
    draw_turn_words("played-words", layout.played_words, shown_->played_words,
                    better ? kMist : kCream);
  }
  if (shows_both || better) {
    // Alone beneath the verdict, the better turn would be taken for the one that was graded.
    const std::string words = shows_both ? shown_->better_words : as_better(shown_->better_words);
    draw_turn_words("better-words", layout.better_words,
                    has_better ? words : meaning_of(Grade::Best), better ? kCream : kMist);
  }
  ui::describe(as_played(shown_->played_words));
  if (has_better) ui::describe(as_better(shown_->better_words));

  ui::button("show-played", tr_in("turn", "Played"), layout.played, on<&Review::show_better>(false),
             {.selected = !better});
  ui::button("show-better", tr_in("turn", "Better"), layout.better, on<&Review::show_better>(true),
             {.enabled = has_better,
              .hint = has_better ? "" : meaning_of(Grade::Best),
              .selected = better});
  ui::button("try-it", tr("Try it"), layout.try_it, on<&Review::try_it>(),
             {.tone = is_error(graded.grade) ? ui::Tone::Primary : ui::Tone::Plain,
              .hint = tr("Play on from here. Nothing is saved or scored.")});
}

void Review::view_steps(const Layout& layout) const {
  // On a small window their tooltips would hide what they lead to.
  ui::icon_button("previous-mark", tr("Previous mark"), layout.previous_mark,
                  on<&Review::go_to_mark>(-1),
                  {.icon = "icons/previous-button",
                   .enabled = next_mark(-1).has_value(),
                   .hotkey = Hotkey::PreviousPage,
                   .tooltip = !ui::compact()});
  ui::icon_button("next-mark", tr("Next mark"), layout.next_mark, on<&Review::go_to_mark>(1),
                  {.icon = "icons/next-button",
                   .enabled = next_mark(1).has_value(),
                   .hotkey = Hotkey::NextPage,
                   .preferred = true,
                   .tooltip = !ui::compact()});
  // The arrow keys pass these by, since on the timeline they do the same.
  ui::icon_button("previous-turn", tr("Previous turn"), layout.previous_turn, on<&Review::step>(-1),
                  {.icon = "icons/left", .enabled = shown_->index > 0, .focusable = false});
  ui::icon_button(
      "next-turn", tr("Next turn"), layout.next_turn, on<&Review::step>(1),
      {.icon = "icons/right", .enabled = shown_->index + 1 < count(), .focusable = false});

  // A pointer chooses as it goes down, which a control would not.
  ui::area(layout.graph, {.on_down = on<&Review::scrub>(), .on_drag = on<&Review::scrub>()});
  const ui::Control control =
      ui::control("scrubber", tr("Timeline"), layout.graph, on<&Review::step>(1),
                  {.silent = true, .pointable = false, .radius = 10});
  if (control.focused) {
    ui::hotkey(Hotkey::Left, on<&Review::step>(-1));
    ui::hotkey(Hotkey::Right, on<&Review::step>(1));
  }
  draw_graph(layout.graph, *review_, *timeline_, shown_->index, control.glow);
}

}  // namespace molehold::review
