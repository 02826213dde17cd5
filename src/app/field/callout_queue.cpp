#include "app/field/callout_queue.hpp"

#include <algorithm>
#include <cstdint>

#include "core/base/percent.hpp"

namespace molehold::field {
namespace {

enum class Speaker : std::uint8_t { Nobody, Creature, Hero };

Speaker speaker_of(const Beat& beat) {
  const Event& event = beat.event;
  switch (event.kind) {
    case EventKind::Struck:
    case EventKind::Blocked:
    case EventKind::Healed:
    case EventKind::Cancelled:
    case EventKind::Announced:
    case EventKind::Whiffed: return Speaker::Creature;
    case EventKind::Scored:
      return event.extra > 1 && !beat.in_long_chain ? Speaker::Creature : Speaker::Nobody;
    case EventKind::HeroMoved:
      return event.source != Source::Weapon ? Speaker::Hero : Speaker::Nobody;
    case EventKind::HeroDodged:
    case EventKind::HeroParried: return Speaker::Hero;
    case EventKind::HeroHurt:
    case EventKind::HealthSpent:
    case EventKind::WardSpent:
    case EventKind::WardGained:
    case EventKind::HeroHealed:
    case EventKind::KnocksChanged:
    case EventKind::LevelGained: return event.amount > 0 ? Speaker::Hero : Speaker::Nobody;
    default: return Speaker::Nobody;
  }
}

float start_of(const QueuedCallout& callout) { return callout.beat->at + callout.delay; }

void take_in(QueuedCallout& callout, const Beat& beat) {
  add_to(callout.amount, beat.event.amount);
  if (beat.event.amount < callout.beat->event.amount) return;
  callout.delay = start_of(callout) - beat.at;
  callout.beat = &beat;
}

void enqueue(std::vector<QueuedCallout>& queue, const Beat& beat, bool on_hero) {
  QueuedCallout* last = nullptr;
  for (QueuedCallout& other : queue) {
    const Event& event = other.beat->event;
    if (other.on_hero != on_hero || (!on_hero && event.tile != beat.event.tile)) continue;
    const bool is_alike = event.kind == beat.event.kind && other.beat->is_held() == beat.is_held();
    if (is_alike && start_of(other) >= beat.at) return take_in(other, beat);
    last = &other;
  }
  float start = beat.at;
  if (last != nullptr) {
    start = std::max(start, start_of(*last) + kCalloutTurn);
    last->followed = start - start_of(*last);
  }
  queue.push_back({&beat, on_hero, beat.event.amount, start - beat.at});
}

}  // namespace

std::vector<QueuedCallout> queue_callouts(std::span<const Beat> beats) {
  std::vector<QueuedCallout> queue;
  for (const Beat& beat : beats) {
    const Speaker speaker = beat.played ? speaker_of(beat) : Speaker::Nobody;
    if (speaker != Speaker::Nobody) enqueue(queue, beat, speaker == Speaker::Hero);
  }
  return queue;
}

}  // namespace molehold::field
