#include "app/field/chain_steps.hpp"

#include <algorithm>

namespace molehold::field {
namespace {

constexpr float kFirstStep = 0.24F;
constexpr float kQuickening = 0.88F;
constexpr float kQuickestStep = 0.05F;
constexpr float kLongestSteps = 1.15F;

bool is_effect(const Beat& beat, const Catalog& catalog) {
  if (beat.is_wound) return false;
  return static_cast<bool>(beat.cause()) ||
         (!is_move(beat.event.source) && Chain{}.add(beat.event, catalog));
}

}  // namespace

int find_steps(std::span<Beat> beats, const Catalog& catalog) {
  int steps = 0;
  const Event* opener = nullptr;
  std::vector<int> struck;
  for (Beat& beat : beats) {
    const Event& event = beat.event;
    if (!is_effect(beat, catalog)) {
      if (closes_working(event.kind) || event.kind == EventKind::Stepped) opener = nullptr;
      continue;
    }
    const bool lands = event.kind == EventKind::Struck;
    const bool joins = opener != nullptr && opener->cause == event.cause &&
                       event.kind != EventKind::Burst && event.kind != EventKind::Collided &&
                       !(lands && std::ranges::count(struck, event.serial) > 0);
    if (!joins) {
      opener = &event;
      struck.clear();
      beat.opens_step = true;
      ++steps;
    }
    if (lands) struck.push_back(event.serial);
    beat.step = steps - 1;
  }
  return steps;
}

std::vector<float> seconds_of_steps(int steps) {
  std::vector<float> seconds;
  float total = 0;
  for (float next = kFirstStep; std::ssize(seconds) < steps; next *= kQuickening) {
    total += seconds.emplace_back(std::max(next, kQuickestStep));
  }
  for (float& each : seconds) each *= std::min(1.F, kLongestSteps / total);
  return seconds;
}

void score_chain(std::span<Beat> beats, int steps, const Catalog& catalog) {
  Chain chain;
  Beat* last_hit = nullptr;
  int note = -1;
  bool hushed = false;
  for (Beat& beat : beats) {
    if (chain.add(beat.event, catalog)) {
      beat.so_far = chain;
      last_hit = &beat;
    }
    if (beat.opens_step) {
      // A long chain shares the notes out, so that it ends on the highest.
      const int next = steps <= kChainNotes ? beat.step : beat.step * kChainNotes / steps;
      hushed = next == note;
      note = next;
      if (!hushed && steps > 1) beat.note = note;
    }
    const EventKind kind = beat.event.kind;
    beat.is_hushed = hushed && (beat.step >= 0 || beat.is_wound || kind == EventKind::Died ||
                                kind == EventKind::GoldChanged);
  }
  if (!chain.is_long()) return;
  for (Beat& beat : beats) beat.in_long_chain = true;
  last_hit->ends_chain = true;
}

}  // namespace molehold::field
