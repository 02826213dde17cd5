#include "screens/battlefield/mallet_button.hpp"

#include "core/siege/mallet.hpp"
#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "text/field.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace molehold::field {
namespace {

using namespace palette;

// A pip for each charge. The first empty one counts the rounds until it fills.
void draw_charges(Rect column, MalletCharges charges) {
  const float radius = lesser(column.w / 2, 9);
  for (int i = 0; i < charges.most; ++i) {
    const Vec centre = column.row(charges.most - 1 - i, charges.most).centre();
    const float fullness = ui::eased(concat("mallet-pip-", i), i < charges.held ? 1 : 0, 9);
    draw::circle(centre, radius, kInk);
    draw::circle(centre, (radius - 2) * ease::pop(fullness), kGold);
    if (i != charges.held || charges.rounds_to_next == 0) continue;
    draw::text_at(centre, number_text(charges.rounds_to_next),
                  {.size = kSmallText, .align = Align::Centre, .bold = true});
  }
}

void show_undo_button(Rect box) {
  ui::icon_button("undo-knock", tr("Take the knock back"), box, on<&Battlefield::take_knock_back>(),
                  {.hotkey = Hotkey::Mallet, .selected = true});
  const Rect face = box.inset(box.w * 0.14F).moved(0, -2);
  draw::art("rush/mallet", face, {.tint = kWhite.faded(0.35F), .flip = true});
  draw::art("icons/return-arrow", face.inset(face.w * 0.08F), {.tint = kInk});
}

}  // namespace

void show_mallet_button(const Battlefield& screen, Rect box) {
  if (screen.pending_knock()) return show_undo_button(box);
  const Refusal refusal = check_mallet(screen.run(), screen.catalog());
  const bool ready = refusal == Refusal::None;
  const std::string hint = join_sentences(
      {tr("Mallet: knock a creature one tile, and still make your move."), describe(refusal)});
  ui::icon_button("mallet", describe_mallet(screen.run(), screen.catalog()), box,
                  on<&Battlefield::toggle_mallet>(),
                  {.enabled = ready,
                   .hint = hint,
                   .hotkey = Hotkey::Mallet,
                   .selected = screen.mallet().is_raised()});
  Rect face = box.inset(4, 5).moved(0, -1.5F);
  draw_charges(face.cut_left(box.w * 0.34F, -3), mallet_charges(screen.run(), screen.catalog()));
  draw::art("rush/mallet", face, {.tint = kWhite.faded(ready ? 1 : 0.45F)});
}

}  // namespace molehold::field
