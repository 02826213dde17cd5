#include "screens/hero_select/hero_select.hpp"

#include <algorithm>

#include "i18n/tr.hpp"
#include "screens/list.hpp"
#include "text/records.hpp"

namespace molehold {

ScreenPtr HeroSelectScreen::make(Model& model) const { return std::make_unique<HeroSelect>(model); }

HeroSelect::HeroSelect(Model& model)
    : catalog_(model.next_game.catalog()),
      progress_(model.profile.progress),
      devices_(model.devices),
      effects_(model.effects),
      next_game_(model.next_game),
      flow_(model),
      picked_(flow_.terms_of_quick_start().setup.hero_class),
      demo_(picked_, next_game_.heirloom, catalog_) {
  next_game_.omens = std::min(next_game_.omens, omens_unlocked());
}

void HeroSelect::pick(ClassId hero_class) {
  if (hero_class == picked_) return;
  picked_ = hero_class;
  restart_demo();
}

void HeroSelect::pick_heirloom(HeirloomId heirloom) {
  next_game_.heirloom = heirloom;
  shows_heirlooms_ = false;
  restart_demo();
}

void HeroSelect::surprise() {
  next_game_.draw_heirloom(picked_, progress_);
  const Heirloom& drawn = catalog_[next_game_.heirloom];
  effects_.announce(tr("{name}. {text}", {{"name", name_of(drawn)}, {"text", text_of(drawn)}}));
  restart_demo();
}

void HeroSelect::tick(Tick tick) {
  if (demo_.is_over() && !devices_.reduces_motion()) restart_demo();
  demo_.advance(tick.seconds);
}

void HeroSelect::add_state(Json& state) const {
  state.set("highlighted", catalog_.key(picked_));
  state.set("heirloom", catalog_.key(next_game_.heirloom));
}

int HeroSelect::omens_unlocked() const {
  return std::min(progress_.omens_unlocked, catalog_.omens.size());
}

}  // namespace molehold
