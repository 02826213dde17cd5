#include "screens/siege/siege.hpp"

#include <utility>

#include "app/navigation/soundscape.hpp"
#include "core/siege/boss_phases.hpp"
#include "core/siege/lesson.hpp"
#include "screens/list.hpp"
#include "screens/siege/first_knock.hpp"
#include "ui/state/viewport.hpp"
#include "views/field/banners.hpp"
#include "views/field/picture.hpp"
#include "views/field/route_strip.hpp"

namespace molehold::field {
namespace {

// How long the end of a fight stays on screen once it has played.
constexpr float kLingerSeconds = 1.4F;
// How many times slower the Live clock runs while a knock is aimed, or taught.
constexpr int kAimingSlowdown = 4;

}  // namespace

SiegeFight::SiegeFight(Model& model)
    : RunScreen(model),
      settings_(model.settings),
      devices_(model.devices),
      dim_(dim_at_first(run(), catalog())),
      field_(*this, model) {
  recall_log();
  light_hud();
}

void SiegeFight::rewind() {
  if (field_.pending_knock()) return field_.take_knock_back();
  field_.play({CommandKind::Rewind});
}

void SiegeFight::ask_for_hint(const Gesture& gesture) {
  if (field_.make_way_for_hint(gesture) && submit({CommandKind::Hint}) == Refusal::None) {
    field_.coach().seek_hint(field_.field(), catalog());
  }
}

void SiegeFight::tick(Tick tick) {
  if (field_.mallet().is_raised() || field_.lesson()) tick.play_micros /= kAimingSlowdown;
  if (is_paused()) field_.skip_ahead();
  if (!field_.log().is_open() && !field_.effects_page()) advance_run(tick);
  catch_up();
  field_.tick(tick.seconds);
  if (is_readable(field_.playback())) light_hud();
  if (is_decided()) return;

  if (const std::optional<Hint> hint = field_.coach().work_on_hint(field_.field())) {
    field_.suggest(*hint);
  }
  advise();
}

void SiegeFight::uncover() {
  field_.skip_ahead();
  catch_up();
}

void SiegeFight::reword() {
  field_.reword();
  recall_log();
}

void SiegeFight::recall_log() {
  field_.log().recall(current_run().wave_events(), catalog());
  field_.log().begin_with(field_.summary().round);
}

void SiegeFight::add_state(Json& state) const {
  field_.add_state(state);
  Json dim = Json::list();
  for (const HudPart part : dim_) dim.push(key_of(part));
  state.set("dimmed", std::move(dim));
}

bool SiegeFight::lingers() const {
  return is_decided() && !is_ending_skipped_ && field_.playback().settled_for() < kLingerSeconds;
}

std::optional<Knock> SiegeFight::taught_knock() const { return lesson_knock(run(), catalog()); }

std::optional<Command> SiegeFight::early_move() const {
  return current_run().session().early_move();
}

Events SiegeFight::take_news() {
  commands_seen_ = current_run().session().log().size();
  tick_seen_ = run().battle.tick;
  return take_events();
}

std::optional<Music> SiegeFight::music() const {
  if (is_decided()) return std::nullopt;
  if (is_boss_on_field(run().battle, catalog())) return Music::Boss;
  return region_music(run(), catalog());
}

void SiegeFight::advise() {
  Coach& coach = field_.coach();
  const MalletHand& mallet = field_.mallet();
  // Only a desktop has a place for tips that is well clear of an act's card.
  const bool awaits_card =
      act_card_opacity(field_.playback()) > 0 && !field_.is_in_text() &&
      ui::measure(devices_.environment(), settings_).shape() != ui::Shape::Desktop;
  const bool awaits_ribbon = !field_.is_in_text() && shows_boss_ribbon(field_.playback());
  const bool at_rest = is_readable(field_.playback()) && !awaits_card && !awaits_ribbon;
  if (const std::optional<Knock> knock = field_.lesson()) {
    if (!at_rest) return;
    coach.teach({first_knock_words(mallet.step(), devices_, field_.is_in_text()),
                 run().battle.creature_on(knock->tile)->serial});
  } else {
    coach.set_aside(mallet.is_raised());
    coach.follow(field_.field(), field_.summary(), catalog(),
                 at_rest && !mallet.is_raised() && !field_.awaits_confirmation());
  }
}

void SiegeFight::light_hud() {
  if (!settings_.tips) dim_.clear();
  light_up(dim_, run(), field_.summary());
}

// With whatever else has changed the run: the clock, or a screen opened over this.
void SiegeFight::catch_up() {
  if (current_run().session().log().size() != commands_seen_) return field_.follow_run();
  if (run().battle.tick != tick_seen_) field_.follow_clock();
}

}  // namespace molehold::field

molehold::ScreenPtr molehold::SiegeScreen::make(Model& model) const {
  return std::make_unique<field::SiegeFight>(model);
}
