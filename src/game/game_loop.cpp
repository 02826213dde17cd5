#include "game/game_loop.hpp"

#include "app/navigation/soundscape.hpp"
#include "draw/drawings.hpp"
#include "game/effects.hpp"
#include "game/speech.hpp"
#include "game/view.hpp"
#include "i18n/language.hpp"

namespace molehold {
namespace {

using Output = ui::Context::Output;

// A layout moves the focus, whose action may change the model. That settles in two or three.
constexpr int kMostPasses = 6;

// Neither typing into a field of the page, nor the browser's own keys and buttons, nor a release.
bool tells_of_device(const InputEvent& event) {
  using enum InputEvent::Kind;
  return event.kind != SetText && event.kind != PointerUp && event.kind != Stick &&
         event.kind != Back && !event.modified;
}

Platform& in_chosen_language(Platform& platform) {
  const std::string code = platform.launch().language;
  if (!code.empty()) speak(code, platform);
  return platform;
}

}  // namespace

GameLoop::GameLoop(Platform& platform) : platform_(in_chosen_language(platform)), model_(platform) {
  dispatch(VisitBegan{platform.launch()});
}

bool GameLoop::handle(const InputEvent& event) {
  if (tells_of_device(event) && event.device != model_.devices.in_use()) dispatch(event.device);
  if (offer_input(model_, event)) {
    pacer_.stir();
    return true;
  }
  // A mouse that only moves can make do with the layout that is on screen.
  const bool only_moves = event.kind == InputEvent::Kind::PointerMove;
  if (is_layout_stale_ && !only_moves) show(Output::LayoutOnly);

  const auto [is_ours, triggers] = ui_.route(event);
  is_layout_stale_ = is_layout_stale_ || !only_moves;
  pacer_.stir();
  dispatch_all(triggers);
  return is_ours;
}

void GameLoop::add_drawings(std::string packed) {
  draw::add_late_drawings(std::move(packed));
  redraw();
}

void GameLoop::redraw() {
  ui_.forget_kept_parts();
  pacer_.stir();
}

void GameLoop::set_renderer(Renderer* renderer) {
  ui_.set_renderer(renderer);
  pacer_.stir();
}

void GameLoop::tick(std::int64_t micros) {
  if (const Environment now = platform_.environment(); now != model_.devices.environment()) {
    dispatch(now);
  }
  if (idle_micros(micros) > 0) return;

  const std::int64_t elapsed = pacer_.begin_frame(micros);
  dispatch_all(ui_.tick(static_cast<float>(elapsed) / 1e6F));
  dispatch(TimePassed{elapsed});
  draw();

  platform_.set_soundscape(soundscape_of(model_.navigation, model_.settings));
  platform_.set_typing(ui_.is_typing());
  mirror_.follow(ui_, platform_);
}

void GameLoop::draw() {
  if (!ui_.can_draw()) return show(Output::LayoutOnly);
  ui_.begin_frame();
  show(Output::Picture);
  ui_.present();
}

std::int64_t GameLoop::idle_micros(std::int64_t micros) const {
  return pacer_.until_frame(micros, {.is_moving = ui_.layout().is_moving || ui_.is_unfinished(),
                                     .has_idle_motion = !ui_.viewport().reduced_motion,
                                     .is_menu = !model_.navigation.base().run_phase()});
}

std::string GameLoop::state() { return state_json(model_, ui(), pacer_.frames()); }
std::string GameLoop::controls() { return controls_json(ui()); }

const ui::Context& GameLoop::ui() {
  if (is_layout_stale_ || !ui_.proof()) show(Output::LayoutOnly);
  return ui_;
}

void GameLoop::dispatch(const Occurrence& occurrence) {
  update(model_, occurrence);
  is_layout_stale_ = true;
  if (const auto* trigger = std::get_if<ui::Trigger>(&occurrence);
      trigger != nullptr && trigger->is_glance) {
    pacer_.stir();
  } else if (!std::holds_alternative<TimePassed>(occurrence)) {
    redraw();
  }
  finish_effects();
}

void GameLoop::dispatch_all(const ui::Triggers& triggers) {
  finish_effects();  // the kit's own click comes before what the action does
  for (const ui::Trigger& trigger : triggers) dispatch(trigger);
}

void GameLoop::finish_effects() {
  const Language* spoken = &current_language();
  carry_out_effects(model_, platform_, ui_);
  if (spoken != &current_language()) dispatch(LanguageChanged{spoken});
  // What went wrong in storage comes back as news.
  for (std::string& words : model_.stores.take_notices()) {
    dispatch(Delivery{Delivery::Kind::Notice, std::move(words)});
  }
}

void GameLoop::show(Output output) {
  is_layout_stale_ = true;
  for (int count = 0; is_layout_stale_ && count < kMostPasses; ++count) {
    const Navigation::Open& top = model_.navigation.stack().back();
    const auto [is_settled, triggers] =
        ui_.show({top.serial, std::string(top.screen->key())}, [this] { view(model_); }, output);
    is_layout_stale_ = !is_settled;
    dispatch_all(triggers);
  }
}

}  // namespace molehold
