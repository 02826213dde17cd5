#include "screens/choice/choice.hpp"

#include "core/run/choices.hpp"
#include "i18n/tr.hpp"
#include "screens/list.hpp"

namespace molehold {

ScreenPtr ChoiceScreen::make(Model& model) const { return std::make_unique<Chooser>(model); }

Chooser::Chooser(Model& model)
    : RunScreen(model), effects_(model.effects), progress_(model.profile.progress) {
  deal();
}

void Chooser::take(int option) {
  effects_.play(Cue::Learn);
  // TRANSLATORS: {name} is a subclass, an ability or a relic.
  effects_.announce(tr("You chose {name}.", {{"name", deck_.cards[option].self.title}}));
  age_ = 0;
  submit({CommandKind::Choose, option});
  close_details();
  deal();
}

void Chooser::add_state(Json& state) const {
  state.set("choice", key_of(pending_choice(run(), catalog()).kind));
}

}  // namespace molehold
