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
  const Description& taken = deck_.cards[option].self;
  if (pending_choice(run(), catalog()).kind == ChoiceKind::Encounter) {
    effects_.announce(taken.text);
  } else {
    // TRANSLATORS: {name} is a subclass, an ability or a relic.
    effects_.announce(tr("You chose {name}.", {{"name", taken.title}}));
  }
  age_ = 0;
  submit({CommandKind::Choose, option});
  close_details();
  deal();
}

void Chooser::add_state(Json& state) const {
  const ChoiceKind kind = pending_choice(run(), catalog()).kind;
  state.set("choice", key_of(kind));
  if (kind == ChoiceKind::Encounter) state.set("event", catalog().key(run().encounter));
}

}  // namespace molehold
