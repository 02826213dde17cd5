#include "content/catalog.hpp"
#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "screens/dotted.hpp"
#include "screens/results/results_view.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace molehold {
namespace {

std::string reason_for(const Suggestion& next) {
  switch (next.reason) {
    case Suggestion::Reason::Harder:
      return tr("Next: win it on {difficulty} too", {{"difficulty", name_of(next.difficulty)}});
    case Suggestion::Reason::ClassNeverWon: return tr("Next: a class with no win yet");
    case Suggestion::Reason::HeirloomNeverHeld: return tr("Next: an heirloom new to you");
    case Suggestion::Reason::NeverWon: return tr("Next: a pairing with no win yet");
  }
  return {};
}

}  // namespace

void offer_suggestion(Rect box, const Suggestion& next, Action play) {
  const Catalog& catalog = catalog_for(kRulesVersion);
  const auto [hero_class, heirloom] = next.pairing;
  const std::string hero = name_of(catalog[hero_class]);
  const std::string gift = heirloom ? name_of(catalog[heirloom]) : "";
  const std::string all = dotted({hero, gift, name_of(next.difficulty)});
  constexpr float kIconAndMargins = 60;
  ui::button("try-next",
             draw::first_to_fit(box.w - kIconAndMargins,
                                {all, dotted({hero, gift}), heirloom ? gift : hero}),
             box, play,
             {.icon = heirloom ? catalog[heirloom].icon : "",
              .detail = reason_for(next),
              .hint = heirloom ? tr("{name}. {text}",
                                    {{"name", all}, {"text", text_of(catalog[heirloom])}})
                               : all});
}

}  // namespace molehold
