#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/siege/ground.hpp"
#include "headless/continued_run.hpp"
#include "screens/battlefield/battlefield.hpp"
#include "support/arena.hpp"
#include "views/field/banners.hpp"
#include "views/field/route_strip.hpp"
#include "views/hud/layout.hpp"

namespace molehold::test {
namespace {

const VisitOptions kOnAPhone{.window = kPhone, .touch = true};

// A fight that is taken up from storage: two Skeletons in the middle lane, and a skill that is
// ready.
struct SiegeVisit {
  explicit SiegeVisit(VisitOptions options = {}, Tempo tempo = Tempo::Tactics)
      : arena({.tempo = tempo}),
        near(arena.spawn("skeleton", {1, 5}, 500)),
        far(arena.spawn("skeleton", {1, 7}, 500)),
        visit(stored(std::move(options))) {
    visit.press("continue");
    if (tempo == Tempo::Live) visit.press("resume");
    visit.wait(0);
    REQUIRE(visit.screen() == "siege");
  }

  VisitOptions stored(VisitOptions options) {
    arena.hero().magic = arena.stats().skill_cost;
    arena.game.run.battle.schedule.clear();
    store_run(storage, Session(arena.game, {}, arena.catalog));
    options.storage = &storage;
    return options;
  }

  // The middle of the topmost area that has this action.
  std::optional<Vec> place_of(Action ui::AreaActions::* gesture, Action action) {
    std::optional<Vec> place;
    for (const ui::Area& area : visit.game().ui().layout().areas) {
      if (area.actions.*gesture == action) place = area.box.centre();
    }
    return place;
  }
  Vec tile_of(int serial) {
    return place_of(&ui::AreaActions::on_hover, on<&field::Battlefield::hover>(serial)).value();
  }
  std::optional<Vec> bubble() {
    return place_of(&ui::AreaActions::on_tap, on<&field::Battlefield::close_bubble>());
  }
  std::optional<Vec> card() {
    return place_of(&ui::AreaActions::on_tap, on<&field::Battlefield::close_card>());
  }

  // At the wall, where no note floats.
  void tap_lane(int lane) {
    visit.press_at(visit.control(field::lane_id(lane))->box.at(0.5F, 0.97F));
  }
  int studied() { return std::stoi(visit.state("studied")); }
  [[nodiscard]] int moves() const { return visit.run().moves; }

  FlakyStorage storage;
  Arena arena;
  int near;
  int far;
  Visit visit;
};

const field::Battlefield& battlefield_of(const Visit& visit) {
  REQUIRE(visit.model().navigation.top().key() == "siege");
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-static-cast-downcast): its key has told its type
  return static_cast<const field::Battlefield&>(*visit.model().navigation.top().part());
}

Lines log_of(const Visit& visit) {
  Lines words;
  for (const LogLine& line : battlefield_of(visit).log().lines()) words.push_back(line.text);
  return words;
}

// The topmost that answers this gesture.
std::optional<Rect> area_with(Visit& visit, Action ui::AreaActions::* gesture) {
  std::optional<Rect> box;
  for (const ui::Area& area : visit.game().ui().layout().areas) {
    if (area.actions.*gesture) box = area.box;
  }
  return box;
}

}  // namespace

TEST_CASE("siege screen: a key and a click attack, and Rewind takes one round back") {
  Visit visit;
  begin_run(visit);
  visit.key(Hotkey::Lane0);
  const std::string enemies = visit.state("enemies");
  visit.press("lane-2");
  CHECK(visit.state("round") == "3");
  CHECK(visit.state("hero.lane") == "2");

  visit.press("rewind");
  CHECK(visit.state("round") == "2");
  CHECK(visit.state("hero.lane") == "0");
  CHECK(visit.state("enemies") == enemies);
  CHECK_FALSE(visit.control("rewind")->enabled);
}

TEST_CASE("siege screen: a first tap previews a lane, and a second attacks it") {
  ContinuedRun fight(Session({.seed = 1}, standard_catalog()), kOnAPhone);
  Visit& visit = fight.visit;
  visit.wait(3);
  CHECK(visit.state("tip") == "Tap a lane. Tap again to attack.");
  visit.press_all({"lane-0", "lane-2"});
  CHECK(visit.state("previewed_lane") == "2");
  CHECK(visit.shows("Tap again"));
  CHECK(visit.run().moves == 0);

  visit.press("lane-2");
  CHECK(visit.run().moves == 1);
  CHECK(visit.state("previewed_lane") == "-1");
}

TEST_CASE("siege screen: on a phone the first tip waits until the act's card has left") {
  ContinuedRun fight(Session({.seed = 1}, standard_catalog()), kOnAPhone);
  Visit& visit = fight.visit;
  const auto& field =
      static_cast<const field::Battlefield&>(*visit.model().navigation.top().part());
  int frames_at_rest = 0;
  for (; field::act_card_opacity(field.playback()) > 0; visit.wait(0)) {
    REQUIRE(visit.state("tip").empty());
    frames_at_rest += field.playback().is_settled() ? 1 : 0;
  }
  CHECK(frames_at_rest > 10);
  CHECK(visit.state("tip") == "Tap a lane. Tap again to attack.");
}

TEST_CASE("siege screen: a skill is picked and then aimed, and Esc puts it back") {
  SiegeVisit fight;
  Visit& visit = fight.visit;
  visit.key(Hotkey::Skill);
  CHECK(visit.state("picked") == "skill");
  visit.key(Hotkey::Back);
  CHECK(visit.state("picked") == "attack");
  CHECK(visit.state("paused") == "false");

  visit.key(Hotkey::Skill);
  visit.key(Hotkey::Lane1);
  CHECK(visit.run().battle.stance.last_move == MoveKind::Skill);
  CHECK(visit.state("picked") == "attack");
}

TEST_CASE("siege screen: any change of the picked move needs a fresh first tap") {
  SiegeVisit fight(kOnAPhone);
  const bool is_put_back = GENERATE(false, true);
  if (is_put_back) fight.visit.press("skill");
  fight.tap_lane(1);
  fight.visit.press("skill");

  fight.tap_lane(1);
  CHECK(fight.moves() == 0);
  CHECK(fight.visit.state("previewed_lane") == "1");
  fight.tap_lane(1);
  CHECK(fight.moves() == 1);
  CHECK(fight.visit.run().battle.stance.last_move ==
        (is_put_back ? MoveKind::Attack : MoveKind::Skill));
}

TEST_CASE("siege screen: a tap on a bubble closes it, and makes no move") {
  SiegeVisit fight(kOnAPhone, GENERATE(Tempo::Tactics, Tempo::Live));
  const bool is_tactics = fight.visit.run().setup.tempo == Tempo::Tactics;
  SECTION("a tip") { CHECK_FALSE(fight.visit.state("tip").empty()); }
  SECTION("a picked move's rule") { fight.visit.press("skill"); }
  SECTION("a hint") {
    fight.visit.press("hint");
    fight.visit.wait(0.3F);
    CHECK(fight.visit.state("tip").find(" in lane ") != std::string::npos);
  }
  // The lane beneath is to be one tap from a move, whichever lane was so before.
  if (is_tactics) {
    const bool previews_first = fight.visit.state("previewed_lane") == "0";
    fight.tap_lane(previews_first ? 2 : 0);
    fight.tap_lane(1);
  }
  const Vec bubble = fight.bubble().value();
  REQUIRE(fight.visit.control("lane-1")->box.contains(bubble));

  fight.visit.press_at(bubble);
  CHECK(fight.moves() == 0);
  CHECK_FALSE(fight.bubble());
  fight.visit.wait(0.3F);
  CHECK_FALSE(fight.bubble());
  CHECK(fight.visit.state("tip").empty());
}

TEST_CASE("siege screen: a held creature shows its card, and a tap on that only closes it") {
  SiegeVisit fight(kOnAPhone, GENERATE(Tempo::Tactics, Tempo::Live));
  fight.visit.press_at(fight.tile_of(fight.far), 0.6F);
  CHECK(fight.studied() == fight.far);
  const Vec card = fight.card().value();
  REQUIRE(fight.visit.control("lane-1")->box.contains(card));

  fight.visit.press_at(card);
  CHECK(fight.studied() == 0);
  CHECK(fight.moves() == 0);
  fight.visit.press_at(card);
  CHECK(fight.moves() == 1);
}

TEST_CASE("siege screen: the mouse previews a lane, and studies the creature under it") {
  SiegeVisit fight;
  fight.visit.send({.device = Device::Mouse, .at = fight.tile_of(fight.near)});
  CHECK(fight.studied() == fight.near);
  CHECK(fight.visit.state("previewed_lane") == "1");
  fight.visit.hover("pause");
  CHECK(fight.studied() == 0);
  CHECK(fight.visit.state("previewed_lane") == "-1");
}

TEST_CASE("siege screen: the arrows study each creature along the lane in focus") {
  SiegeVisit fight;
  Visit& visit = fight.visit;
  visit.send({.kind = InputEvent::Kind::Focus, .id = "lane-1"});
  visit.key(Hotkey::Right);
  CHECK(fight.studied() == fight.near);
  CHECK(visit.platform().announcements.back().starts_with("Skeleton"));
  visit.key(Hotkey::Right);
  CHECK(fight.studied() == fight.far);
  visit.key(Hotkey::Left);
  CHECK(fight.studied() == fight.near);
  visit.key(Hotkey::Up);
  CHECK(fight.studied() == 0);
  CHECK(visit.state("previewed_lane") == "0");
}

TEST_CASE("siege screen: a hint previews the lane that it names, and goes with the next move") {
  SiegeVisit fight;
  Visit& visit = fight.visit;
  visit.key(Hotkey::Hint);
  visit.wait(0.5F);
  const std::string hint = visit.state("tip");
  const int lane = std::stoi(visit.state("previewed_lane"));
  CHECK(hint.find(" in lane " + std::to_string(lane + 1) + ": ") != std::string::npos);
  CHECK(fight.moves() == 0);

  visit.key(Hotkey::Confirm);
  visit.wait(0);
  CHECK(visit.run().battle.stance.lane == lane);
  CHECK(visit.state("tip") != hint);
}

TEST_CASE("siege screen: the Live clock stops for the log and for the pause menu") {
  SiegeVisit fight({}, Tempo::Live);
  Visit& visit = fight.visit;
  const auto clock_runs = [&] {
    const int before = visit.run().battle.tick;
    visit.wait(0.3F);
    return visit.run().battle.tick > before;
  };
  CHECK(clock_runs());
  visit.press("log");
  CHECK_FALSE(clock_runs());
  visit.press_all({"close", "pause"});
  visit.key(Hotkey::Lane0);
  CHECK_FALSE(clock_runs());
  CHECK(fight.moves() == 0);
  visit.press("resume");
  CHECK(clock_runs());
}

TEST_CASE("siege screen: a move is heard, announced and logged, in the text view too") {
  SiegeVisit fight;
  Visit& visit = fight.visit;
  if (GENERATE(false, true)) visit.press("text-view");
  visit.press("lane-1");
  CHECK(visit.platform().announcements.back().find("Skeleton") != std::string::npos);
  visit.wait(1);
  CHECK(std::ranges::count(visit.platform().cues, Cue::Hit) == 1);
  visit.press_all({"pause", "full-log"});
  CHECK(visit.state("dialog") == "log");
  CHECK(visit.shows("Skeleton"));
}

TEST_CASE("siege screen: after Continue the log holds what the wave's log held") {
  const Tempo tempo = GENERATE(Tempo::Tactics, Tempo::Live);
  Session played = played_until(Phase::Shop, 1, BotKind::Greedy, {.seed = 1, .tempo = tempo});
  ContinuedRun first(played);
  first.visit.press("next-wave");
  for (const Hotkey lane : {Hotkey::Lane0, Hotkey::Lane2, Hotkey::Lane1}) {
    first.visit.key(lane);
    first.visit.wait(2);
  }
  first.visit.press("pause");
  const Lines before = log_of(first.visit);
  REQUIRE(before.size() > 5);
  CHECK(before.front() == "Wave 2 begins.");

  Visit later({.storage = &first.storage});
  later.press("continue");
  CHECK(log_of(later) == before);
}

TEST_CASE("siege screen: in Live a hint names the best move for as long as it shows") {
  ContinuedRun live(Session({.seed = 1, .tempo = Tempo::Live}, standard_catalog()));
  Visit& visit = live.visit;
  if (visit.control("resume") != nullptr) visit.press("resume");
  visit.press("hint");
  visit.wait(0.5F);
  const std::string first = visit.state("tip");
  REQUIRE(battlefield_of(visit).coach().is_hinting());

  for (int round = 0; round < 12 && battlefield_of(visit).coach().is_hinting(); ++round) {
    // The figures after the colon may be a few ticks old.
    const std::string why = find_hint(visit.run(), standard_catalog()).why;
    CHECK(visit.state("tip").starts_with(why.substr(0, why.rfind(':'))));
    visit.wait(1.5F);
  }
  CHECK(visit.state("tip") != first);
}

TEST_CASE("siege screen: a creature in a barred lane can be studied") {
  Arena arena;
  const int serial = arena.spawn("skeleton", {0, 3});
  Fight rules = arena.fight();
  bar_lane(rules, 0, rounds(3));
  arena.battle().schedule.clear();
  ContinuedRun fight(Session(arena.game, {}, arena.catalog), kOnAPhone);
  Visit& visit = fight.visit;
  REQUIRE_FALSE(visit.control("lane-0")->enabled);
  visit.press_at(area_with(visit, &ui::AreaActions::on_hover).value().centre(), 1);
  visit.wait(0.5F);
  CHECK(visit.state("studied") == std::to_string(serial));
  CHECK(area_with(visit, &ui::AreaActions::on_tap));
}

TEST_CASE("siege screen: red lanes are taught only while there is another to attack from") {
  const bool has_refuge = GENERATE(false, true);
  Arena arena;
  for (int lane = has_refuge ? 1 : 0; lane < kLanes; ++lane) arena.spawn("archer", {lane, 4});
  field::FieldSummary summary = field::summarise(arena.game.run, arena.catalog);
  Marks marks;
  for (const Creature& archer : arena.battle().creatures) {
    Mark mark;
    mark.serial = archer.serial;
    mark.lanes = static_cast<Lanes>(1 << archer.tile.lane);
    mark.damage = mark.ticks = 1;
    marks.push_back(mark);
  }
  summary.dangers = field::sum_up(marks);
  Settings settings;
  first_time(settings, "attack");
  const field::Tip tip =
      field::next_tip(settings, arena.game.run, summary, {}, arena.catalog).value();
  CHECK(tip.words.starts_with("Red lanes") == has_refuge);
  CHECK_FALSE(field::is_outdated(tip, arena.game.run, summary));
  CHECK(field::is_outdated(tip, arena.game.run, {}) == has_refuge);
}

TEST_CASE("siege screen: a tip and a notice hide no creature, figure or middle of a control") {
  const Vec window = GENERATE(Vec{360, 640}, Vec{390, 844}, Vec{640, 360}, Vec{844, 390},
                              Vec{768, 1024}, Vec{1000, 600}, Vec{1366, 768});
  SiegeVisit fight({.window = window, .touch = true});
  Visit& visit = fight.visit;
  visit.game().deliver({Delivery::Kind::Notice, "Some news."});
  visit.wait(1);
  const ui::Layout& layout = visit.game().ui().layout();
  int notes = 0;
  for (const ui::Area& note : layout.areas) {
    if (!note.actions.on_tap) continue;
    INFO(window.x << " wide, note " << ++notes);
    for (const ui::KeptClear& kept : layout.kept_clear) {
      const Rect hidden = note.box.overlap(kept.box);
      // On a phone that lies on its side, a tip takes the place of the log.
      const bool is_the_log = layout.find("log") != nullptr && layout.find("log")->box == note.box;
      if (kept.weight >= 1 && kept.box != note.box && !is_the_log) CHECK(hidden.w * hidden.h < 4);
    }
    for (const ui::Item& item : layout.items) {
      if (item.box != note.box) CHECK_FALSE(note.box.contains(item.box.centre()));
    }
  }
  CHECK(notes == 2);
}

TEST_CASE("siege screen: a boss's tip waits for its ribbon, and hides no danger at the wall") {
  const Vec window = GENERATE(Vec{360, 640}, Vec{844, 390}, Vec{1000, 600});
  INFO(window.x << " wide");
  FlakyStorage storage;
  store_run(storage, played_until(Phase::Shop));
  Visit visit({.window = window, .touch = true, .storage = &storage});
  visit.press_all({"continue", "next-wave"});
  const auto& field =
      static_cast<const field::Battlefield&>(*visit.model().navigation.top().part());
  int frames_at_rest = 0;
  for (; !field.playback().is_settled() || field::shows_boss_ribbon(field.playback());
       visit.wait(0)) {
    REQUIRE(visit.state("tip").empty());
    frames_at_rest += field.playback().is_settled() ? 1 : 0;
  }
  CHECK(frames_at_rest > 0);
  visit.press("lane-1");
  visit.press("lane-1");
  visit.wait(6);
  REQUIRE(visit.state("tip").size() > 100);
  const ui::Layout& layout = visit.game().ui().layout();
  const auto note = std::ranges::find(layout.areas, Action(on<&field::Battlefield::close_bubble>()),
                                      [](const ui::Area& area) { return area.actions.on_tap; });
  REQUIRE(note != layout.areas.end());
  for (int lane = 0; lane < kLanes; ++lane) {
    const Rect box = visit.control(field::lane_id(lane))->box;
    CHECK_FALSE(note->box.contains(window == kPhone ? box.at(0.81F, 0.95F) : box.at(0.08F, 0.5F)));
  }
}

TEST_CASE("siege screen: the text view lists a tip that is too long for its place") {
  ContinuedRun fight(played_until(Phase::Siege, 2));
  Visit& visit = fight.visit;
  visit.wait(6);
  visit.press_all({"text-view", "lane-1"});
  visit.wait(6);
  REQUIRE(visit.state("tip").size() > 100);
  CHECK(visit.shows(visit.state("tip")));
  // A bubble would ask later notes to keep clear of it, over the lanes or the list beside them.
  const Rect top = visit.control("lane-0")->box;
  const Rect bottom = visit.control("lane-2")->box;
  for (const ui::KeptClear& kept : visit.game().ui().layout().kept_clear) {
    const float middle = kept.box.centre().y;
    if (kept.weight == field::kKeepWords) CHECK((middle < top.y || middle > bottom.bottom()));
  }
}

TEST_CASE("siege screen: a tap closes a notice and does no more, but at a control's very middle") {
  SiegeVisit fight(kOnAPhone);
  Visit& visit = fight.visit;
  // So long that it has nowhere to go.
  std::string news;
  for (int i = 0; i < 170; ++i) news += "News. ";
  visit.game().deliver({Delivery::Kind::Notice, news});
  visit.wait(1);
  const Vec middle = visit.centre_of("lane-1");
  REQUIRE(area_with(visit, &ui::AreaActions::on_tap).value().contains(middle + Vec{9, 9}));
  const bool at_middle = GENERATE(false, true);
  visit.press_at(at_middle ? middle : middle + Vec{9, 9});
  CHECK(visit.state("previewed_lane") == (at_middle ? "1" : "-1"));
  CHECK(was_told(visit, "News.") == at_middle);
}

TEST_CASE("siege screen: the last round plays out, unless a press skips it") {
  FlakyStorage storage;
  store_run(storage, run_one_move_from_victory());
  Visit visit({.storage = &storage});
  visit.press_all({"continue", "lane-0"});
  visit.wait(0.2F);
  CHECK(visit.state("phase") == "victory");
  CHECK(visit.screen() == "siege");
  CHECK_FALSE(visit.platform().soundscape.music);

  SECTION("by waiting") { visit.wait(4); }
  SECTION("by a click") { visit.press("skip"); }
  SECTION("by a key") { visit.key(Hotkey::Hint); }
  CHECK(visit.screen() == "victory");
}

}  // namespace molehold::test
