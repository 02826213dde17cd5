#include "app/field/round_preview.hpp"

#include <utility>

#include "core/siege/attack_lanes.hpp"
#include "text/chain.hpp"
#include "text/preview.hpp"

namespace molehold::field {
namespace {

void count_mark(Dangers& dangers, const Mark& mark) {
  for (Threat& threat : dangers.threats) {
    if (threat.first.serial != mark.serial) continue;
    ++threat.count;
    return;
  }
  dangers.threats.push_back({mark});
}

Fate& fate_in(std::vector<Fate>& fates, int serial) {
  for (Fate& fate : fates) {
    if (fate.serial == serial) return fate;
  }
  return fates.emplace_back(Fate{.serial = serial});
}

void note_on_creature(Fate& fate, const Event& event) {
  switch (event.kind) {
    case EventKind::Struck:
      fate.struck = true;
      add_to(fate.damage, event.amount);
      fate.critical = fate.critical || event.critical;
      fate.glancing = fate.glancing || event.glancing;
      break;
    case EventKind::Blocked: fate.blocked = true; break;
    case EventKind::Died: fate.killed = true; break;
    case EventKind::Attacked: fate.attacks = true; break;
    case EventKind::Shielded: fate.shoots_shield = true; break;
    case EventKind::Healed: fate.healed += event.amount; break;
    case EventKind::Warded: fate.warded = event.amount; break;
    case EventKind::Afflicted: fate.afflictions[event.status] = true; break;
    case EventKind::Hid: fate.hides = true; break;
    case EventKind::Left: fate.leaves = true; break;
    case EventKind::Shoved:
      fate.slides = true;
      // After a push, only a rule that takes it further moves the arrow.
      if (!fate.pushed || (event.cause && event.tile == fate.pushed_to)) fate.pushed_to = event.to;
      break;
    case EventKind::Pushed:
      fate.pushed = true;
      fate.pushed_to = event.to;
      break;
    default: break;
  }
}

bool is_setback(const Event& event, const Catalog& catalog) {
  switch (event.kind) {
    case EventKind::LaneBarred:
    case EventKind::Enraged: return true;
    case EventKind::Struck:
    case EventKind::Died: return catalog[event.enemy].side == Side::Friend;
    default: return is_loss(event);
  }
}

void add_setback(Events& setbacks, const Event& event) {
  for (Event& known : setbacks) {
    const bool is_same = known.enemy == event.enemy && event.kind == EventKind::Died;
    if (is_same && known.kind == EventKind::Struck) {
      known = event;
      return;
    }
    if (known.kind != event.kind) continue;
    known.amount += event.amount;
    return;
  }
  setbacks.push_back(event);
}

void note_on_hero(Outcome& preview, const Event& event) {
  switch (event.kind) {
    case EventKind::HeroHurt:
    case EventKind::HealthSpent: preview.health_lost += event.amount; break;
    case EventKind::WardSpent: preview.ward_lost += event.amount; break;
    case EventKind::HeroDodged: preview.dodges = true; break;
    case EventKind::HeroParried: preview.parries = true; break;
    default: break;
  }
}

}  // namespace

Dangers sum_up(const Marks& marks) {
  Dangers dangers;
  for (const Mark& mark : marks) {
    count_mark(dangers, mark);
    for (int lane = 0; lane < kLanes; ++lane) {
      if (!covers(mark.lanes, lane)) continue;
      LaneDanger& danger = dangers.lanes[static_cast<std::size_t>(lane)];
      (mark.moves_away() <= 1 ? danger.now : danger.later) += mark.damage;
    }
  }
  return dangers;
}

Fate Outcome::fate_of(int serial) const {
  for (const Fate& fate : fates) {
    if (fate.serial == serial) return fate;
  }
  return {};
}

Outcome outcome_of(const Preview& preview, const Catalog& catalog) {
  Outcome outcome{.fired = pieces_fired(preview.events, preview.after.hero, catalog),
                  .is_fatal = preview.after.has_fallen()};
  for (std::size_t i = 0; i < preview.events.size(); ++i) {
    const Event& event = preview.events[i];
    if (is_cut_short(preview.events, i)) fate_in(outcome.fates, event.serial).cut_short = true;
    note_on_hero(outcome, event);
    if (event.serial != 0) note_on_creature(fate_in(outcome.fates, event.serial), event);
    if (is_setback(event, catalog)) add_setback(outcome.setbacks, event);
    if (event.kind == EventKind::Summoned) outcome.summons.push_back(event);
    if (event.kind != EventKind::GroundLaid) continue;
    for (const Patch& patch : preview.after.battle.patches) {
      if (patch.tile == event.tile) outcome.new_ground.push_back(patch);
    }
  }
  return outcome;
}

RoundPreview look_ahead(const Siege& siege, Move move, const Catalog& catalog) {
  Preview result = preview_move(siege, move, catalog);
  const Lanes lanes =
      move.kind == MoveKind::Attack ? lanes_attacked(result.after, catalog) : only_lane(move.lane);
  return {outcome_of(result, catalog), move, lanes, std::move(result)};
}

}  // namespace molehold::field
