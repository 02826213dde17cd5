#include "core/siege/ground.hpp"

#include <algorithm>

#include "core/siege/field.hpp"

namespace molehold {
namespace {

void clear_ground(Battle& battle, Tile tile) {
  battle.patches.erase_if([&](const Patch& patch) { return patch.tile == tile; });
}

void affect(Fight& fight, Creature& creature, Enemy::Deed Ground::* deed) {
  const Patch* patch = fight.battle.patch_on(creature.tile);
  if (patch == nullptr || creature.gone || creature.hidden || !is_enemy(fight, creature)) return;
  const Ground& ground = fight.catalog[patch->kind];
  if (ground.*deed == nullptr) return;
  if (ground.single_use) clear_ground(fight.battle, creature.tile);
  const CauseScope scope(fight, {.record = RecordRef(ground)});
  (ground.*deed)(fight, creature, ground.values());
}

void extend(const Fight& fight, int& until, int ticks) {
  until = std::max(until, saturate(std::int64_t{fight.battle.tick} + ticks));
}

}  // namespace

void lay_ground(Fight& fight, std::string_view key, Tile tile, int ticks) {
  const GroundId kind = fight.catalog.grounds.find(key);
  if (!kind || !tile.on_field()) return;
  clear_ground(fight.battle, tile);
  fight.battle.patches.push_back({kind, tile, saturate(std::int64_t{fight.battle.tick} + ticks)});
  emit(fight,
       {.kind = EventKind::GroundLaid, .tile = tile, .subject = RecordRef(fight.catalog[kind])});
}

void keep_ground(Fight& fight, std::string_view key, Tile tile, int ticks) {
  if (fight.battle.patch_on(tile) == nullptr) return lay_ground(fight, key, tile, ticks);
  if (!has_ground(fight, tile, key)) return;
  for (Patch& patch : fight.battle.patches) {
    if (patch.tile == tile) extend(fight, patch.until, ticks);
  }
}

bool has_ground(const Fight& fight, Tile tile, std::string_view key) {
  const Patch* patch = fight.battle.patch_on(tile);
  return patch != nullptr && fight.catalog.key(patch->kind) == key;
}

void tread(Fight& fight, Creature& creature) {
  if (!fight.battle.patches.empty()) affect(fight, creature, &Ground::on_enter);
}

void work_ground(Fight& fight) {
  Battle& battle = fight.battle;
  battle.patches.erase_if([&](const Patch& patch) { return !battle.lasts(patch.until); });
  const auto is_stood_on = [&](const Patch& patch) { return fight.grid.at(patch.tile) != nullptr; };
  if (std::none_of(battle.patches.begin(), battle.patches.end(), is_stood_on)) return;
  for (Creature* creature : all_creatures(fight)) affect(fight, *creature, &Ground::on_round_end);
}

void smoke_lane(Fight& fight, int lane, int ticks) {
  if (!is_lane(lane)) return;
  extend(fight, fight.battle.lane(lane).smoked_until, ticks);
  emit(fight, {.kind = EventKind::LaneSmoked, .lanes = only_lane(lane), .amount = ticks});
}

void bar_lane(Fight& fight, int lane, int ticks) {
  if (!is_lane(lane)) return;
  extend(fight, fight.battle.lane(lane).barred_until, ticks);
  emit(fight, {.kind = EventKind::LaneBarred, .lanes = only_lane(lane), .amount = ticks});
}

}  // namespace molehold
