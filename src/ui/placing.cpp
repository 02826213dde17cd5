// Where a note that floats over a screen does the least harm.
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "ui/pass.hpp"
#include "ui/ui.hpp"

namespace molehold::ui {
void keep_clear(Rect box, float weight) { pass().layout.kept_clear.push_back({box, weight}); }

void keep_middles_clear() {
  constexpr float kSide = 8;
  ++pass().counts.clearances;
  for (const Item& item : pass().layout.items) {
    if (item.is_in_view()) keep_clear(Rect::around(item.box.centre(), kSide, kSide), 10'000);
  }
}

namespace {

// It stops counting once it has passed `enough`.
float harm_up_to(float enough, Rect note) {
  float harm = 0;
  for (const KeptClear& kept : pass().layout.kept_clear) {
    if (kept.box.y > note.y + note.h || note.y > kept.box.y + kept.box.h) continue;
    const Rect hidden = note.overlap(kept.box);
    harm += hidden.w * hidden.h * kept.weight;
    if (harm > enough) break;
  }
  return harm;
}

Rect seek_clearest_place(Rect room, Rect wanted) {
  constexpr int kStepsAcross = 8;
  constexpr int kStepsDown = 48;
  // Where its corner can be. A note that is too large keeps its start in the room.
  const Rect corners{room.x, room.y, greater(0, room.w - wanted.w), greater(0, room.h - wanted.h)};
  wanted.x = limit(wanted.x, corners.x, corners.right());
  wanted.y = limit(wanted.y, corners.y, corners.bottom());

  Rect best = wanted;
  float least = harm_of(wanted);
  for (int across = -1; across <= kStepsAcross; ++across) {
    for (int down = 0; down <= kStepsDown; ++down) {
      Vec corner = corners.at(to_float(across) / kStepsAcross, to_float(down) / kStepsDown);
      if (across < 0) corner.x = wanted.x;
      // Distance only chooses between places that hide about as much.
      const float detour = (std::abs(corner.x - wanted.x) + std::abs(corner.y - wanted.y)) / 100;
      if (detour >= least) continue;
      const Rect place{corner.x, corner.y, wanted.w, wanted.h};
      if (const float harm = harm_up_to(least, place) + detour; harm < least) {
        least = harm;
        best = place;
      }
    }
  }
  return best;
}

}  // namespace

float harm_of(Rect note) {
  ++pass().counts.clearances;
  return harm_up_to(std::numeric_limits<float>::infinity(), note);
}

// A note that slides or swells asks the same in each frame. A tip tries up to eight shapes, and a
// few notes may show at once.
Rect clearest_place(Rect room, Rect wanted) {
  static std::array<std::pair<std::uint64_t, Rect>, 16> answers{};
  static std::size_t oldest = 0;
  ++pass().counts.clearances;
  const std::vector<KeptClear>& kept = pass().layout.kept_clear;
  Stamper question;
  question.add(std::array{room, wanted});
  question.add_bytes(kept.data(), kept.size() * sizeof(KeptClear));
  for (const auto& [stamp, place] : answers) {
    if (stamp == question.value()) return place;
  }
  oldest = (oldest + 1) % answers.size();
  answers[oldest] = {question.value(), seek_clearest_place(room, wanted)};
  return answers[oldest].second;
}

}  // namespace molehold::ui
