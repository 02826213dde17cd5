#include "core/siege/mallet.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <functional>

#include "bots/hint.hpp"
#include "content/catalog.hpp"
#include "core/hero/attributes.hpp"
#include "headless/playing.hpp"
#include "screens/battlefield/mallet_controls.hpp"
#include "support/arena.hpp"
#include "ui/widgets.hpp"

namespace molehold::test {
namespace {

const VisitOptions kByFinger{.window = kPhone, .touch = true};
constexpr Tile kSkeletonTile{1, 3};

using Scene = std::function<void(Arena&)>;

// A fight that is taken up from storage, with a charge in hand and a sturdy Skeleton to knock.
struct MalletVisit {
  explicit MalletVisit(VisitOptions options = {}, Tempo tempo = Tempo::Tactics,
                       const Scene& scene = {})
      : arena({.tempo = tempo}),
        skeleton(arena.spawn("skeleton", kSkeletonTile, 500)),
        visit(stored(std::move(options), scene)) {
    visit.press("continue");
    if (tempo == Tempo::Live) visit.press("resume");
    visit.wait(0);
  }

  VisitOptions stored(VisitOptions options, const Scene& scene) {
    arena.battle().knocks = 1;
    arena.battle().schedule.clear();
    if (scene) scene(arena);
    store_run(storage, Session(arena.game, {}, arena.catalog));
    options.storage = &storage;
    return options;
  }

  Rect tile_of(int serial) {
    for (const ui::Area& area : visit.game().ui().layout().areas) {
      if (area.actions.on_hover == on<&field::Battlefield::hover>(serial)) return area.box;
    }
    FAIL("No creature " << serial);
    return {};
  }
  // By so many tiles across the screen.
  void drag(int serial, float across, float down) {
    const Rect tile = tile_of(serial);
    const Vec to = tile.centre() + Vec{across * tile.w, down * tile.h};
    visit.hold_at(tile.centre());
    visit.move_to(to);
    visit.release_at(to);
  }
  void activate(const std::string& id) {
    REQUIRE(visit.control(id) != nullptr);
    visit.send({.kind = InputEvent::Kind::Activate, .id = id});
  }
  [[nodiscard]] std::vector<Command> commands() const {
    std::vector<Command> log = visit.model().run.session().log();
    std::erase_if(log, [](Command command) { return command.kind == CommandKind::Wait; });
    return log;
  }
  [[nodiscard]] bool heard(Cue cue) { return std::ranges::count(visit.platform().cues, cue) > 0; }

  FlakyStorage storage;
  Arena arena;
  int skeleton;
  Visit visit;
};

// An Archer aims down the hero's lane, and the Skeleton stands in the next.
void set_an_archer_on_the_hero(Arena& arena) {
  arena.battle().stance.lane = 0;
  arena.spawn("archer", {0, 6}, 500);
  for (int round = 0; arena.marks().empty() || arena.marks()[0].moves_away() > 1; ++round) {
    REQUIRE(round < 6);
    arena.creature(1).tile = {0, 4};
    arena.wait_rounds();
  }
  arena.creature(1).tile = {1, 1};
  arena.battle().knocks = 1;
}

void put_a_victim_behind(Arena& arena) { arena.spawn("skeleton", kSkeletonTile.behind(), 1); }

TEST_CASE("mallet: each hand makes the same knock, pending in Tactics and at once in Live") {
  const Tempo tempo = GENERATE(Tempo::Tactics, Tempo::Live);
  const std::string_view hand =
      GENERATE("mouse", "finger", "taps", "keys", "upright keys", "pad", "reader", "text view");
  CAPTURE(key_of(tempo), hand);
  const bool upright = hand == "finger" || hand == "taps" || hand == "upright keys";
  MalletVisit fight(upright ? kByFinger : VisitOptions{}, tempo);
  Visit& visit = fight.visit;
  const std::string hash = visit.state("hash");
  const std::string target = field::target_id(fight.skeleton);

  if (hand == "mouse") fight.drag(fight.skeleton, 1, 0);
  if (hand == "finger") fight.drag(fight.skeleton, 0, -1);
  if (hand == "text view") visit.press("text-view");
  if (hand == "taps" || hand == "text view") visit.press_all({"mallet", target, "knock-back"});
  if (hand.ends_with("keys")) {
    for (const Hotkey key :
         {Hotkey::Mallet, Hotkey::Confirm, upright ? Hotkey::Up : Hotkey::Right}) {
      visit.key(key);
    }
  }
  if (hand == "pad") {
    for (const PadButton button : {PadButton::RightShoulder, PadButton::A, PadButton::Right}) {
      visit.pad(button);
    }
  }
  if (hand == "reader") {
    fight.activate("mallet");
    fight.activate(target);
    CHECK(visit.control("knock-back")->label == "Knock Skeleton back. Dazed: Skeleton.");
    fight.activate("knock-back");
  }

  const Command knock = command_for(Knock{kSkeletonTile, Direction::Back});
  CHECK(visit.shows("lane 2, 4 tiles out"));
  if (tempo == Tempo::Tactics) {
    CHECK(visit.state("mallet") == "pending");
    CHECK(visit.state("hash") == hash);
    CHECK(fight.commands().empty());
  } else {
    CHECK(fight.commands() == std::vector{knock});
  }
  visit.wait(0.6F);
  visit.key(Hotkey::Lane0);
  visit.wait(0.6F);
  CHECK(fight.commands() == std::vector{knock, command_for(Move{})});
  CHECK(visit.state("hero.knocks") == "0");
  CHECK(std::ranges::count(visit.platform().cues, Cue::Thud) == 1);
}

TEST_CASE("mallet: a drag goes the way that it points, on a level field and an upright one") {
  const bool upright = GENERATE(false, true);
  const float side = GENERATE(-1.F, 1.F);
  MalletVisit fight(upright ? kByFinger : VisitOptions{}, Tempo::Live);
  fight.drag(fight.skeleton, upright ? side : 0, upright ? 0 : side);
  CHECK(fight.visit.run().battle.creature_with(fight.skeleton)->tile.lane == (side < 0 ? 0 : 2));
}

TEST_CASE("mallet: a drag never attacks, and one that is refused says why") {
  const Tempo tempo = GENERATE(Tempo::Tactics, Tempo::Live);
  SECTION("with no charge") {
    MalletVisit fight({}, tempo, [](Arena& arena) { arena.battle().knocks = 0; });
    fight.drag(fight.skeleton, 1, 0);
    CHECK(fight.visit.state("tip") == "The Mallet has no charge.");
    CHECK(fight.commands().empty());
  }
  SECTION("from a creature that is braced") {
    MalletVisit fight(kByFinger, tempo, [](Arena& arena) { arena.creature(1).braced = true; });
    fight.drag(fight.skeleton, 0, -1);
    CHECK(fight.visit.state("tip") == "It is braced until it has attacked.");
    CHECK(fight.commands().empty());
  }
  SECTION("towards the wall, from bare ground, or back to its own tile") {
    MalletVisit fight({}, tempo);
    const Rect tile = fight.tile_of(fight.skeleton);
    fight.drag(fight.skeleton, -1, 0);
    fight.visit.hold_at(tile.at(-1.5F, 0.5F));
    fight.visit.move_to(tile.at(-0.5F, 0.5F));
    fight.visit.release_at(tile.at(-0.5F, 0.5F));
    fight.visit.hold_at(tile.centre());
    fight.visit.move_to(tile.at(1.5F, 0.5F));
    CHECK(fight.visit.shows("Knock Skeleton back."));
    fight.visit.move_to(tile.at(0.7F, 0.5F));
    fight.visit.release_at(tile.at(0.7F, 0.5F));
    CHECK(fight.visit.state("mallet") == "away");
    CHECK(fight.commands().empty());

    fight.visit.press_at(tile.centre());
    CHECK(fight.commands() == std::vector{command_for(Move{.lane = 1})});
  }
}

TEST_CASE("mallet: Esc steps back a step at a time, and only then pauses") {
  MalletVisit fight;
  Visit& visit = fight.visit;
  visit.press_all({"mallet", field::target_id(fight.skeleton)});
  CHECK(visit.control("lane-1") == nullptr);
  for (const std::string_view step : {"creature", "away"}) {
    visit.key(Hotkey::Back);
    CHECK(visit.state("mallet") == step);
    CHECK(visit.state("paused") == "false");
  }
  visit.key(Hotkey::Back);
  CHECK(visit.state("paused") == "true");
}

TEST_CASE("mallet: on a full field each creature's control is large enough, and stands alone") {
  const Vec window = GENERATE(Vec{320, 568}, kPhone, Vec{640, 360}, kDesktop);
  MalletVisit fight({.window = window}, Tempo::Tactics, [](Arena& arena) {
    for (int index = 0; index < kTiles; ++index) {
      if (tile_at(index) != kSkeletonTile) arena.spawn("skeleton", tile_at(index));
    }
  });
  fight.visit.press("mallet");
  const std::vector<ui::Item>& items = fight.visit.game().ui().layout().items;
  int targets = 0;
  for (const ui::Item& item : items) {
    if (!item.id.starts_with("target-")) continue;
    ++targets;
    CHECK(lesser(item.box.w, item.box.h) >= ui::kTarget - 0.01F);
    for (const ui::Item& other : items) {
      const Rect shared = item.box.inset(0.01F).overlap(other.box);
      CAPTURE(window.x, item.id, other.id);
      CHECK((other.id == item.id || shared.w <= 0 || shared.h <= 0));
    }
  }
  CHECK(targets == kTiles);
}

TEST_CASE("mallet: a knock that is taken back leaves no trace") {
  MalletVisit fight({}, Tempo::Tactics, put_a_victim_behind);
  Visit& visit = fight.visit;
  const auto traces = [&] {
    visit.press_all({"pause", "full-log"});
    std::vector<std::string> all = visit.game().ui().layout().lines;
    visit.press_all({"close", "resume"});
    const std::vector<std::string>& lines = visit.game().ui().layout().lines;
    all.insert(all.end(), lines.begin(), lines.end());
    const std::vector<std::string>& tips = visit.model().settings.tips_seen;
    all.insert(all.end(), tips.begin(), tips.end());
    all.insert(all.end(), {visit.state("hash"), fight.storage.entries["run"]});
    return all;
  };
  const std::vector<std::string> before = traces();
  fight.drag(fight.skeleton, 1, 0);
  visit.wait(3);
  CHECK(fight.heard(Cue::Kill));
  CHECK(traces() != before);

  SECTION("by its button") { visit.press("undo-knock"); }
  SECTION("by Esc") { visit.key(Hotkey::Back); }
  SECTION("by B") { visit.pad(PadButton::B); }
  SECTION("by the Mallet's key") { visit.key(Hotkey::Mallet); }
  SECTION("by Rewind, which is not spent") { visit.press("rewind"); }
  visit.wait(3);
  CHECK(traces() == before);
  CHECK(visit.control("mallet")->enabled);
  CHECK_FALSE(fight.heard(Cue::Coin));
}

TEST_CASE("mallet: a pending knock outlasts Talents, and pays when its move is made") {
  MalletVisit fight({}, Tempo::Tactics, put_a_victim_behind);
  Visit& visit = fight.visit;
  fight.drag(fight.skeleton, 1, 0);
  visit.press_all({"talents", "back"});
  CHECK(visit.state("mallet") == "pending");
  visit.press("lane-0");
  visit.wait(3);
  CHECK(fight.heard(Cue::Coin));
  CHECK(visit.run().battle.creatures.size() == 1);

  visit.press("rewind");
  CHECK(visit.run().battle.creatures.size() == 2);
  CHECK(visit.state("hero.knocks") == "1");
}

TEST_CASE("mallet: a knock that would clear the wave waits to be confirmed") {
  MalletVisit fight({}, Tempo::Tactics, [](Arena& arena) {
    put_a_victim_behind(arena);
    arena.creature(1).health = 1;
  });
  Visit& visit = fight.visit;
  fight.drag(fight.skeleton, 1, 0);
  visit.key(Hotkey::Lane0);
  visit.wait(3);
  CHECK(fight.commands().empty());
  visit.press("undo-knock");

  fight.drag(fight.skeleton, 1, 0);
  visit.press("confirm-knock");
  CHECK(fight.commands().size() == 1);
  visit.wait(5);
  CHECK(visit.screen() != "siege");
  CHECK(std::ranges::count(visit.platform().cues, Cue::WaveCleared) == 1);
}

TEST_CASE("mallet: Live runs at a quarter of its speed while a knock is aimed") {
  MalletVisit fight({}, Tempo::Live);
  const auto ticks_in_a_while = [&] {
    const int before = fight.visit.run().battle.tick;
    fight.visit.wait(0.4F);
    return fight.visit.run().battle.tick - before;
  };
  const int usual = ticks_in_a_while();
  REQUIRE(usual > 8);
  fight.visit.key(Hotkey::Mallet);
  CHECK(std::abs(4 * ticks_in_a_while() - usual) <= 4);
}

TEST_CASE("mallet: a shield takes the shot, and spares only a lane whose move leaves it there") {
  const bool is_frail = GENERATE(false, true);
  MalletVisit fight({}, Tempo::Tactics, [&](Arena& arena) {
    set_an_archer_on_the_hero(arena);
    if (is_frail) arena.creature(1).health = 1;
  });
  Visit& visit = fight.visit;
  fight.drag(fight.skeleton, 0, -1);
  visit.wait(2);
  CHECK(visit.state("tip") == "The dazed take shots meant for you.");
  const auto& screen =
      static_cast<const field::Battlefield&>(*visit.model().navigation.base().part());
  CHECK((screen.dangers().lane(0).now > 0) == is_frail);

  const int health = visit.run().hero.health;
  visit.key(Hotkey::Lane0);
  visit.wait(3);
  CHECK((visit.run().hero.health < health) == is_frail);
  CHECK(fight.heard(Cue::Thunk) != is_frail);
}

TEST_CASE("mallet: a hint's knock is tried on the field, under the preview of its move") {
  Visit visit;
  begin_run(visit);
  const Hint hint = find_hint(visit.run(), standard_catalog());
  REQUIRE(hint.knock);
  visit.key(Hotkey::Hint);
  visit.wait(5);
  CHECK(visit.state("mallet") == "pending");
  CHECK(visit.state("tip") == hint.why);
  visit.key(Hotkey::Confirm);
  CHECK(visit.model().run.session().log() ==
        std::vector{Command{CommandKind::Hint}, command_for(*hint.knock), command_for(hint.move)});
}

TEST_CASE("mallet: rules 1 have none") {
  Visit visit({.address = {.rules = "1"}});
  begin_run(visit);
  CHECK(visit.control("mallet") == nullptr);
  CHECK_FALSE(visit.run().setup.lesson);
  visit.key(Hotkey::Mallet);
  CHECK(visit.state("mallet") == "away");
}

TEST_CASE("lesson: a first run teaches its knock in eight words or fewer, and slows the clock") {
  Visit visit;
  visit.press("start");
  if (GENERATE(false, true)) visit.press("tempo");
  visit.press_all({"normal", "skip", "begin"});
  visit.wait(3);
  CHECK(visit.state("tip") == "Drag this Skeleton into the keg.");
  CHECK(visit.run().battle.tick <= 3 * kTicksPerSecond / 4);

  visit.key(Hotkey::Down);
  for (const auto& [words, key] : {std::pair{"Press M to raise your Mallet.", Hotkey::Mallet},
                                   {"Choose the middle Skeleton at the wall.", Hotkey::Confirm},
                                   {"Press → to knock it into the keg.", Hotkey::Right}}) {
    visit.wait(0);
    CHECK(visit.state("tip") == words);
    visit.key(key);
  }
  visit.wait(2);
  CHECK(visit.state("tip") == "Press 1, 2 or 3 to attack.");
  visit.key(Hotkey::Lane1);
  visit.wait(1);
  CHECK(visit.run().hero.health == stats_of(visit.run().hero, standard_catalog()).max_health);
  CHECK(visit.run().battle.tick > 0);
}

TEST_CASE("lesson: only a new player's unseeded run has it, until its first wave is left") {
  SECTION("a seed") {
    Visit visit({.address = {.seed = "moles"}});
    begin_run(visit);
    CHECK_FALSE(visit.run().setup.lesson);
  }
  SECTION("a run that was stored") {
    FlakyStorage storage;
    store_run(storage, Session({.seed = 1}, standard_catalog()));
    Visit visit({.storage = &storage});
    begin_run(visit);
    visit.press("confirm");
    CHECK_FALSE(visit.run().setup.lesson);
  }
  SECTION("Restart, and Try again") {
    Visit visit;
    begin_run(visit, "hard");
    visit.press_all({"pause", "restart"});
    if (visit.control("confirm") != nullptr) visit.press("confirm");
    CHECK(visit.run().setup.lesson);
    play_to_the_end(visit, BotKind::Random);
    visit.press("try-again");
    CHECK(visit.screen() == "siege");
    CHECK_FALSE(visit.run().setup.lesson);
  }
}

TEST_CASE("preview: a theft or a drain shows on the field, which is then never called safe") {
  const std::string_view kind = GENERATE("thief", "leech");
  MalletVisit fight(kByFinger, Tempo::Tactics, [&](Arena& arena) {
    arena.hero().gold = 200;
    arena.hero().magic = 2;
    arena.spawn(kind, {0, 0}, 500);
    arena.take_aim();
    for (int round = 0; arena.marks().empty() || arena.marks()[0].moves_away() > 1; ++round) {
      REQUIRE(round < 3);
      arena.wait_rounds();
    }
  });
  const Catalog& catalog = fight.arena.catalog;
  const Preview round = preview_move(fight.visit.run(), {.lane = 2}, catalog);
  const auto loss = std::ranges::find_if(
      round.events, [](const Event& event) { return event.amount < 0 && event.cause; });
  REQUIRE(loss != round.events.end());

  fight.visit.press("lane-2");
  fight.visit.wait(0.5F);
  const std::vector<std::string>& texts = fight.visit.game().ui().proof()->texts();
  CHECK(std::ranges::count(texts, "−" + std::to_string(-loss->amount)) > 0);
  CHECK(std::ranges::count(texts, "Safe") == 0);
}

}  // namespace
}  // namespace molehold::test
