#include "game/screens/siege/picture/marks.hpp"

#include <cmath>

#include "game/draw/ease.hpp"
#include "game/screens/siege/picture/acting.hpp"
#include "game/screens/siege/picture/chips.hpp"
#include "game/ui/widgets.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr std::string_view kHourglass = "icons/sands-of-time";

// The previewed move kills it or cancels its attack.
bool is_foiled(const Threat& threat, const Outlook* outlook) {
  if (outlook == nullptr || outlook->is_fatal()) return false;
  const Fate fate = outlook->fate_of(threat.first.serial);
  return !fate.attacks && (fate.killed || threat.is_imminent());
}

void draw_hatching(Rect box) {
  constexpr float kPitch = 22;
  draw::fill(box, kBlood.faded(0.3F), 8);
  {
    const draw::Clip clip(box.inset(2));
    for (int i = 0; to_float(i) * kPitch < box.w + box.h; ++i) {
      const Vec top{box.x + to_float(i) * kPitch, box.y};
      draw::line(top, top + Vec{-box.h, box.h}, 7, kBlood.faded(0.4F));
    }
  }
  draw::outline(box, kBlood, 8, 3);
}

// Dots that creep along an arc towards the wall.
void draw_path(const Board& board, Vec from, Vec to, Color color) {
  const float length = std::hypot(to.x - from.x, to.y - from.y);
  const int dots = static_cast<int>(length / (board.text_size * 1.25F)) + 1;
  const Vec bow = board.upright ? Vec{length * 0.07F, 0} : Vec{0, -length * 0.07F};
  const float creep = std::fmod(ui::ambient_time() * 1.5F, 1.F);
  const float radius = board.text_size * 0.2F;
  for (int i = 0; i < dots; ++i) {
    const float t = (to_float(i) + creep) / to_float(dots);
    const Vec at = mix(from, to, t) + bow * ease::arc(t);
    draw::circle(at, radius + 1.5F, kInk.faded(0.7F * color.a));
    draw::circle(at, radius, color);
  }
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

void draw_strike_sign(Vec centre, float size, int damage) {
  const float pulse = 1 + 0.04F * ease::wave(ui::ambient_time(), 1.1F);
  const draw::Group swell({.pivot = centre, .scale = {pulse, pulse}});
  draw_spikes(centre, size * (damage > 99 ? 1.3F : 1.1F), kDanger);
  draw::text_at(centre, std::to_string(damage),
                {.size = size, .align = Align::Centre, .bold = true});
}

void draw_intent(const Board& board, const Threat& threat, Spot spot, bool live, bool foiled) {
  const float size = board.text_size;
  const Rect tile = board.tile(spot);
  const Vec centre = board.upright
                         ? Vec{tile.centre().x - board.figure * 0.36F - size, tile.centre().y - 5}
                         : Vec{tile.centre().x - board.figure * 0.3F, tile.y + size * 1.1F};
  const Mark& mark = threat.first;
  {
    const draw::Group fade({.opacity = foiled ? 0.55F : 1});
    float reach = size * 1.1F;
    if (threat.is_imminent()) {
      draw_strike_sign(centre, size, mark.damage);
    } else {
      const Chip later{kHourglass, std::to_string(mark.damage), kGold, kInk, size};
      const Rect box = draw_chip(centre, later);
      reach = (board.upright ? box.h : box.w) / 2 - 2;
    }
    draw_lane_cells(board, centre - board.outward() * (reach + 7), mark.lanes);
    if (threat.count > 1) {
      draw_chip(centre + Vec{size * 1.5F, -size * 0.5F},
                {.words = "×" + std::to_string(threat.count), .fill = kCream, .color = kInk});
    }
    if (live && threat.is_imminent()) {
      draw::ring(centre, size * 1.35F, 3, kCream, to_float(mark.ticks) / kRoundTicks);
    }
  }
  if (foiled) draw_cross(centre, size * 0.7F, kLeaf);
}

void draw_lane_total(const Board& board, int lane, LaneDanger danger) {
  const float size = board.text_size * 1.3F;
  const Vec centre = board.warning(lane);
  if (danger.now > 0) {
    draw_strike_sign(centre, size, danger.now);
  } else if (danger.later > 0) {
    draw_chip(centre, {kHourglass, std::to_string(danger.later), kGold, kInk, board.text_size});
  }
}

}  // namespace

void draw_danger_zones(const Board& board, const Playback& playback, const Dangers& dangers,
                       const Outlook* outlook) {
  for (int lane = 0; lane < kLanes; ++lane) {
    if (dangers.lane(lane).now > 0) draw_hatching(board.post(lane).inset(3));
  }
  for (const Threat& threat : dangers.threats) {
    const Creature* creature = playback.shown().battle.creature_with(threat.first.serial);
    if (creature == nullptr || creature->tile.column == kWallColumn) continue;
    const Color color = threat.is_imminent() ? mix(kBlood, kRose, 0.3F) : kGold.faded(0.45F);
    for (int lane = 0; lane < kLanes; ++lane) {
      if (!covers(threat.first.lanes, lane)) continue;
      draw_path(board, board.chest(act_of(*creature, playback).spot), board.warning(lane),
                color.faded(is_foiled(threat, outlook) ? 0.25F : 1));
    }
  }
}

void draw_warnings(const Board& board, const Playback& playback, const Dangers& dangers,
                   const Outlook* outlook) {
  const Siege& siege = playback.shown();
  for (const Threat& threat : dangers.threats) {
    const Creature* creature = siege.battle.creature_with(threat.first.serial);
    if (creature == nullptr) continue;
    draw_intent(board, threat, act_of(*creature, playback).spot, siege.setup.tempo == Tempo::Live,
                is_foiled(threat, outlook));
  }
  for (int lane = 0; lane < kLanes; ++lane) {
    // There the preview gives the exact figure.
    if (outlook == nullptr || outlook->move.lane != lane)
      draw_lane_total(board, lane, dangers.lane(lane));
  }
}

}  // namespace molehold::field
