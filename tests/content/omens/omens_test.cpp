#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "core/run/phases.hpp"
#include "support/trial.hpp"
#include "support/tuning.hpp"

namespace molehold {
namespace {

void clear_the_wave(Trial& trial) {
  trial.post({1, 3}, 1);
  trial.let_wave_end().attack(1);
}

void begin_second_wave(Trial& trial) {
  clear_the_wave(trial);
  trial.play({CommandKind::Choose, 0});
  trial.hero().relics.clear();  // so that only the omen is at work
  trial.play({CommandKind::NextWave, 0});
}

int nearest_column(Trial& trial) {
  int nearest = kEntryColumn;
  for (const Creature& creature : trial.battle().creatures) {
    if (!creature.summoned) nearest = std::min(nearest, creature.tile.column);
  }
  return nearest;
}

// Brings Skeletons up the top lane, one a round, and returns their serials.
std::vector<int> bring(Trial& trial, int count) {
  std::vector<int> serials;
  for (int i = 0; i < count; ++i) {
    serials.push_back(trial.battle().next_serial);
    trial.battle().lane(0).mound = trial.catalog.enemies.find("skeleton");
    trial.attack(1);
  }
  return serials;
}

TEST_CASE("A run holds the first so many omens") {
  const Catalog& catalog = standard_catalog();
  REQUIRE(catalog.omens.size() == kMostOmens);
  for (int count = 0; count <= kMostOmens; ++count) {
    CHECK(start_run({.omens = count}, catalog, nullptr).hero.omens.size() == count);
  }
}

TEST_CASE("Early Drums starts the enemy nearer", "[omen:early-drums]") {
  with_and_without("early-drums", [](Trial& trial, Values own) {
    Trial bare;
    begin_second_wave(bare);
    begin_second_wave(trial);
    CHECK(nearest_column(trial) == nearest_column(bare) - own[0]);
  });
}

TEST_CASE("Cold Hearth starts a wave with less Magic", "[omen:cold-hearth]") {
  with_and_without("cold-hearth", [](Trial& trial, Values own) {
    begin_second_wave(trial);
    CHECK(trial.hero().magic == 2 - own[0]);
  });
}

TEST_CASE("Bare Shelves thins the stall and the choice of relics", "[omen:bare-shelves]") {
  with_and_without("bare-shelves", [](Trial& trial, Values own) {
    trial.game.run.tunnel = Tunnel::Deep;
    clear_the_wave(trial);
    CHECK(trial.game.run.stall.size() == kBaseStats.goods - own[0]);
    CHECK(trial.game.run.relic_offer.size() == kBaseStats.relic_choices - own[1]);
  });
}

TEST_CASE("Red Moon brings the rage sooner", "[omen:red-moon]") {
  with_and_without("red-moon", [](Trial& trial, Values own) {
    trial.post({0, 5});
    trial.let_wave_end().attack(1);
    int waited = 0;
    for (; trial.count(EventKind::Enraged) == 0 && waited < 30; ++waited) trial.attack(1);
    CHECK(waited == kBaseStats.patience_rounds - own[0]);
  });
}

TEST_CASE("Ill Wind hurries some arrivals", "[omen:ill-wind]") {
  with_and_without("ill-wind", [](Trial& trial, Values own) {
    const std::vector<int> serials = bring(trial, trial.numbers("ill-wind")[0]);
    CHECK(trial.count_with(Status::Hurried) == (own ? 1 : 0));
    CHECK(trial.rounds_of(Status::Hurried, serials.back()) == own[1]);
  });
}

TEST_CASE("Loose Stones bars a lane that was held", "[omen:loose-stones]") {
  with_and_without("loose-stones", [](Trial& trial, Values own) {
    const auto barred = [&](int lane) {
      return check_move(trial.game.run, trial.stats(), {.lane = lane}) == Refusal::LaneBarred;
    };
    trial.attack(0);
    trial.attack(2);
    CHECK_FALSE(barred(0));
    for (int move = 1; move < trial.numbers("loose-stones")[0]; ++move) trial.attack(2);
    trial.attack(1);
    int moves_barred = 0;
    for (; barred(2) && moves_barred < 10; ++moves_barred) trial.attack(1);
    CHECK(moves_barred == own[1]);
  });
}

TEST_CASE("Grave Charms wards some arrivals", "[omen:grave-charms]") {
  with_and_without("grave-charms", [](Trial& trial, Values own) {
    const std::vector<int> serials = bring(trial, trial.numbers("grave-charms")[0]);
    const Creature& last = trial.creature(serials.back());
    CHECK(last.ward == percent_of(last.max_health, own[1]));
    CHECK(trial.count(EventKind::Warded) == (own ? 1 : 0));
  });
}

TEST_CASE("Carrion Feast heals those beside the slain", "[omen:carrion-feast]") {
  with_and_without("carrion-feast", [](Trial& trial, Values own) {
    trial.wounded_post({1, 3}, 1);
    const int beside = trial.wounded_post({0, 3}, 1);
    const int apart = trial.wounded_post({2, 5}, 1);
    trial.attack(1);
    CHECK(trial.health(beside) == 1 + percent_of(Trial::kPlenty, own[0]));
    CHECK(trial.health(apart) == 1);
  });
}

TEST_CASE("Sleepless Night heals less between waves", "[omen:sleepless-night]") {
  with_and_without("sleepless-night", [](Trial& trial, Values own) {
    trial.hero().health = 100;
    clear_the_wave(trial);
    CHECK(trial.hero().health == 100 + 10 * (kBaseStats.rest_percent - own[0]));
  });
}

TEST_CASE("Sealed Fate drains energy with the same wounds", "[omen:sealed-fate]") {
  with_and_without("sealed-fate", [](Trial& trial, Values own) {
    trial.give("falconry").hero().energy = kFullEnergy / 2;
    trial.swinger(0);
    while (trial.count(EventKind::HeroHurt) < trial.numbers("sealed-fate")[1]) trial.attack(1);
    int drained = 0;
    for (const Event& event : trial.events) {
      if (event.kind == EventKind::EnergyChanged && event.amount < 0) drained -= event.amount;
    }
    CHECK(drained == own[2]);
  });
}

TEST_CASE("Sealed Fate drains Magic with some wounds, and allows no Rewind", "[omen:sealed-fate]") {
  with_and_without("sealed-fate", [](Trial& trial, Values own) {
    trial.swinger(0);
    for (int wounds = 0; wounds < trial.numbers("sealed-fate")[1];) {
      REQUIRE(trial.hero().magic == 2);
      const int health = trial.hero().health;
      trial.attack(1);
      if (trial.hero().health < health) ++wounds;
    }
    CHECK(trial.hero().magic == 2 - own[0]);
    trial.creature(1).health = 1;
    trial.attack(0);
    begin_second_wave(trial);
    trial.attack(1);
    CHECK(apply(trial.game, {CommandKind::Rewind}, trial.catalog, {}) ==
          (own ? Refusal::NoRewindLeft : Refusal::None));
  });
}

}  // namespace
}  // namespace molehold
