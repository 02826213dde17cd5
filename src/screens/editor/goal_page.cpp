#include "core/base/hash.hpp"
#include "core/siege/route.hpp"
#include "screens/editor/position_form.hpp"

namespace molehold {
namespace {

// By Goal.
constexpr std::array kGoalNames{msg("Take no damage"), msg("Survive"), msg("Kill the targets"),
                                msg("Clear the field"), msg("Protect the targets")};

void set_goal(Position& position, Goal goal) {
  position.goal = goal;
  for (PlacedCreature& each : position.creatures) each.target = each.target && has_targets(goal);
}

// Another of the ways in which the region lays its sites, if it has one.
void lay_sites(Position& position, const Region& region, const Terrain& before) {
  constexpr int kTries = 20;
  Random random{before.empty() ? 0 : hash_fields(before[0])};
  for (int i = 0; i < kTries; ++i) {
    Terrain& sites = position.sites.emplace(region.rule.lay(random, region.values()));
    for (Site& site : sites) site.due_round += site.due_round > 0 ? position.round - 1 : 0;
    if (!std::ranges::equal(sites, before)) return;
  }
}

void add_region_rows(PositionForm& form, const Region& region) {
  Position& position = form.position;
  const auto move_to = [&position](RegionId chosen) {
    position.region = chosen;
    position.sites.reset();
    const Region& next = catalog_of(position)[chosen];
    if (next.rule.lay != nullptr) lay_sites(position, next, {});
  };
  form.record("region", tr("Region"), form.catalog.regions.id_of(region), kAnyRecord, move_to,
              false);
  form.add({FormRow::Kind::Note, "", text_of(region)});
  if (region.rule.lay == nullptr) return;
  form.add({FormRow::Kind::Button, "sites", tr("Lay it out another way")},
           [&position, &region, now = form.staged.battle.terrain](int /*pressed*/) {
             lay_sites(position, region, now);
           });
}

void set_mound(Position& position, int lane, EnemyId kind) {
  const auto stated = std::ranges::find(position.lanes, lane, &PlacedLane::lane);
  if (stated == position.lanes.end()) return position.lanes.push_back({lane, kind});
  stated->mound = kind;
}

}  // namespace

void add_goal_page(PositionForm& form) {
  Position& position = form.position;
  FormRow goals{FormRow::Kind::Choice, "goal", tr("Goal"), static_cast<int>(position.goal)};
  for (const Message name : kGoalNames) goals.options.push_back(tr(name));
  form.add(goals, [&position](int goal) { set_goal(position, static_cast<Goal>(goal)); });
  form.number("rounds", tr("Rounds"), position.rounds, 1, kMostPuzzleRounds,
              [&position](int count) { position.rounds = count; });
  if (const Region* region = region_of(form.staged, form.catalog)) add_region_rows(form, *region);

  form.add({FormRow::Kind::Heading, "", tr("Arriving after round 1")});
  for (int lane = 0; lane < kLanes; ++lane) {
    form.record("mound-" + std::to_string(lane), tr("Lane {lane}", {{"lane", lane + 1}}),
                form.staged.battle.lane(lane).mound, kAnyRecord,
                [&position, lane](EnemyId kind) { set_mound(position, lane, kind); });
  }
}

}  // namespace molehold
