#include "puzzles/position_check.hpp"

#include <algorithm>

#include "core/run/phases.hpp"
#include "core/siege/mallet.hpp"
#include "i18n/tr.hpp"
#include "save/formats/game_check.hpp"
#include "save/json/archive.hpp"

namespace molehold {
namespace {

constexpr int kLatestRound = 9999;
constexpr int kMostSmallNumber = 9999;  // the rules multiply these in plain ints
constexpr int kLatestPhase = 9;

// Keeps the first fault that it finds, with the path of its field.
class Inspection {
 public:
  explicit Inspection(const Position& position)
      : position_(position), catalog_(catalog_of(position)) {}

  std::string fault() && {
    check_setting();
    check_hero(position_.hero);
    check_list("creatures", position_.creatures, kTiles, &Inspection::check_creature);
    check_list("ground", position_.ground, kTiles, &Inspection::check_ground);
    check_list("lanes", position_.lanes, kLanes, &Inspection::check_lane);
    if (position_.sites) check_list("sites", *position_.sites, kTiles, &Inspection::check_site);
    if (fault_.empty()) check_goal();
    return std::move(fault_);
  }

 private:
  void fail(std::string cause) {
    if (fault_.empty()) fault_ = std::move(cause);
  }
  void require(bool holds, std::string_view name, Message problem) {
    if (!holds) fail(fault_at(path_ + std::string(name), problem));
  }
  void bound(std::string_view name, std::optional<int> value, int least,
             int most = kLargestPositionNumber) {
    if (value && (*value < least || *value > most)) {
      fail(should_be_within(path_ + std::string(name), least, most));
    }
  }
  void given(bool holds, std::string_view name) { require(holds, name, msg("{field} is missing")); }

  template <class List>
  void check_list(const std::string& name, const List& list, std::size_t most,
                  void (Inspection::*check)(const typename List::value_type&)) {
    if (static_cast<std::size_t>(list.size()) > most) return fail(should_hold_at_most(name, most));
    taken_ = 0;
    int place = 0;
    for (const auto& item : list) {
      path_ = name + "[" + std::to_string(place++) + "].";
      (this->*check)(item);
    }
  }

  void take_tile(Tile tile) {
    bound("lane", tile.lane, 0, kLanes - 1);
    bound("column", tile.column, 0, kColumns - 1);
    if (!tile.on_field()) return;
    const unsigned bit = 1U << static_cast<unsigned>(tile.index());
    require((taken_ & bit) == 0, "lane", msg("{field} names a place that is already taken"));
    taken_ |= bit;
  }

  void check_setting() {
    bound("rounds", position_.rounds, 1, kMostPuzzleRounds);
    bound("wave", position_.wave, 1, kLastEndlessWave);
    bound("round", position_.round, 1, kLatestRound);
    bound("pattern", position_.pattern, 0, std::max(0, catalog_.tuning.waves.boss_patterns - 1));
    bound("enraged_in", position_.enraged_in, -kLargestPositionNumber);
    given(!position_.fallen.contains({}), "fallen");
  }

  void check_hero(const PlacedHero& hero) {
    path_ = "hero.";
    given(static_cast<bool>(hero.hero_class), "class");
    bound("lane", hero.lane, 0, kLanes - 1);
    bound("level", hero.level, 1, kLevelCap);
    bound("max_health", hero.max_health, 1);
    bound("health", hero.health, 0, hero.max_health.value_or(kLargestPositionNumber));
    bound("damage", hero.damage, 1, kMostHeroDamage);
    bound("ward", hero.ward, 0);
    bound("magic", hero.magic, 0, kMostSmallNumber);
    bound("energy", hero.energy, 0, kFullEnergy);
    bound("experience", hero.experience, 0, 0);
    bound("stayed", hero.stayed, 0, kMostSmallNumber);
    bound("knocks", hero.knocks, 0, has_mallet(catalog_) ? kMostPositionKnocks : 0);
    if (!fault_.empty()) return;
    const std::string_view part = fault_in(static_cast<const Hero&>(hero), catalog_);
    if (part == "pack") {
      fail(tr("the hero has an item in a slot that is not for it, or a rank out of range"));
    } else if (!part.empty()) {
      fail(tr("the hero has a subclass or ability of another class, or a number out of range"));
    }
  }

  void check_creature(const PlacedCreature& creature) {
    given(static_cast<bool>(creature.kind), "kind");
    take_tile(creature.tile);
    bound("max_health", creature.max_health, 1);
    bound("health", creature.health, 1, creature.max_health.value_or(kLargestPositionNumber));
    bound("damage", creature.damage, 0);
    bound("ward", creature.ward, 0);
    bound("due", creature.due, 1);
    for (const int ticks : creature.statuses.values) bound("statuses", ticks, 0);
    if (creature.aim) {
      for (const int lane : *creature.aim) bound("aim", lane, 0, kLanes - 1);
    }
    bound("magic", creature.magic, 0, kMostSmallNumber);
    bound("charge_percent", creature.charge_percent, 0, kMostSmallNumber);
    bound("cooldown", creature.cooldown, 0, kMostSmallNumber);
    bound("windup", creature.windup, 0, kMostSmallNumber);
    bound("phase", creature.phase, 0, kLatestPhase);
    bound("counter", creature.counter, -kLargestPositionNumber);
  }

  void check_ground(const PlacedGround& ground) {
    given(static_cast<bool>(ground.kind), "kind");
    take_tile(ground.tile);
    bound("lasts", ground.lasts, 1);
  }

  void check_lane(const PlacedLane& lane) {
    take_tile({lane.lane, 0});
    bound("smoked", lane.smoked, 0);
    bound("barred", lane.barred, 0);
  }

  void check_site(const Site& site) {
    require(site.from.on_field(), "from", msg("{field} is off the field"));
    require(site.to.on_field(), "to", msg("{field} is off the field"));
    bound("due_round", site.due_round, 0, 2 * kLatestRound);
  }

  void check_goal() {
    const auto is_enemy = [&](EnemyId kind) { return kind && catalog_[kind].side == Side::Enemy; };
    if (std::ranges::none_of(position_.creatures, is_enemy, &PlacedCreature::kind) &&
        std::ranges::none_of(position_.lanes, is_enemy, &PlacedLane::mound)) {
      fail(tr("it has no enemy"));
    }
    const bool any_target = std::ranges::any_of(position_.creatures, &PlacedCreature::target);
    if (has_targets(position_.goal) && !any_target) {
      fail(tr("its goal needs a target, and no creature is one"));
    } else if (!has_targets(position_.goal) && any_target) {
      fail(tr("a creature is a target, and its goal has no use for one"));
    }
  }

  const Position& position_;
  const Catalog& catalog_;
  std::string path_;
  unsigned taken_ = 0;  // a bit for each tile
  std::string fault_;
};

}  // namespace

std::string fault_in(const Position& position) { return Inspection(position).fault(); }

}  // namespace molehold
