#include "screens/review/graph.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "i18n/tr.hpp"
#include "ui/widgets.hpp"

namespace molehold::review {
namespace {

using namespace palette;

// Turns that lie closer than this are drawn as one, so that a long run costs no more to draw.
constexpr float kLeastStep = 1.5F;
constexpr float kPullOfMark = 5;

// Where a time of the replay lies across the box.
struct Axis {
  Rect box;
  const Timeline& timeline;

  [[nodiscard]] float at(int time) const {
    return box.inset(10, 0).at(to_float(time) / to_float(timeline.length()), 0).x;
  }
  [[nodiscard]] float of(const ReviewedTurn& turn) const {
    return at(timeline.start_of(turn.command));
  }
};

Vec standing_of(const ReviewedTurn& turn, const Axis& axis, Rect plot) {
  const float share = limit(to_float(turn.played.health) / to_float(turn.max_health), 0, 1);
  return {axis.of(turn), plot.at(0, 1 - share).y};
}

void draw_standing(Rect plot, const RunReview& review, const Axis& axis) {
  std::vector<Vec> points;
  for (const ReviewedTurn& turn : review.turns()) {
    const Vec point = standing_of(turn, axis, plot);
    if (points.empty() || point.x - points.back().x >= kLeastStep) {
      points.push_back(point);
    } else {
      points.back().y = greater(points.back().y, point.y);
    }
  }
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Vec from = points[i - 1];
    const Vec to = points[i];
    // Each laps the one before, or their soft edges would show as seams.
    draw::polygon(
        {from - Vec{0.6F, 0}, to, {to.x, plot.bottom() + 1}, {from.x - 0.6F, plot.bottom() + 1}},
        kPine);
  }
  for (std::size_t i = 1; i < points.size(); ++i) draw::line(points[i - 1], points[i], 2, kLeaf);
}

// The gravest last, so that they lie on top.
void draw_marks(float y, float radius, const RunReview& review, const Axis& axis) {
  for (const Grade grade :
       {Grade::Good, Grade::Best, Grade::Mistake, Grade::Blunder, Grade::Brilliant}) {
    float last = -kLeastStep;
    for (const ReviewedTurn& turn : review.turns()) {
      const float x = axis.of(turn);
      if (turn.grade != grade || x - last < kLeastStep) continue;
      last = x;
      if (is_marked(grade)) {
        draw_mark({x, y}, radius, grade);
      } else {
        draw::fill(Rect::around({x, y}, 2, grade == Grade::Best ? radius : radius / 2),
                   colour_of(grade).faded(0.7F));
      }
    }
  }
}

}  // namespace

Color colour_of(Grade grade) {
  switch (grade) {
    case Grade::Brilliant: return mix(kSky, kWhite, 0.25F);
    case Grade::Best: return kLeaf;
    case Grade::Good: return kMist;
    case Grade::Mistake: return kGold;
    case Grade::Blunder: return kRose;
  }
  return {};
}

void draw_mark(Vec centre, float radius, Grade grade) {
  const auto shape = [&](float size, Color color) {
    const auto at = [&](float x, float y) { return centre + Vec{x, y} * size; };
    if (grade == Grade::Brilliant) {
      draw::polygon({at(0, -1.3F), at(1, 0), at(0, 1.3F), at(-1, 0)}, color);
    } else if (grade == Grade::Mistake) {
      draw::polygon({at(0, -1.15F), at(1.1F, 0.8F), at(-1.1F, 0.8F)}, color);
    } else {
      draw::circle(centre, size, color);
    }
  };
  const auto stroke = [&](Vec from, Vec to, Color color) {
    draw::line(centre + from * radius, centre + to * radius, radius * 0.28F, color);
  };
  shape(radius + 1.5F, kInk);
  shape(radius, grade == Grade::Blunder ? kBlood : colour_of(grade));
  switch (grade) {
    case Grade::Brilliant: return shape(radius * 0.45F, kWhite);
    case Grade::Best:
      stroke({-0.45F, 0}, {-0.1F, 0.38F}, kInk);
      return stroke({-0.1F, 0.38F}, {0.48F, -0.35F}, kInk);
    case Grade::Good: return draw::circle(centre, radius * 0.3F, kInk);
    case Grade::Mistake:
      stroke({0, -0.4F}, {0, 0.08F}, kInk);
      return draw::circle(centre + Vec{0, radius * 0.48F}, radius * 0.16F, kInk);
    case Grade::Blunder:
      stroke({-0.38F, -0.38F}, {0.38F, 0.38F}, kCream);
      return stroke({-0.38F, 0.38F}, {0.38F, -0.38F}, kCream);
  }
}

void draw_graph(Rect box, const RunReview& review, const Timeline& timeline, int shown,
                float glow) {
  const Axis axis{box, timeline};
  draw::fill(box, kInk, 10);
  draw::fill(box.inset(2), mix(kNight, kInk, 0.45F - 0.3F * glow), 8);
  const bool is_tall = box.h > 70;
  const float radius = is_tall ? 8 : 5;
  Rect plot = box.inset(2, 4);
  plot.cut_top(2);
  const Rect track = plot.cut_bottom(2 * radius + 4, 3);

  draw_standing(plot, review, axis);
  for (const int start : timeline.wave_starts()) {
    draw::fill({axis.at(start), box.y + 2, 1, box.h - 4}, kMist.faded(0.3F));
  }
  const float graded = axis.of(review.turns().back());
  Rect rail = track.inset(8, 0).middle(track.w, 4);
  draw::fill(rail, kInk, 2);
  if (!review.done()) rail.w = graded - rail.x;
  draw::fill(rail, kDusk, 2);

  const ReviewedTurn& turn = review.turns()[static_cast<std::size_t>(shown)];
  const Vec point = standing_of(turn, axis, plot);
  draw_marks(track.centre().y, radius, review, axis);
  draw::fill({point.x - 1, box.y + 2, 2, box.h - 4}, kCream);
  draw::circle(point, 5, kInk);
  draw::circle(point, 3.5F, kCream);
  draw_mark({point.x, track.centre().y}, radius + 2.5F, turn.grade);
  if (!is_tall) return;
  draw::text_at(plot.at(0, 1) + Vec{14, -10}, tr("Health that the planner expects"),
                {.size = kSmallText, .color = kLeaf, .outlined = true});
}

int turn_at(float x, Rect box, const RunReview& review, const Timeline& timeline) {
  const Axis axis{box, timeline};
  const auto distance = [&](const ReviewedTurn& turn) {
    return std::abs(axis.of(turn) - x) - (is_marked(turn.grade) ? kPullOfMark : 0);
  };
  const std::vector<ReviewedTurn>& turns = review.turns();
  return static_cast<int>(std::ranges::min_element(turns, {}, distance) - turns.begin());
}

}  // namespace molehold::review
