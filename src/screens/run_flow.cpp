#include "screens/run_flow.hpp"

#include <algorithm>
#include <utility>

#include "content/catalog.hpp"
#include "core/siege/lesson.hpp"
#include "core/siege/mallet.hpp"
#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "screens/list.hpp"
#include "screens/terms.hpp"
#include "text/records.hpp"

namespace molehold {

RunFlow::RunFlow(Model& model)
    : run_(model.run),
      next_game_(model.next_game),
      navigation_(model.navigation),
      questions_(model.questions),
      notices_(model.notices),
      profile_(model.profile) {}

void RunFlow::start(const RunTerms& terms) const {
  make_room(describe(terms), [flow = *this, terms] { flow.begin(terms); });
}

void RunFlow::try_again() const { start(terms_of_another_try()); }

void RunFlow::practise(const Game& game, std::vector<Command> log) const {
  SavedRun practice{
      .label = run_.label(), .game = game, .log = std::move(log), .rules = run_.catalog().rules};
  practice.label.id = next_game_.new_id();
  practice.label.kind = RunKind::Practice;
  make_room(kind_name(practice.label), [flow = *this, practice] {
    flow.run_.adopt(practice);
    flow.continue_run();
  });
}

RunTerms RunFlow::terms_of_another_try() const {
  return next_game_.run_after(run_.session(), run_.label());
}

RunTerms RunFlow::terms_of_quick_start() const {
  const Catalog& catalog = next_game_.catalog();
  // The rules of the latest run may have had other classes.
  const ClassId latest =
      run_.exists() ? catalog.classes.find(run_.catalog().key(run_.state().setup.hero_class))
                    : ClassId{};
  RunTerms terms = next_game_.run_as(latest ? latest : Setup{}.hero_class);
  terms.setup.omens = std::min(terms.setup.omens, catalog.omens.size());
  return terms;
}

void RunFlow::continue_run() const {
  if (!run_.can_continue()) return;
  run_.take_events();
  if (run_.label().kind == RunKind::Ordinary) next_game_.difficulty = run_.state().setup.difficulty;
  show_phase();
  navigation_.base().interrupt();
  if (run_.is_under_way() && !run_.label().draft.talents.empty()) navigation_.open(TalentsScreen{});
}

void RunFlow::take_up_other_run() const {
  if (!run_.other()) return;
  run_.swap_with_other();
  continue_run();
}

void RunFlow::retire() const {
  const auto end_run = [flow = *this] {
    flow.run_.retire();
    flow.navigation_.go(TitleScreen{});
    flow.navigation_.open(ScoresScreen{table_of(flow.run_.session(), flow.run_.label())});
    flow.notices_.post(tr_n("You retired with {count} point.", "You retired with {count} points.",
                            flow.run_.state().score));
  };
  questions_.ask(
      {.title = tr("Retire?"),
       .text = tr_n("Your run ends here, and scores {count} point.",
                    "Your run ends here, and scores {count} points.", run_.state().score),
       .yes = tr("Retire"),
       .on_yes = end_run});
}

void RunFlow::follow_phase() const {
  const Screen& shown = navigation_.base();
  if (!shows_run() || shown.run_phase() == run_.state().phase) return;
  if (navigation_.stack().size() == 1 && !shown.lingers()) show_phase();
}

void RunFlow::make_room(const std::string& terms, std::function<void()> then) const {
  const Run* lost = run_.run_at_stake();
  if (lost == nullptr) return then();
  Lines text{tr("Your run in wave {wave} will be lost.", {{"wave", lost->wave}})};
  if (lost->endless) text.push_back(tr("To keep its score, retire it from its pause menu."));
  // TRANSLATORS: {terms} is such as "Mage · Hard · Live".
  text.push_back(tr("The new one: {terms}.", {{"terms", terms}}));
  questions_.ask({.title = tr("Start a new run?"),
                  .text = join_sentences(text),
                  .yes = tr("New run"),
                  .on_yes = std::move(then)});
}

void RunFlow::begin(const RunTerms& terms) const {
  const HeirloomId heirloom = terms.setup.heirloom;
  // Hero Select has shown the rule of one that was picked there.
  if (heirloom && heirloom != next_game_.heirloom) tell_of_new(catalog_for(terms.rules)[heirloom]);
  const Seed seed = next_game_.begin_run(terms);
  Setup setup = terms.setup;
  setup.seed = seed.number;
  setup.lesson = !terms.seed && has_mallet(catalog_for(terms.rules)) && is_first_run();
  run_.start(setup, catalog_for(terms.rules),
             {.id = next_game_.new_id(),
              .kind = terms.day != 0 ? RunKind::Daily : RunKind::Ordinary,
              .seed_text = seed.text,
              .day = terms.day});
  if (setup.omens > profile_.progress.omens_unlocked) {
    notices_.post(
        tr_n("This run has {count} omen, which you have not unlocked, so a win unlocks none.",
             "This run has {count} omens, more than you have unlocked, so a win unlocks none.",
             setup.omens));
  }
  show_phase();
}

void RunFlow::tell_of_new(const Heirloom& heirloom) const {
  if (!is_new(profile_.progress, heirloom)) return;
  notices_.post(tr("{name}. {text}", {{"name", name_of(heirloom)}, {"text", text_of(heirloom)}}));
}

// So is one that replaces it before its first wave has been left.
bool RunFlow::is_first_run() const {
  if (!run_.exists()) return !run_.other() && profile_.scores.history.empty();
  return opens_with_lesson(run_.state(), run_.catalog()) && run_.state().phase == Phase::Siege;
}

void RunFlow::show_phase() const {
  switch (run_.state().phase) {
    case Phase::Siege: return navigation_.go(SiegeScreen{});
    case Phase::Raid: return navigation_.go(RaidScreen{});
    case Phase::Choice: return navigation_.go(ChoiceScreen{});
    case Phase::Shop: return navigation_.go(ShopScreen{});
    case Phase::Victory:
    case Phase::Defeat: return navigation_.go(ResultsScreen{});
  }
}

}  // namespace molehold
