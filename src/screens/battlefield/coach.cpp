#include "screens/battlefield/coach.hpp"

#include <algorithm>
#include <utility>

#include "i18n/tr.hpp"

namespace molehold::field {
namespace {

constexpr float kLettersPerSecond = 22;
constexpr float kExplanationSeconds = 2.5F;

DeviceTips tips_for(const Devices& devices, Tempo tempo) {
  const std::string along = devices.is_upright() ? tr("Press ↑ to study each creature.")
                                                 : tr("Press → to study each creature.");
  const auto key = [&](int lane) { return devices.prompt(nth(Hotkey::Lane0, lane)); };
  const std::string drag = tr("Drag a creature to knock it one tile.");
  const std::string press =
      tr("Press {key} to knock a creature one tile.", {{"key", devices.prompt(Hotkey::Mallet)}});
  switch (devices.in_use()) {
    case Device::Mouse: break;
    case Device::Touch:
      return {tempo == Tempo::Live ? tr("Tap a lane to attack it.")
                                   : tr("Tap a lane. Tap again to attack."),
              tr("Hold a creature to study it."), drag};
    case Device::Keyboard:
      // TRANSLATORS: The places hold the keys of the three lanes.
      return {tr("Press {first}, {second} or {third} to attack.",
                 {{"first", key(0)}, {"second", key(1)}, {"third", key(2)}}),
              along, press};
    case Device::Gamepad: return {tr("Choose a lane, then press A."), along, press};
  }
  return {tr("Click a lane to attack it."), tr("Point at a creature to study it."), drag};
}

}  // namespace

void Coach::follow(const Siege& siege, const FieldSummary& summary, const Catalog& catalog,
                   bool at_rest) {
  if (siege.moves == moves_ || (tip_ && age_ < reading_time_)) return;
  dismiss();
  if (!at_rest) return;
  moves_ = siege.moves;
  std::optional<Tip> tip =
      next_tip(settings_, siege, summary, tips_for(devices_, siege.setup.tempo), catalog);
  if (!tip) return;
  // The first one asks for a move, so a move answers it.
  const float reading_time = siege.moves == 0 ? 0 : to_float(tip->words.size()) / kLettersPerSecond;
  say(*std::move(tip), reading_time);
}

void Coach::reconsider(const Siege& siege, const FieldSummary& summary, const Catalog& catalog) {
  if (search_ || hinted_) search_.emplace(siege, catalog);
  const std::optional<Tip>& tip = tip_ ? tip_ : aside_;
  if (tip && is_outdated(*tip, siege, summary)) dismiss();
}

void Coach::dismiss() {
  if (hinted_) search_.reset();
  hinted_.reset();
  hinted_knock_.reset();
  tip_.reset();
  aside_.reset();
}

void Coach::set_aside(bool aside) {
  if (aside && tip_ && !hinted_) aside_ = std::exchange(tip_, std::nullopt);
  if (!aside && aside_) tip_ = std::exchange(aside_, std::nullopt);
}

void Coach::teach(Tip tip) {
  if (hinted_ || tip.words == taught_ || (tip_ && age_ < reading_time_)) return;
  taught_ = tip.words;
  say(std::move(tip), 0);
}

void Coach::forget() {
  dismiss();
  taught_.clear();
}

DeviceTips Coach::device_tips(Tempo tempo) const { return tips_for(devices_, tempo); }

void Coach::explain(Tip tip) {
  drop_hint();
  taught_.clear();
  say(std::move(tip), kExplanationSeconds);
}

void Coach::note_knock(Knock knock) {
  seen_before_knock_ = settings_.tips_seen.size();
  moves_before_knock_ = moves_;
  taught_.clear();
  if (std::exchange(hinted_knock_, std::nullopt) == knock) return;
  drop_hint();
  dismiss();
  moves_ = -1;
}

void Coach::take_knock_back() {
  drop_hint();
  dismiss();
  settings_.tips_seen.resize(std::min(settings_.tips_seen.size(), seen_before_knock_));
  moves_ = moves_before_knock_;
}

void Coach::seek_hint(const Siege& siege, const Catalog& catalog) {
  drop_hint();
  search_.emplace(siege, catalog);
}

void Coach::drop_hint() {
  if (hinted_) dismiss();
  search_.reset();
}

std::optional<Hint> Coach::work_on_hint(const Siege& siege) {
  std::optional<Hint> hint = search_ ? search_->step() : std::nullopt;
  if (!hint) return std::nullopt;
  search_.reset();
  hinted_knock_ = hint->knock;
  if (hinted_) {
    tip_ = {hint->why};
    if (hinted_ != hint->move) dismiss();
    return std::nullopt;
  }
  // It goes with the next move, however soon that comes.
  say({hint->why}, 0);
  hinted_ = hint->move;
  moves_ = siege.moves;
  return hint;
}

void Coach::say(Tip tip, float reading_time) {
  effects_.announce(tip.words);
  tip_ = std::move(tip);
  aside_.reset();
  age_ = 0;
  reading_time_ = reading_time;
}

}  // namespace molehold::field
