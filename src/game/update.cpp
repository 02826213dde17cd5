#include "game/update.hpp"

#include "app/puzzles/daily_puzzle.hpp"
#include "i18n/tr.hpp"
#include "puzzles/position_file.hpp"
#include "screens/list.hpp"
#include "screens/run_flow.hpp"

namespace molehold {
namespace {

// Takes up the stored runs if another tab has changed them, and returns whether one was on screen.
bool follow_other_tab(Model& model) {
  if (RunStore& others = model.stores.other_runs(); others.changed_elsewhere()) {
    model.questions.answer(false);
    model.run.follow_stored_other(others.load());
  }
  RunStore& runs = model.stores.runs();
  if (!runs.changed_elsewhere()) return false;
  model.questions.answer(false);
  const bool was_shown = !model.navigation.stack().empty() && RunFlow(model).shows_run();
  model.run.follow_storage(runs.load());
  if (!was_shown) return false;
  model.navigation.go(TitleScreen{});
  model.notices.post(model.run.can_continue()
                         ? tr("You played on in another tab. Continue goes on from there.")
                         : tr("Your run went on in another tab."));
  return true;
}

void read_storage(Model& model) {
  model.stores.refresh(model.settings);
  model.stores.profiles().refresh();
  follow_other_tab(model);
}

void act(Model& model, const ui::Trigger& trigger, Screen& screen) {
  const RunFlow flow(model);
  const std::optional<std::uint64_t> shown =
      flow.shows_run() ? std::optional(model.run.label().id) : std::nullopt;
  const bool was_over = shown && model.run.state().is_over();
  trigger.action(screen, model, trigger.gesture);
  if (!shown || flow.shows_run() || model.run.label().id != shown) return;
  // An import may have put a later copy of the run in its place.
  if (was_over == model.run.state().is_over()) model.run.leave();
}

void take_in(Model& model, const ui::Trigger& trigger) {
  if (!trigger.is_glance && follow_other_tab(model)) return;
  if (Screen* screen = model.navigation.find(trigger.stay)) act(model, trigger, *screen);
}

void take_in(Model& model, TimePassed time) {
  const float seconds = static_cast<float>(time.micros) / 1e6F;
  model.navigation.top().tick({seconds, model.questions.open() ? 0 : time.micros});
  model.notices.tick(seconds);
}

void open_named_puzzle(Model& model, const std::string& name) {
  model.navigation.open(PuzzlesScreen{});
  const int today = model.calendar.today();
  if (name == "daily") return model.navigation.open(PuzzleScreen{daily_puzzle(today), today});
  if (const Puzzle* puzzle = find_puzzle(name)) return model.navigation.open(PuzzleScreen{*puzzle});
  model.notices.post(tr("The address asks for a puzzle that this version lacks."));
}

void take_in(Model& model, const VisitBegan& visit) {
  read_storage(model);
  if (!model.run.exists()) model.run.follow_storage(model.stores.runs().reclaim());
  if (!model.run.other()) model.run.follow_stored_other(model.stores.other_runs().reclaim());
  if (const std::string words = model.stores.warning(); !words.empty()) model.notices.post(words);
  model.navigation.go(TitleScreen{});
  if (!visit.launch.puzzle.empty()) return open_named_puzzle(model, visit.launch.puzzle);
  if (visit.launch.plays_at_once) RunFlow(model).quick_start();
}

void take_in(Model& model, LookedAway /*unused*/) {
  for (const Navigation::Open& open : model.navigation.stack()) open.screen->interrupt();
}

void take_in(Model& model, LanguageChanged change) {
  model.notices.reword(*change.from);
  for (const Navigation::Open& open : model.navigation.stack()) open.screen->reword();
}

// In place of the one on top, if that is of the same kind.
void open_over_all(Model& model, std::string_view key, const auto& route) {
  take_in(model, LookedAway{});
  if (model.navigation.top().key() == key) model.navigation.back();
  model.navigation.open(route);
}

void open_as_puzzle(Model& model, const std::string& bytes) {
  const Read<Position> position = open_position(bytes);
  open_over_all(model, "puzzle",
                PuzzleScreen{position ? Read<Puzzle>(Puzzle{.position = *position})
                                      : Read<Puzzle>(position.failure())});
}

void open_in_editor(Model& model, const std::string& bytes) {
  const Read<Position> position = open_position(bytes);
  if (!position) return open_as_puzzle(model, bytes);  // which says why not
  open_over_all(model, "editor", EditorScreen{*position});
}

void take_in(Model& model, const Delivery& delivery) {
  const std::string& bytes = delivery.bytes;
  switch (delivery.kind) {
    case Delivery::Kind::File:
      if (looks_like_position(bytes)) return open_in_editor(model, bytes);
      if (!looks_like_replay(bytes)) return open_over_all(model, "data", YourDataScreen{bytes});
      return open_over_all(model, "replay", ReplayScreen{read_replay(bytes)});
    case Delivery::Kind::Link:
      if (holds_position_link(bytes)) return open_as_puzzle(model, bytes);
      return open_over_all(model, "replay", ReplayScreen{read_link(bytes)});
    case Delivery::Kind::Notice: return model.notices.post(bytes);
    case Delivery::Kind::StorageChanged: return read_storage(model);
    case Delivery::Kind::LanguageCame: return model.language.pack_came(bytes);
    case Delivery::Kind::LanguageFailed: return model.language.pack_failed(bytes);
  }
}

void take_in(Model& model, Device device) { model.devices.set_in_use(device); }

void take_in(Model& model, const Environment& environment) {
  model.devices.set_environment(environment);
}

// From the title alone, the browser's Back leaves the game.
bool has_way_back(const Model& model) {
  if (model.navigation.stack().empty()) return false;
  return model.navigation.top().key() != "title" || model.questions.open();
}

}  // namespace

void update(Model& model, const Occurrence& occurrence) {
  const bool had_way_back = has_way_back(model);
  std::visit([&](const auto& each) { take_in(model, each); }, occurrence);
  RunFlow(model).follow_phase();
  model.navigation.destroy_closed();
  if (has_way_back(model) != had_way_back) model.effects.add(effect::HoldBack{!had_way_back});
}

bool offer_input(Model& model, const InputEvent& event) {
  return !model.questions.open() && model.navigation.top().take_input(event);
}

}  // namespace molehold
