#include "screens/talents/talents.hpp"

#include <utility>

#include "core/hero/talents.hpp"
#include "core/run/choices.hpp"
#include "i18n/tr.hpp"
#include "screens/list.hpp"
#include "text/records.hpp"

namespace molehold {
namespace {

TalentId first_of_interest(const Hero& hero, const Catalog& catalog) {
  const TalentId next = suggest_talent(hero, catalog);
  return next ? next : talents_on_offer(hero, 1, catalog)[0];
}

}  // namespace

ScreenPtr TalentsScreen::make(Model& model) const { return std::make_unique<Talents>(model); }

Talents::Talents(Model& model)
    : run_(model.run),
      navigation_(model.navigation),
      effects_(model.effects),
      draft_(run_.state().hero, run_.catalog()),
      studied_(first_of_interest(draft_.hero(), run_.catalog())) {
  for (const TalentId talent : run_.label().draft.talents) draft_.learn(talent);
}

void Talents::learn(TalentId talent) {
  study(talent);
  if (draft_.learn(talent) != Refusal::None) return;
  save_draft(draft_.points());
  const int rank = rank_of(draft_.hero(), talent);
  effects_.play({Cue::Learn, 2 * to_float(rank - 1)});
  effects_.announce(tr("{talent} is now rank {rank}.",
                       {{"talent", name_of(run_.catalog()[talent])}, {"rank", rank}}));
}

void Talents::suggest() {
  const std::size_t before = draft_.points().size();
  draft_.suggest();
  save_draft(draft_.points());
  effects_.play(Cue::Learn);
  // TRANSLATORS: These are talent points.
  effects_.announce(tr_n("Spent {count} point.", "Spent {count} points.",
                         static_cast<int>(draft_.points().size() - before)));
}

void Talents::finish() {
  save_draft({});
  for (const TalentId talent : draft_.points()) run_.submit({CommandKind::Learn, talent.index});
  // Last, since the screen beneath works out its figures as it is uncovered.
  navigation_.back();
}

void Talents::keep_only(std::size_t points) {
  draft_.keep_only(points);
  save_draft(draft_.points());
}

void Talents::save_draft(std::vector<TalentId> points) {
  run_.set_draft({std::move(points), run_.label().draft.tunnel});
}

}  // namespace molehold
