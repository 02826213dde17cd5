#include "core/siege/spawn.hpp"
#include "puzzles/position_check.hpp"
#include "screens/editor/position_form.hpp"
#include "text/field.hpp"
#include "text/names.hpp"

namespace molehold {
namespace {

void place_creature(Position& position, Tile tile, EnemyId kind) {
  const auto there = std::ranges::find(position.creatures, tile, &PlacedCreature::tile);
  if (there != position.creatures.end()) {
    remove_creature(position, static_cast<int>(there - position.creatures.begin()));
  }
  if (!kind) return;
  const Creature usual =
      build_creature(kind, position.wave, position.difficulty, catalog_of(position));
  position.creatures.push_back(
      {.kind = kind, .tile = tile, .health = usual.health, .damage = usual.weapon_damage});
}

void set_target(Position& position, PlacedCreature& placed, bool is_target) {
  placed.target = is_target;
  if (!is_target || has_targets(position.goal)) return;
  position.goal =
      catalog_of(position)[placed.kind].side == Side::Friend ? Goal::Protect : Goal::Kill;
}

void add_attack_rows(PositionForm& form, PlacedCreature& placed, const Creature& staged) {
  form.add({FormRow::Kind::Heading, "", tr("Its attack marks")});
  for (int lane = 0; lane < kLanes; ++lane) {
    const auto flip = [&placed, aim = staged.aim, lane](int /*is_on*/) {
      placed.stage.reset();
      std::vector<int>& lanes = placed.aim.emplace();
      for (int each = 0; each < kLanes; ++each) {
        if (covers(aim, each) != (each == lane)) lanes.push_back(each);
      }
    };
    form.add({.kind = FormRow::Kind::Switch,
              .id = "aim-" + std::to_string(lane),
              .label = tr("Lane {lane}", {{"lane", lane + 1}}),
              .value = covers(staged.aim, lane) ? 1 : 0,
              .beside = lane > 0},
             flip);
  }
  form.number("damage", tr("Damage"), staged.weapon_damage, 0, kLargestPositionNumber,
              [&placed](int value) { placed.damage = value; });
  if (staged.aim == kNoLanes) return;
  form.number("due", tr("In round"), (placed.due + kRoundTicks - 1) / kRoundTicks, 1,
              kMostPuzzleRounds + 1, [&placed](int value) { placed.due = rounds(value); });
}

void add_status_rows(PositionForm& form, PlacedCreature& placed) {
  form.add({FormRow::Kind::Heading, "", tr("Statuses")});
  for (const Status status : all_values<Status>()) {
    if (!exists_in(form.catalog.rules, status)) continue;
    // A daze or a stun is over in a round, and the rest last the puzzle out.
    const int length = status == Status::Dazed || status == Status::Stunned ? 1 : kMostPuzzleRounds;
    form.add(
        {.kind = FormRow::Kind::Switch,
         .id = std::string(key_of(status)),
         .label = name_of(status),
         .value = placed.statuses[status] > 0 ? 1 : 0,
         .beside = status != Status{}},
        [&placed, status, length](int is_on) { placed.statuses[status] = is_on * rounds(length); });
  }
}

void add_creature_rows(PositionForm& form, PlacedCreature& placed, const Creature& staged) {
  Position& position = form.position;
  form.add({FormRow::Kind::Note, "", creature_text(staged, form.catalog)});
  form.number("health", tr("Health"), staged.health, 1, kLargestPositionNumber,
              [&placed](int value) {
                placed.health = value;
                if (placed.max_health < value) placed.max_health.reset();
              });
  form.add({FormRow::Kind::Switch, "target", tr("The goal's target"), placed.target ? 1 : 0},
           [&position, &placed](int is_on) { set_target(position, placed, is_on != 0); });
  if (form.catalog[placed.kind].reach != Reach::None) add_attack_rows(form, placed, staged);
  add_status_rows(form, placed);
}

}  // namespace

void add_tile_page(PositionForm& form, Tile tile) {
  Position& position = form.position;
  const Patch* patch = form.staged.battle.patch_on(tile);
  form.record("ground", tr("Ground"), patch != nullptr ? patch->kind : GroundId{}, kAnyRecord,
              [&position, tile](GroundId kind) {
                std::erase_if(position.ground, [&](auto& each) { return each.tile == tile; });
                if (kind) position.ground.push_back({kind, tile, {}});
              });

  const auto placed = std::ranges::find(position.creatures, tile, &PlacedCreature::tile);
  const bool is_taken = placed != position.creatures.end();
  form.record("creature", tr("Creature"), is_taken ? placed->kind : EnemyId{}, kAnyRecord,
              [&position, tile](EnemyId kind) { place_creature(position, tile, kind); });
  const Creature* staged = form.staged.battle.creature_on(tile);
  if (is_taken && staged != nullptr) return add_creature_rows(form, *placed, *staged);
  form.add({FormRow::Kind::Note, "",
            tr("Pick a tile on the field, and then what is on it. Drag a creature to move it.")});
}

}  // namespace molehold
