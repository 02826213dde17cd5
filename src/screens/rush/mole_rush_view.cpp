#include "i18n/tr.hpp"
#include "screens/dotted.hpp"
#include "screens/links.hpp"
#include "screens/rush/panels.hpp"
#include "screens/terms.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"
#include "views/yard/controls.hpp"
#include "views/yard/gauges.hpp"
#include "views/yard/yard_view.hpp"

namespace molehold {
namespace {

std::string best_note(const MoleRush& screen) {
  const int best = screen.placing().best_before;
  if (best == 0) return tr("Score");
  return screen.rush().score > best ? tr("★ New best") : tr("Best {score}", {{"score", best}});
}

}  // namespace

std::string rush_title(const MoleRush& screen) {
  const RushSetup& setup = screen.rush().setup;
  Lines parts = screen.is_daily() ? Lines{daily_term(screen.day())}
                                  : Lines{name_of(setup.level), name_of(setup.rules)};
  if (setup.assisted) parts.push_back(tr("Half speed"));
  if (screen.chosen_seed()) parts.push_back(tr("Fixed seed"));
  return dotted(parts);
}

void MoleRush::view() const {
  ui::allow_keeping(stamp_of(day()));
  ui::name_screen(tr("Mole Rush"));
  draw_yard_backdrop(yard_);
  const RushLayout layout = lay_out_yard();
  switch (stage_) {
    case Stage::Start: return rush_start_panel(*this);
    case Stage::Playing: return paused_ ? view_pause(layout) : view_play(layout);
    case Stage::Over: draw_yard_holes(yard_, layout, Rush{}); return rush_over_panel(*this);
  }
}

void MoleRush::view_play(const RushLayout& layout) const {
  ui::keep_moving();
  draw_gauges(layout, rush(), rush().score, best_note(*this));
  if (!is_over(rush())) {
    whack_controls(layout, {.at_hole = on<&MoleRush::whack_hole>(),
                            .at_pointer = on<&MoleRush::whack_at_pointer>(),
                            .at_stick = on<&MoleRush::whack_at_stick>()});
    yard_pause_button(layout.pause, on<&MoleRush::pause>());
  }
  draw_yard_holes(yard_, layout, rush(), YardAim::Shown);
  // TRANSLATORS: Shouted when the time has run out.
  if (is_over(rush())) draw_shout(tr("Time!"), to_float(play_.micros_since_end) / 1e6F, 2);
}

// The holes are hidden, or pausing would be a way to take aim.
void MoleRush::view_pause(const RushLayout& layout) const {
  draw_gauges(layout, rush(), rush().score, best_note(*this));
  const ui::Kept kept("pause");
  if (kept.is_shown()) return;
  const Rect room = yard_pause_dialog(
      rush_title(*this), {on<&MoleRush::resume>(), kOpen<SettingsScreen>, kGoTo<TitleScreen>});
  ui::button("restart", tr("Restart"), room, on<&MoleRush::restart>());
}

}  // namespace molehold
