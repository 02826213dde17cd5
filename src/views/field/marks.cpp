#include "views/field/marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "draw/ease.hpp"
#include "ui/widgets.hpp"
#include "views/field/acting.hpp"
#include "views/field/chips.hpp"
#include "views/field/foresight.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr std::string_view kHourglass = "icons/sands-of-time";

// The previewed move kills it or cancels its attack.
bool is_foiled(const Threat& threat, const RoundPreview* preview) {
  if (preview == nullptr || preview->is_fatal) return false;
  const Fate fate = preview->fate_of(threat.first.serial);
  return !fate.attacks && !fate.shoots_shield && (fate.killed || threat.is_imminent());
}

// The creature that will take its shot, if the previewed move leaves one to.
const Creature* shield_against(const Threat& threat, const Battle& battle,
                               const RoundPreview* preview) {
  if (preview != nullptr && !preview->fate_of(threat.first.serial).shoots_shield) return nullptr;
  return battle.creature_with(threat.first.shield);
}

void draw_hatching(Rect box) {
  const ui::Kept kept("hatching", stamp_of(box));
  if (kept.is_shown()) return;
  constexpr float kPitch = 22;
  draw::fill(box, mix(kDanger, kInk, 0.3F).faded(0.45F), 8);
  {
    const draw::Clip clip(box.inset(2));
    for (int i = 0; to_float(i) * kPitch < box.w + box.h; ++i) {
      const Vec top{box.x + to_float(i) * kPitch, box.y};
      draw::line(top, top + Vec{-box.h, box.h}, 7, kBlood.faded(0.55F));
    }
  }
  draw::outline(box, kBlood, 8, 3);
}

// Picks out a creature that attacks before the hero's next move.
void draw_attacker_tile(Rect box) {
  const ui::Kept kept("attacker", stamp_of(box));
  if (kept.is_shown()) return;
  draw::fill(box, kDanger.faded(0.55F), 7);
  draw::outline(box, mix(kBlood, kRose, 0.25F), 7, 2);
}

// Chevrons that creep down a lane, from this column to the wall.
void draw_track(const Board& board, int lane, int column, Color color) {
  const Vec from = board.tile(Tile{lane, column}).centre();
  const Vec to = board.tile(Spot{to_float(lane), -0.35F}).centre();
  const Vec back = board.outward() * (board.text_size * 0.55F);
  const Vec wing{back.y, back.x};
  const int count = column * (board.upright ? 1 : 2) + 1;
  const float creep = std::fmod(ui::ambient_time() * 0.9F, 1.F);
  for (int i = 0; i < count; ++i) {
    const float t = (to_float(i) + creep) / to_float(count);
    const Vec tip = mix(from, to, t);
    const float shown = lesser(1, (1 - t) * to_float(count) * 2);
    const auto chevron = [&](float thickness, Color paint) {
      draw::line(tip, tip + back + wing, thickness, paint.faded(shown));
      draw::line(tip, tip + back - wing, thickness, paint.faded(shown));
    };
    chevron(board.text_size * 0.3F + 3, kInk);
    chevron(board.text_size * 0.3F, color);
  }
}

// Joins a shooter to the track of a lane that is not its own.
void draw_feeder(const Board& board, Tile shooter, int lane, Color color) {
  constexpr int kDots = 9;
  const Vec from = board.tile(shooter).centre();
  const Vec to = board.tile(Tile{lane, shooter.column - 1}).centre();
  for (int i = 2; i <= kDots; ++i) {
    const Vec at = mix(from, to, to_float(i) / kDots);
    draw::circle(at, board.text_size * 0.17F + 1.5F, kInk);
    draw::circle(at, board.text_size * 0.17F, color);
  }
}

// The path of a shot that ends at a shield.
void draw_path_to_shield(const Board& board, Tile shooter, Tile shield) {
  const Vec from = board.tile(shooter).centre();
  const Vec to = board.tile(shield).centre();
  const Vec span = to - from;
  const float length = std::hypot(span.x, span.y);
  const Vec margin = span * (lesser(board.figure * 0.3F, length * 0.25F) / length);
  draw_arrow(from + margin, to - margin, board.text_size * 0.34F, kSky);
}

// The shots that are soonest to land on one lane.
void draw_shots_on(int lane, const Board& board, const Battle& battle, const Dangers& dangers,
                   const RoundPreview* preview) {
  const bool imminent = dangers.lane(lane).now > 0;
  const Color color = imminent ? mix(kBlood, kRose, 0.25F) : kGold;
  int farthest = kWallColumn;
  for (const Threat& threat : dangers.threats) {
    const Creature* shooter = battle.creature_with(threat.first.serial);
    if (shooter == nullptr || shooter->tile.column == kWallColumn || is_foiled(threat, preview) ||
        shield_against(threat, battle, preview) != nullptr || !covers(threat.first.lanes, lane) ||
        threat.is_imminent() != imminent) {
      continue;
    }
    farthest = std::max(farthest, shooter->tile.column);
    if (shooter->tile.lane != lane) draw_feeder(board, shooter->tile, lane, color);
  }
  if (farthest != kWallColumn) draw_track(board, lane, farthest, color);
}

// Three cells, laid as the lanes are, and filled for those that the attack covers.
void draw_lane_cells(const Board& board, Vec centre, Lanes lanes) {
  const float cell = board.text_size * 0.42F;
  const Rect box = board.upright ? Rect::around(centre, cell * 4.2F + 3, cell + 3)
                                 : Rect::around(centre, cell * 1.4F + 3, cell * 3.4F + 3);
  draw::fill(box, kInk, 3);
  for (int lane = 0; lane < kLanes; ++lane) {
    const Rect inside = box.inset(1.5F);
    draw::fill(board.upright ? inside.column(lane, kLanes, 1.5F) : inside.row(lane, kLanes, 1.5F),
               covers(lanes, lane) ? kCream : kDusk, 1.5F);
  }
}

// Returns the width of its number.
float draw_strike_sign(Vec centre, float size, int damage, float opacity = 1) {
  const ui::Swaying swell([centre, opacity] {
    const float pulse = 1 + 0.04F * ease::wave(ui::ambient_time(), 1.1F);
    return draw::Transform{.pivot = centre, .scale = {pulse, pulse}, .opacity = opacity};
  });
  const float radius = size * (damage > 99 ? 1.3F : 1.1F);
  draw_spikes(centre, radius, kDanger);
  const std::string number = number_text(damage);
  const TextStyle style{
      .size = size, .align = Align::Centre, .bold = true, .outlined = damage > 999};
  const float width = greater(radius * 1.6F, draw::least_width(number, style));
  return draw::text(Rect::around(centre, width, size * 1.5F), number, style).w;
}

// Clear of the attacker's face.
Vec intent_place(const Board& board, Spot spot) {
  const float size = board.text_size;
  const Rect tile = board.tile(spot);
  if (board.upright) return tile.centre() - Vec{board.figure * 0.36F + size, 5};
  return {tile.x + (board.is_small() ? size * 0.8F : size * 1.1F + 13), tile.y + size * 1.1F};
}

void draw_intent_sign(const Board& board, const Threat& threat, Vec centre, float opacity) {
  const Mark& mark = threat.first;
  const std::array<int, 4> told{mark.damage, mark.lanes, threat.count, threat.is_imminent()};
  const ui::Kept kept("intent", stamp_of(centre, told, opacity));
  if (kept.is_shown()) return;
  const float size = board.text_size;
  float reach = size * 1.1F;
  float width = threat.is_imminent() ? draw_strike_sign(centre, size, mark.damage, opacity) : 0;
  const draw::Group fade({.opacity = opacity});
  if (!threat.is_imminent()) {
    Chip later{kHourglass, number_text(mark.damage), kGold, kInk, size, size * 3};
    // On a small field it is dark, to leave the eye to what lands first.
    if (board.is_small()) std::swap(later.fill, later.color);
    const Rect box = draw_chip(centre, later);
    width = box.w - 4;
    reach = (board.upright ? box.h : box.w) / 2 - 2;
  }
  const bool is_narrow = board.is_small() && !board.upright;
  const Vec aside = is_narrow ? Vec{-3, size * 1.9F} : board.outward() * -(reach + 7);
  draw_lane_cells(board, centre + aside, mark.lanes);
  if (threat.count > 1) {
    draw_chip(centre + Vec{width / 2 + 1, -size * 0.5F},
              {.words = times(threat.count), .fill = kCream, .color = kInk, .widest = 24},
              Align::Start);
  }
}

void draw_intent(const Board& board, const Threat& threat, Spot spot, bool live, bool foiled) {
  const float size = board.text_size;
  const Vec centre = intent_place(board, spot);
  const float opacity = foiled ? 0.55F : 1;
  draw_intent_sign(board, threat, centre, opacity);
  if (live && threat.is_imminent()) {
    draw::ring(centre, size * 1.35F, 3, kCream.faded(opacity),
               to_float(threat.first.ticks) / kRoundTicks);
  }
  if (foiled) draw_cross(centre, size * 0.7F, kLeaf);
}

void draw_lane_total(const Board& board, int lane, LaneDanger danger) {
  const ui::Kept kept("lane total", stamp_of(lane, danger));
  if (kept.is_shown()) return;
  const float size = board.text_size * 1.3F;
  if (danger.now > 0) {
    const float width = draw::text_width(number_text(danger.now), {.size = size, .bold = true});
    draw_strike_sign(board.warning(lane, width), size, danger.now);
  } else if (danger.shielded > 0 && danger.later == 0) {
    const Chip shield{"props/shield", {}, kSky, kInk, size};
    draw_chip(board.warning(lane, chip_width(shield)), shield);
  } else if (danger.later > 0) {
    const Chip later{kHourglass, number_text(danger.later), kGold, kInk, board.text_size};
    draw_chip(board.warning(lane, chip_width(later)), later);
  }
}

// What each shield will take, from all its shooters.
void draw_shield_damage(const Board& board, const Playback& playback, const Dangers& dangers) {
  for (const Creature& creature : playback.shown().battle.creatures) {
    int damage = 0;
    for (const Threat& threat : dangers.threats) {
      if (threat.first.shield == creature.serial) damage += threat.first.shield_damage;
    }
    if (damage == 0) continue;
    const Spot spot = act_of(creature, playback).spot;
    const ui::Kept kept("shield", stamp_of(spot, damage, creature.health));
    if (kept.is_shown()) continue;
    const Fate fate{.damage = damage, .struck = true, .killed = damage >= creature.health};
    draw_outcome_chip(board, spot, fate, kSky);
  }
}

}  // namespace

void draw_danger_zones(const Board& board, const Playback& playback, const Dangers& dangers,
                       const RoundPreview* preview) {
  const Battle& battle = playback.shown().battle;
  for (const Threat& threat : dangers.threats) {
    const Creature* attacker = battle.creature_with(threat.first.serial);
    if (attacker == nullptr || !threat.is_imminent() || is_foiled(threat, preview)) continue;
    draw_attacker_tile(board.tile(attacker->tile).inset(3, board.upright ? 1 : 3));
  }
  for (int lane = 0; lane < kLanes; ++lane) {
    if (dangers.lane(lane).now > 0) draw_hatching(board.post(lane).inset(3));
    draw_shots_on(lane, board, battle, dangers, preview);
  }
  for (const Threat& threat : dangers.threats) {
    const Creature* shooter = battle.creature_with(threat.first.serial);
    const Creature* shield = shield_against(threat, battle, preview);
    if (shooter != nullptr && shield != nullptr)
      draw_path_to_shield(board, shooter->tile, shield->tile);
  }
}

void draw_warnings(const Board& board, const Playback& playback, const Dangers& dangers,
                   const RoundPreview* preview) {
  const Siege& siege = playback.shown();
  for (const Threat& threat : dangers.threats) {
    const Creature* creature = siege.battle.creature_with(threat.first.serial);
    if (creature == nullptr) continue;
    draw_intent(board, threat, act_of(*creature, playback).spot, siege.setup.tempo == Tempo::Live,
                is_foiled(threat, preview));
  }
  // A preview writes all that a shield takes.
  if (preview == nullptr) draw_shield_damage(board, playback, dangers);
  for (int lane = 0; lane < kLanes; ++lane) {
    // There the preview gives the exact figure.
    if (preview == nullptr || preview->move.lane != lane) {
      draw_lane_total(board, lane, dangers.lane(lane));
    }
  }
}

}  // namespace molehold::field
