#include "screens/wins/wins.hpp"

#include "content/catalog.hpp"
#include "screens/list.hpp"

namespace molehold {

ScreenPtr WinsScreen::make(Model& model) const { return std::make_unique<Wins>(model); }

Wins::Wins(Model& model)
    : catalog_(catalog_for(kRulesVersion)),
      progress_(model.profile.progress),
      next_game_(model.next_game),
      flow_(model) {}

void Wins::play(ClassId hero_class, int row) {
  flow_.start(next_game_.run_of({hero_class, heirloom_in(row)}, next_game_.difficulty));
}

}  // namespace molehold
