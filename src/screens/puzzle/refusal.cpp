#include "screens/puzzle/refusal.hpp"

#include "app/model/model.hpp"
#include "i18n/tr.hpp"
#include "ui/widgets.hpp"

namespace molehold {
namespace {

void leave_refusal(Model& model) {
  model.effects.add(effect::ForgetLink{});
  model.navigation.back();
}

}  // namespace

void PuzzleRefusal::view() const {
  constexpr TextStyle kStyle{.align = Align::Centre};
  ui::backdrop();
  Rect area = ui::safe_area();
  ui::header(area, tr("Puzzle"), on<leave_refusal>());
  const float width = lesser(area.w, 480);
  area = area.middle(width, draw::text_height(problem(), width - 40, kStyle) + 112);
  ui::panel(area);
  area = area.inset(20);
  ui::button("close", tr("Close"), area.cut_bottom(52, ui::kGap).middle(220, 52),
             on<leave_refusal>(), {.tone = ui::Tone::Primary, .preferred = true});
  ui::label(area, problem(), kStyle);
}

void PuzzleRefusal::add_state(Json& state) const {
  state.set("puzzle", Json::object({{"result", "unreadable"}, {"problem", problem()}}));
}

std::string PuzzleRefusal::problem() const {
  return join_sentences(
      {tr("This puzzle cannot be opened: {cause}.", {{"cause", failure_.cause}}),
       failure_.newer ? tr("Reload the page to update.") : tr("Ask for it to be sent again.")});
}

}  // namespace molehold
