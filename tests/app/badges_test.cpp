#include "app/badges/badges.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <functional>
#include <map>

#include "app/badges/badge_tracker.hpp"
#include "content/catalog.hpp"
#include "i18n/pseudo.hpp"
#include "save/formats/met.hpp"

namespace molehold {
namespace {

// A run that is lost in its last wave, and in which nothing was unusual.
struct Tale {
  Tale() {
    for (int number = 1; number <= 2 * kLastWave; ++number) {
      WaveRecord wave{.wave = number,
                      .cleared = number < kLastWave,
                      .lowest_health = 50,
                      .max_health = 100,
                      .talents = 1};
      for (const Count count :
           {Count::Taken, Count::LaneChanges, Count::MiddleLaneMoves, Count::Skills, Count::Potions,
            Count::StepsToWall, Count::Purchases, Count::Rewinds}) {
        wave.counts[count] = 1;
      }
      wave.counts[Count::Moves] = 10;
      waves.push_back(wave);
    }
  }

  WaveRecord& wave(int number) { return waves[static_cast<std::size_t>(number - 1)]; }
  void win() {
    run.phase = Phase::Victory;
    run.hero.hero_class.id = run.setup.hero_class;
  }
  [[nodiscard]] Standing standing() const { return {run, standard_catalog(), progress}; }
  // So many more relics that are like this.
  void hold(int count, const std::function<bool(const Pedigree&)>& is_wanted) {
    for (int i = 0; i < standard_catalog().relics.size() && count > 0; ++i) {
      if (!is_wanted(standard_catalog()[RelicId{i}].pedigree)) continue;
      run.hero.relics.push_back({RelicId{i}});
      --count;
    }
  }
  void stamp(int hero_class, int heirloom) {
    progress.stamp({std::string(standard_catalog().key(ClassId{hero_class})),
                    std::string(standard_catalog().key(HeirloomId{heirloom}))});
  }

  Run run;
  RunHistory waves;
  Progress progress;
};

// Stages the deed to the degree `n`. For a badge that has no number, 1 does it and 0 just misses.
using Deed = std::function<void(Tale&, int n)>;

Deed in_a_wave(Count count) {
  return [=](Tale& tale, int n) { tale.wave(2).counts[count] = tale.wave(3).counts[count] = n; };
}
Deed in_a_round(Count count) {
  return [=](Tale& tale, int n) {
    tale.wave(2).best_round[count] = n;
    tale.wave(2).counts[count] = 99;
  };
}
Deed in_a_cleared_wave(Count count) {
  return [=](Tale& tale, int n) {
    tale.wave(2).counts[count] = n;
    tale.wave(kLastWave).counts[count] = 99;
  };
}
Deed reaching(int WaveRecord::* figure) {
  return [=](Tale& tale, int n) { tale.wave(2).*figure = n; };
}
Deed wave_without(Count count) {
  return [=](Tale& tale, int n) {
    tale.wave(n).counts[count] = tale.wave(kLastWave).counts[count] = 0;
  };
}
Deed win_without(Count count) {
  return [=](Tale& tale, int n) {
    tale.win();
    for (WaveRecord& wave : tale.waves) wave.counts[count] = 0;
    tale.wave(4).counts[count] = 1 - n;
  };
}

Deed by_the_rule_of(std::string_view key) {
  return [=](Tale& tale, int n) {
    const Catalog& catalog = standard_catalog();
    tale.wave(2).region = &catalog[catalog.regions.find(key)];
    tale.wave(2).counts[Count::KillsByRegion] = n;
    tale.wave(3).region = &catalog[catalog.regions.find("meadow")];
    tale.wave(3).counts[Count::KillsByRegion] = 99;
  };
}
Deed slaying(std::string_view boss) {
  return [=](Tale& tale, int n) {
    tale.wave(kLastWave).cleared = true;
    tale.wave(kLastWave).boss = n == 1 ? boss : "tengu";
  };
}

// clang-format off
std::map<std::string_view, Deed> deeds() {
  return {
      {"clean-sweep", in_a_round(Count::Kills)},
      {"wall-to-wall", reaching(&WaveRecord::most_kill_lanes)},
      {"dominoes", in_a_round(Count::Pushes)},
      {"overkill", reaching(&WaveRecord::hardest_hit)},
      {"unbroken", reaching(&WaveRecord::best_combo)},
      {"own-goal", in_a_wave(Count::KillsByOwnSide)},
      {"clean-hands", in_a_wave(Count::KillsByEffect)},
      {"doorman", in_a_wave(Count::KillsAtWall)},
      {"nipped-in-the-bud", in_a_wave(Count::KillsAtEntry)},
      {"slippery", in_a_wave(Count::Dodges)},
      {"return-to-sender", in_a_wave(Count::Parries)},
      {"last-orders", in_a_wave(Count::BossKillsByPotion)},
      {"bottoms-up", in_a_wave(Count::Potions)},
      {"not-a-scratch", wave_without(Count::Taken)},
      {"untouchable", [](Tale& t, int n) {
         for (int i = 1; i <= n; ++i) t.wave(i).counts[Count::Taken] = 0;
         t.wave(n + 2).counts[Count::Taken] = 0; }},
      {"rooted", wave_without(Count::LaneChanges)},
      {"restless", [](Tale& t, int n) { t.wave(n).counts[Count::LaneChanges] = 10; }},
      {"keep-off-the-grass", wave_without(Count::MiddleLaneMoves)},
      {"keep-out", wave_without(Count::StepsToWall)},
      {"by-a-whisker", [](Tale& t, int n) { t.wave(2).lowest_health = 6 - n; }},
      {"overtime", in_a_cleared_wave(Count::Enragings)},
      {"shadow-boxer", in_a_cleared_wave(Count::Whiffs)},
      {"not-today", in_a_cleared_wave(Count::FatalRewinds)},
      {"big-boots", reaching(&WaveRecord::weapon_shortfall)},
      {"unschooled", [](Tale& t, int n) { t.wave(n).talents = 0; }},
      {"just-looking", [](Tale& t, int n) {
         for (int i = 1; i < n; ++i) t.wave(i).counts[Count::Purchases] = 0; }},
      {"hoarder", reaching(&WaveRecord::most_gold)},
      {"spree", in_a_wave(Count::Purchases)},
      {"many-hats", [](Tale& t, int n) {
         for (int i = 1; i <= n; ++i) t.wave(i).counts[Count::ClassChanges] = 1; }},
      {"magpie", [](Tale& t, int n) {
         for (int i = 0; i < n; ++i) t.run.hero.relics.push_back({RelicId{i}}); }},
      {"first-light", [](Tale& t, int n) { t.run.phase = n == 1 ? Phase::Victory : Phase::Defeat; }},
      {"no-take-backs", win_without(Count::Rewinds)},
      {"plain-steel", win_without(Count::Skills)},
      {"teetotal", win_without(Count::Potions)},
      {"spelunker", [](Tale& t, int n) {
         t.win();
         for (int i = 3 - n; i <= 2 * kLastWave; ++i) t.wave(i).tunnel = Tunnel::Deep; }},
      {"against-the-clock", [](Tale& t, int n) {
         t.win();
         t.run.setup.tempo = n == 1 ? Tempo::Live : Tempo::Tactics; }},
      {"queenslayer", [](Tale& t, int n) {
         t.win();
         t.run.setup.difficulty = n == 1 ? Difficulty::Hard : Difficulty::Normal; }},
      {"ill-starred", [](Tale& t, int n) {
         t.win();
         t.run.setup.omens = n; }},
      {"runaway", in_a_round(Count::KillsByEffect)},
      {"engine-room", [](Tale& t, int n) {
         for (const Role role : {Role::Starts, Role::Spreads, Role::CashesIn}) {
           const Family family = n-- > 0 ? Family::Fire : Family::Gold;
           t.hold(2, [&](auto& relic) { return relic.family == family && relic.role == role; });
         } }},
      {"close-family", [](Tale& t, int n) {
         t.hold(n, [](auto& relic) { return relic.family == Family::Ward; });
         t.hold(2, [](auto& relic) { return relic.family == Family::Gold; }); }},
      {"dabbler", [](Tale& t, int n) {
         for (int i = 0; i < n; ++i) t.hold(2, [&](auto& relic) { return relic.family == Family(i); }); }},
      {"devils-bargain", [](Tale& t, int n) {
         t.hold(n, [](auto& relic) { return relic.rare; });
         t.hold(2, [](auto& relic) { return !relic.rare; }); }},
      {"hammer-and-tongs", [](Tale& t, int n) {
         t.hold(n, [](auto& relic) { return relic.on_mallet; });
         t.hold(2, [](auto& relic) { return !relic.on_mallet; }); }},
      {"family-silver", [](Tale& t, int n) {
         t.win();
         if (n == 1) t.run.setup.heirloom = HeirloomId{0}; }},
      {"rightful-heir", [](Tale& t, int n) {
         t.win();
         t.run.setup.heirloom = HeirloomId{0};
         t.run.setup.difficulty = n == 1 ? Difficulty::Hard : Difficulty::Normal; }},
      {"hand-me-down", [](Tale& t, int n) {
         t.win();
         t.run.setup.heirloom = HeirloomId{0};
         for (int i = 1; i < n; ++i) t.stamp(i, 0);
         t.stamp(n, 1); }},
      {"full-attic", [](Tale& t, int n) {
         t.win();
         t.run.setup.heirloom = HeirloomId{0};
         for (int i = 1; i < n; ++i) t.stamp(0, i);
         t.stamp(1, 1); }},
      {"run-of-the-mill", by_the_rule_of("millrace")},
      {"right-of-way", by_the_rule_of("dwarf-mine")},
      {"bonspiel", by_the_rule_of("ice-cellar")},
      {"mind-the-gap", by_the_rule_of("forge")},
      {"no-vacancy", by_the_rule_of("royal-burrow")},
      {"abdication", slaying("mole-queen")},
      {"scrap-iron", slaying("anvil-titan")},
      {"early-bird", slaying("worm-prince")},
      {"rogues-gallery", [](Tale& t, int n) {
         for (const Enemy* enemy : standard_catalog().enemies) {
           if (!enemy->is_boss() || n-- > 0) t.progress.meet(met_entry(*enemy));
         } }},
      {"well-met", [](Tale& t, int n) {
         for (int i = 0; i < n; ++i) t.progress.meet(met_entry(standard_catalog()[EncounterId{i}])); }},
      {"charmed-life", [](Tale& t, int n) {
         for (int i = 0; i < n; ++i) t.run.hero.charms.push_back({CharmId{i}}); }},
      {"bottomless", [](Tale& t, int n) { t.wave(n).cleared = true; }},
  };
}
// clang-format on

bool is_earned(const Badge& badge, const Tale& tale, const RunHistory& waves) {
  return !BadgeTracker(&waves, {&badge, 1}).new_badges(tale.standing(), &waves).empty();
}

TEST_CASE("each badge is earned by its deed, and not by a near miss or a plain run") {
  const auto staged = deeds();
  CHECK(all_badges().size() >= 60);
  CHECK(staged.size() == all_badges().size());
  for (const Badge& badge : all_badges()) {
    INFO(badge.key);
    const auto earned_at = [&](int n) {
      Tale tale;
      staged.at(badge.key)(tale, n);
      return is_earned(badge, tale, tale.waves);
    };
    CHECK(earned_at(badge.goal));
    CHECK_FALSE(earned_at(badge.goal - 1));
    CHECK_FALSE(is_earned(badge, Tale(), Tale().waves));
  }
}

TEST_CASE("a badge comes at the same wave whether a run is followed or taken up there") {
  for (const Badge& badge : all_badges()) {
    INFO(badge.key);
    Tale tale;
    deeds().at(badge.key)(tale, badge.goal);
    RunHistory so_far;
    BadgeTracker follower(&so_far, {&badge, 1});
    for (const WaveRecord& wave : tale.waves) {
      so_far.push_back(wave);
      CHECK(follower.new_badges(tale.standing(), &so_far).empty() !=
            is_earned(badge, tale, so_far));
    }
  }
}

TEST_CASE("what is rewound in the wave in hand does not count towards a win's badge") {
  const Badge& badge = *std::ranges::find(all_badges(), "teetotal", &Badge::key);
  Tale tale;
  RunHistory waves(2);
  BadgeTracker tracker(&waves, {&badge, 1});
  waves.back().counts[Count::Potions] = 1;
  tale.win();
  CHECK(tracker.new_badges({tale.run, standard_catalog(), {}}, &waves).empty());
  waves.back().counts[Count::Potions] = 0;
  CHECK(tracker.new_badges({tale.run, standard_catalog(), {}}, &waves).size() == 1);
}

TEST_CASE("a run without a history earns only what the run itself shows, and no badge twice") {
  Tale tale;
  tale.win();
  BadgeTracker tracker(nullptr);
  Progress progress;
  const BadgeList earned = tracker.new_badges({tale.run, standard_catalog(), progress}, nullptr);
  REQUIRE(earned.size() == 1);
  CHECK(tell_of(earned) == "★ Badge: First Light");
  progress.award(earned[0]->key);
  CHECK(tracker.new_badges({tale.run, standard_catalog(), progress}, nullptr).empty());
}

TEST_CASE("a check for badges reads one wave however long the run, and a finished one once more") {
  static int reads = 0;
  const Badge counter{
      .key = "counter",
      .measure = {[](BadgeTally& /*tally*/, const WaveRecord& /*wave*/) { ++reads; }}};
  for (const int length : {1, 10, 1000}) {
    RunHistory waves(length);
    BadgeTracker tracker(&waves, {&counter, 1});
    const auto reads_of_a_check = [&] {
      reads = 0;
      tracker.new_badges({{}, standard_catalog(), {}}, &waves);
      return reads;
    };
    CHECK(reads_of_a_check() == 1);
    waves.emplace_back();
    CHECK(reads_of_a_check() == 2);
    CHECK(reads_of_a_check() == 1);
  }
}

TEST_CASE("a badge's name and text are messages, and the text holds its goal") {
  CHECK(describe(all_badges()[0]) == "Kill 6 enemies in one round.");
  const LanguageScope scope(pseudo_language());
  for (const Badge& badge : all_badges()) {
    INFO(badge.key);
    CHECK_FALSE(has_untranslated_word(name_of(badge)));
    CHECK_FALSE(has_untranslated_word(describe(badge)));
  }
}

}  // namespace
}  // namespace molehold
