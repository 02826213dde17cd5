// The part of the history that reads events.

#include <algorithm>
#include <bit>
#include <utility>

#include "app/history/run_history.hpp"
#include "core/base/percent.hpp"

namespace molehold {
namespace {

constexpr int kMiddleLane = 1;

void raise(int& most, int value) { most = std::max(most, value); }

void add(WaveRecord& record, Count count, int amount = 1) {
  add_to(record.counts[count], amount);
  add_to(record.round[count], amount);
  raise(record.best_round[count], record.round[count]);
}

void note_move(WaveRecord& record, const Event& move) {
  record.round = {};
  record.round_kill_lanes = kNoLanes;
  add(record, Count::Moves);
  if (move.to.lane != move.tile.lane) add(record, Count::LaneChanges);
  if (move.to.lane == kMiddleLane) add(record, Count::MiddleLaneMoves);
  if (move.source == Source::Skill) add(record, Count::Skills);
  if (move.source == Source::Potion) add(record, Count::Potions);
}

void note_kill(WaveRecord& record, const Event& hit, const Enemy& victim) {
  add(record, Count::Kills);
  if (hit.tile.column == kWallColumn) add(record, Count::KillsAtWall);
  if (hit.tile.column == kEntryColumn) add(record, Count::KillsAtEntry);
  if (hit.source == Source::Effect) add(record, Count::KillsByEffect);
  if (hit.source == Source::Enemy) add(record, Count::KillsByOwnSide);
  if (record.region != nullptr && hit.cause == RecordRef(record.region->rule)) {
    add(record, Count::KillsByRegion);
  }
  if (victim.is_boss()) record.boss = victim.key;
  if (hit.source == Source::Potion && victim.is_boss()) add(record, Count::BossKillsByPotion);
  record.round_kill_lanes |= only_lane(hit.tile.lane);
  raise(record.most_kill_lanes, std::popcount(record.round_kill_lanes));
}

void note_hit(WaveRecord& record, const Event& hit, const Enemy& victim) {
  if (victim.side != Side::Enemy) return;
  add(record, Count::Dealt, hit.amount);
  credit(record.dealers, {hit.cause, hit.amount});
  raise(record.hardest_hit, hit.amount);
  if (hit.extra == 0) note_kill(record, hit, victim);
}

void note_wound(WaveRecord& record, const Event& blow, const Catalog& catalog) {
  add(record, Count::Taken, blow.amount);
  credit(record.attackers, {blow.enemy ? RecordRef(catalog[blow.enemy]) : blow.cause, blow.amount});
  record.lowest_health = std::clamp(blow.extra, 0, record.lowest_health);
}

void note_event(WaveRecord& record, const Event& event, const Catalog& catalog) {
  switch (event.kind) {
    case EventKind::HeroMoved: note_move(record, event); break;
    case EventKind::Struck: note_hit(record, event, catalog[event.enemy]); break;
    case EventKind::HeroHurt: note_wound(record, event, catalog); break;
    case EventKind::Whiffed: add(record, Count::Whiffs); break;
    case EventKind::HeroDodged: add(record, Count::Dodges); break;
    case EventKind::HeroParried: add(record, Count::Parries); break;
    case EventKind::Pushed: add(record, Count::Pushes); break;
    case EventKind::Enraged: add(record, Count::Enragings); break;
    case EventKind::Rewound: add(record, Count::Rewinds); break;
    case EventKind::Scored: raise(record.best_combo, event.extra); break;
    case EventKind::WaveCleared: record.cleared = true; break;
    case EventKind::RaidEnded: record.raid_gold = event.amount; break;
    case EventKind::GiftReceived:
      if (event.subject) record.gifts.push_back(event.subject);
      record.gift_gold += event.amount;
      break;
    case EventKind::Stepped:
    case EventKind::Shoved:
      if (event.to.column == kWallColumn && catalog[event.enemy].side == Side::Enemy) {
        add(record, Count::StepsToWall);
      }
      break;
    default: break;
  }
}

}  // namespace

void credit(Shares& shares, Share share) {
  if (share.amount <= 0) return;
  std::size_t place = 0;
  while (place < shares.size() && shares[place].who != share.who) ++place;
  if (place == shares.size()) shares.push_back({share.who});
  add_to(shares[place].amount, share.amount);
  for (; place > 0 && shares[place].amount > shares[place - 1].amount; --place) {
    std::swap(shares[place], shares[place - 1]);
  }
}

void note_events(WaveRecord& record, std::span<const Event> events, const Catalog& catalog) {
  for (const Event& event : events) note_event(record, event, catalog);
}

}  // namespace molehold
