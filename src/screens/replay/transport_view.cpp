// Pause, step, speed and the scrubber.
#include "i18n/tr.hpp"
#include "screens/replay/replay_viewer.hpp"
#include "ui/widgets.hpp"

namespace molehold {
namespace {

using namespace palette;

std::string minutes(int ticks) {
  const int seconds = ticks / kTicksPerSecond;
  // TRANSLATORS: A time such as 3:07. {tens} and {ones} are the two digits of its seconds.
  return tr("{minutes}:{tens}{ones}",
            {{"minutes", seconds / 60}, {"tens", seconds / 10 % 6}, {"ones", seconds % 10}});
}

void draw_track(Rect track, const Timeline& timeline, float glow) {
  const auto share_of = [&](int time) { return to_float(time) / to_float(timeline.length()); };
  ui::bar(track, share_of(timeline.time()), kGold);
  for (const int start : timeline.wave_starts()) {
    draw::fill(Rect::around(track.at(share_of(start), 0.5F), 2, 8),
               start <= timeline.time() ? kInk : kMist);
  }
  const Vec knob = track.at(share_of(timeline.time()), 0.5F);
  const float radius = 10 + 2 * glow;
  draw::circle(knob, radius, kInk);
  draw::circle(knob, radius - 3, kCream);
}

}  // namespace

void ReplayViewer::view_transport(Rect& row) const {
  const Timeline& timeline = player_->timeline();
  const float gap = ui::compact() ? 4 : ui::kGap;
  const auto next_box = [&] { return row.cut_left(ui::compact() ? ui::kTarget : row.h, gap); };
  ui::icon_button("step-back", tr("Step back"), next_box(), on<&ReplayViewer::step_back>(),
                  {.icon = "icons/previous-button", .enabled = timeline.time() > 0});
  ui::icon_button("play", playing_ ? tr("Pause") : tr_in("replay", "Play"), next_box(),
                  on<&ReplayViewer::play_or_pause>(),
                  {.icon = playing_ ? "icons/pause" : "icons/play", .preferred = true});
  ui::icon_button("step", tr_in("replay", "Step"), next_box(), on<&ReplayViewer::step>(),
                  {.icon = "icons/next-button", .enabled = !timeline.at_end()});
  ui::button("speed", tr(kGears[gear_].name), next_box(), on<&ReplayViewer::change_speed>(),
             {.hint = tr_in("replay", "Speed")});
}

void ReplayViewer::view_scrubber(Rect box) const {
  const Timeline& timeline = player_->timeline();
  const ui::Kept kept("scrubber", stamp_of(timeline.time()));
  if (kept.is_shown()) return;
  const Rect clock = box.cut_right(96);

  // A pointer seeks as it goes down, which a control would not.
  ui::area(box, {.on_down = on<&ReplayViewer::scrub>(),
                 .on_hover = on<&ReplayViewer::focus_scrubber>(),
                 .on_drag = on<&ReplayViewer::drag_scrubber>(),
                 .on_drop = on<&ReplayViewer::drop_scrubber>(),
                 .on_drag_cancelled = on<&ReplayViewer::drop_scrubber>()});
  const ui::Control control =
      ui::control("scrubber", tr("Skip ahead"), box, on<&ReplayViewer::skip>(1),
                  {.silent = true, .pointable = false});
  if (control.focused) {
    ui::hotkey(Hotkey::Right, on<&ReplayViewer::skip>(1));
    ui::hotkey(Hotkey::Left, on<&ReplayViewer::skip>(-1));
  }

  const bool lit = control.highlighted || ui::is_mouse_in(box);
  draw_track(track_in(box), timeline, ui::eased("scrubber/knob", lit ? 1 : 0, 22));
  draw::text(clock,
             tr("{time} / {length}",
                {{"time", minutes(timeline.time())}, {"length", minutes(timeline.length())}}),
             {.size = kSmallText, .align = Align::End, .bold = true, .outlined = true});
}

}  // namespace molehold
