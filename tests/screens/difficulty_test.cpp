#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "headless/playing.hpp"

namespace molehold::test {
namespace {

TEST_CASE("difficulty: the highlight follows keys and the mouse, and only a press chooses") {
  Visit visit;
  visit.press("start");
  CHECK(visit.state("highlighted") == "normal");
  visit.key(Hotkey::Up);
  CHECK(visit.state("highlighted") == "easy");
  visit.hover("hard");
  CHECK(visit.state("highlighted") == "hard");
  visit.key(Hotkey::Back);
  CHECK(visit.screen() == "title");
  CHECK(visit.state("difficulty") == "normal");

  visit.press_all({"start", "hard", "skip", "back"});
  CHECK(visit.screen() == "difficulty");
  CHECK(visit.state("highlighted") == "hard");
}

TEST_CASE("difficulty: a row says its multipliers without trailing zeros") {
  Visit visit;
  visit.press("start");
  CHECK(visit.control("easy")->label.starts_with("Easy. Enemy health ×0.65, Enemy damage ×0.6, "));
  CHECK(visit.control("normal")->label.ends_with("Regen on Kill ×1, No score yet"));
}

TEST_CASE("difficulty: the run has the difficulty, tempo and seed that were chosen") {
  Visit visit;
  visit.press_all({"start", "tempo"});
  CHECK(visit.control("tempo")->label == "Tempo: Live");
  visit.type("seed", "4321");
  visit.press_all({"easy", "skip", "begin"});
  CHECK(visit.run().setup.difficulty == Difficulty::Easy);
  CHECK(visit.run().setup.tempo == Tempo::Live);
  CHECK(visit.run().setup.seed == 4321);
}

TEST_CASE("difficulty: the seed's label stays once a seed is typed") {
  Visit visit;
  visit.press("start");
  visit.type("seed", "4321");
  CHECK(visit.shows("Seed (optional)"));
}

TEST_CASE("difficulty: the best score is that of the next run's rules and tempo") {
  Scores scores;
  record(scores, {.id = 1,
                  .table = {.edition = 1},
                  .points = 111,
                  .rules = 1,
                  .seed = "1",
                  .hero_class = "mage",
                  .wave = 1});
  record(scores,
         {.id = 2, .table = {}, .points = 222, .seed = "2", .hero_class = "mage", .wave = 1});
  FlakyStorage storage;
  storage.entries["scores"] = write_json(write_scores(scores), Layout::Compact);

  Visit older({.address = {.rules = "1"}, .storage = &storage});
  older.press("start");
  CHECK(older.control("normal")->label.ends_with("Best 111"));
  CHECK(older.shows("older rules 1"));

  Visit newest({.storage = &storage});
  newest.press("start");
  CHECK(newest.control("normal")->label.ends_with("Best 222"));
  CHECK(newest.control("hard")->label.ends_with("No score yet"));
  CHECK_FALSE(newest.shows("older rules"));
  newest.press("tempo");
  CHECK(newest.control("normal")->label.ends_with("No score yet"));
}

TEST_CASE("difficulty: the rows draw their multipliers, and Details names them") {
  Visit visit;
  visit.press("start");
  const auto is_drawn = [&](std::string_view words) {
    return std::ranges::count(visit.game().ui().proof()->texts(), words) > 0;
  };
  CHECK(is_drawn("×0.65"));
  CHECK(is_drawn("×1.4"));
  CHECK_FALSE(is_drawn("Melee wind-up"));
  visit.press("details");
  CHECK(is_drawn("Melee wind-up"));
  visit.key(Hotkey::Back);
  CHECK(visit.screen() == "difficulty");
  CHECK(visit.state("dialog").empty());
}

}  // namespace
}  // namespace molehold::test
