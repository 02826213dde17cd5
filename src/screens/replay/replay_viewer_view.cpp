#include <array>

#include "i18n/tr.hpp"
#include "screens/dotted.hpp"
#include "screens/replay/descriptions.hpp"
#include "screens/replay/replay_player_view.hpp"
#include "screens/replay/replay_viewer.hpp"
#include "ui/widgets.hpp"

namespace molehold {
namespace {

using namespace palette;

// It names the rules that the seed would be played by, unless both they and the replay's are the
// newest.
void play_seed_button(const Replay& replay, Rect box) {
  const bool names_rules = replay.siege && replay.rules != kRulesVersion;
  const std::string rules =
      names_rules ? tr("Under rules {rules}", {{"rules", catalog_of(replay).rules}}) : "";
  ui::button("play-seed", tr("Play this seed"), box, on<&ReplayViewer::play_seed>(),
             {.tone = ui::Tone::Primary, .detail = rules});
}

void show_particulars(Rect area, const std::vector<Particular>& rows, const TextStyle& style) {
  TextStyle title = style;
  title.color = kGold;
  title.bold = true;
  float title_width = 0;
  for (const Particular& row : rows) {
    title_width = greater(title_width, draw::text_width(row.title, title) + 12);
  }
  const auto height_of = [&](const Particular& row) {
    return draw::text_height(row.words, area.w - ui::Scroll::kBarWidth - title_width, style) + 1;
  };
  float height = 0;
  for (const Particular& row : rows) height += height_of(row) + ui::kGap;

  const ui::Scroll scroll("particulars", area, height);
  Rect rest = scroll.content();
  for (const Particular& row : rows) {
    Rect box = rest.cut_top(height_of(row), ui::kGap);
    draw::text(box.cut_left(title_width), row.title, title);
    draw::text(box, row.words, style);
    ui::describe(tr("{name}: {value}", {{"name", row.title}, {"value", row.words}}));
  }
}

void draw_result(Rect area, const Replay& replay) {
  const Catalog& catalog = catalog_of(replay);
  Rect head = area.cut_top(ui::compact() ? 56 : 76, ui::kGap);
  draw::art(replay.siege ? "heroes/" + replay.siege->hero_class : "rush/mole",
            head.cut_left(head.h, ui::kGap));
  ui::label(head.cut_top(head.h * 0.6F),
            dotted({number_text(replay.result.score), outcome_of(replay.result)}),
            {.size = ui::compact() ? 20 : 28.F, .color = kGold, .bold = true});
  const TextStyle body{.size = ui::compact() ? kSmallText : 16, .vertical = Align::Start};
  ui::label(head, terms_of(replay, catalog), body);
  show_particulars(area, particulars_of(replay, catalog), body);
}

void draw_caption(Rect box, const Replay& replay) {
  const std::string score =
      tr_n("✓ {count} point, verified", "✓ {count} points, verified", replay.result.score);
  const bool two_lines = box.h >= 40;
  const TextStyle style{.size = two_lines && !ui::compact() ? 19 : kSmallText,
                        .color = kLeaf,
                        .align = Align::Centre,
                        .bold = true,
                        .outlined = true};
  if (!two_lines) {
    ui::label(box, dotted({tr_in("noun", "Replay"), score}), style);
    return;
  }
  TextStyle terms = style;
  terms.color = kCream;
  const std::string words = terms_of(replay, catalog_of(replay));
  ui::label(box.row(0, 2),
            draw::first_to_fit(box.w, {dotted({tr_in("noun", "Replay"), words}), words}), terms);
  ui::label(box.row(1, 2), score, style);
}

void viewer_menu(Rect box) {
  ui::icon_button("details", tr("The result and the build"), box.column(0, 3, 4),
                  on<&ReplayViewer::show_details>(true), {.icon = "icons/open-book"});
  ui::icon_button("share", tr("Share"), box.column(1, 3, 4), on<&ReplayViewer::share_link>(),
                  {.icon = "icons/share"});
  ui::icon_button("back", tr("Close the replay"), box.column(2, 3, 4), on<&ReplayViewer::leave>(),
                  {.icon = "icons/close", .hotkey = Hotkey::Back});
}

void details_dialog(const Replay& replay, bool is_fighting) {
  const float siege_height = ui::upright() ? 470 : 400;
  Rect area = ui::dialog("details", "", 560, replay.rush ? 180 : siege_height);
  Rect buttons = area.cut_bottom(48, ui::kGap);
  draw_result(area, replay);
  if (is_fighting) {
    ui::icon_button("editor", tr("Make a puzzle of this round"), buttons.cut_left(52, ui::kGap),
                    on<&ReplayViewer::edit_round>(), {.icon = "icons/quill-ink"});
  }
  ui::button("save-replay", tr("Save file"), buttons.column(0, 2, ui::kGap),
             on<&ReplayViewer::save_file>(), {.icon = "icons/save-arrow"});
  ui::button("close", tr("Close"), buttons.column(1, 2, ui::kGap),
             on<&ReplayViewer::show_details>(false), {.hotkey = Hotkey::Back, .preferred = true});
}

}  // namespace

void ReplayViewer::view() const {
  if (!player_) return view_unplayable();
  ui::name_screen(tr_in("noun", "Replay"));
  if (playing_ && !details_open_) ui::keep_moving();
  const ReplaySlots slots = draw_replay(*player_);
  const Timeline& timeline = player_->timeline();
  ui::allow_keeping(stamp_of(slots, std::array{playing_, timeline.time() > 0, timeline.at_end()}));
  Rect line = slots.scrubber;
  const Rect review = line.cut_left(ui::compact() ? 76 : 120, 4);
  if (const ui::Kept kept("transport"); !kept.is_shown()) {
    draw_caption(slots.caption, *replay_);
    Rect row = slots.transport.middle(520, 56);
    view_transport(row);
    play_seed_button(*replay_, row);
    ui::button("review", tr_in("of a run", "Review"), review, on<&ReplayViewer::open_review>(),
               {.hint = tr("A bot grades each turn.")});
  }
  view_scrubber(line);
  // The replay waits while its details are open.
  const ui::Kept kept("menu");
  if (kept.is_shown()) return;
  viewer_menu(slots.menu);
  if (details_open_)
    details_dialog(*replay_,
                   player_->playback() != nullptr && player_->run().phase == Phase::Siege);
}

void ReplayViewer::view_unplayable() const {
  ui::allow_keeping(0);
  const ui::Kept kept("unplayable");
  if (kept.is_shown()) return;
  ui::backdrop("scenes/camp", 0.55F);
  Rect area = ui::safe_area();
  ui::header(area, tr_in("noun", "Replay"), on<&ReplayViewer::leave>());
  const float result_height = replay_->rush ? 320 : 540;
  area = area.middle(620, replay_ ? result_height : 220);
  ui::panel(area);
  area = area.inset(ui::compact() ? 16 : 24);
  const Rect button = area.cut_bottom(48, ui::kGap).middle(260, 48);
  const std::string words = problem();
  if (!replay_) {
    ui::label(area, words, {.align = Align::Centre});
    ui::button("close", tr("On to the game"), button, on<&ReplayViewer::leave>(),
               {.preferred = true});
    return;
  }
  const TextStyle warning{.size = ui::compact() ? 15 : kBodyText, .color = kRose};
  ui::label(area.cut_top(draw::text_height(words, area.w, warning) + 1, ui::kGap), words, warning);
  draw_result(area, *replay_);
  play_seed_button(*replay_, button);
}

}  // namespace molehold
