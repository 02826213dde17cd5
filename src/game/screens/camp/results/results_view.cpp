#include "app/app.hpp"
#include "game/screens/camp/parts.hpp"
#include "game/screens/screens.hpp"
#include "text/format.hpp"

namespace molehold::camp {
namespace {

class ResultsView : public View {
 public:
  void frame(App& app) override {
    const bool won = app.run().phase == Phase::Victory;
    ui::backdrop(won ? "scenes/victory" : "scenes/defeat", 0);
    Rect area = ui::safe_area();
    ui::heading(area.cut_top(60),
                concat(won ? "Victory! " : "Defeat. ", "Score ", app.run().score));
    const Rect row = area.cut_bottom(button_height()).middle(600, area.h);
    const Command on{won ? CommandKind::GoEndless : CommandKind::Rewind};
    if (ui::button(won ? "endless" : "rewind", won ? "Endless" : "Rewind", row.column(1, 3, gap()),
                   {.enabled = app.check(on) == Refusal::None}))
      app.submit(on);
    if (ui::button("menu", "Menu", row.column(2, 3, gap()))) app.go(Screen::Title);
    if (ui::button("try-again", "Try again", row.column(0, 3, gap()),
                   {.tone = ui::Tone::Primary, .preferred = true}))
      app.try_again();
  }
};

}  // namespace
}  // namespace molehold::camp

std::unique_ptr<molehold::View> molehold::make_results_view(App& /*app*/) {
  return std::make_unique<camp::ResultsView>();
}
