// What is kept from frame to frame must be what would have been made afresh.
#include <imgui.h>

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cctype>
#include <cmath>
#include <memory>
#include <optional>
#include <sstream>

#include "core/base/clock.hpp"
#include "core/run/choices.hpp"
#include "core/siege/route.hpp"
#include "draw/font.hpp"
#include "draw/stamp.hpp"
#include "headless/continued_run.hpp"
#include "headless/late_game.hpp"
#include "i18n/pseudo.hpp"
#include "screens/battlefield/battlefield.hpp"
#include "support/samples.hpp"

namespace molehold::test {
namespace {

// Keeps a stamp of each triangle of the last picture.
struct TracingRenderer : Renderer {
  std::vector<std::uint64_t> triangles;
  std::vector<std::unique_ptr<char>> textures;

  TextureId create_texture(int /*width*/, int /*height*/) override {
    return textures.emplace_back(std::make_unique<char>()).get();
  }
  void upload(TextureId /*to*/, PixelBox /*box*/, std::span<const std::uint8_t> /*bgra*/) override {
  }
  void destroy_texture(TextureId /*texture*/) override {}
  [[nodiscard]] bool is_software() const override { return false; }

  void present(ImDrawList& list) override {
    triangles.clear();
    for (const ImDrawCmd& command : list.CmdBuffer) {
      const ImDrawIdx* indices = list.IdxBuffer.Data + command.IdxOffset;
      const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
      for (unsigned i = 0; i < command.ElemCount; i += 3) {
        const ImDrawVert& first = vertices[indices[i]];
        const ImDrawVert& third = vertices[indices[i + 2]];
        // A plain shape takes its white from whichever page is at hand.
        const bool is_plain = first.uv.x == third.uv.x && first.uv.y == third.uv.y;
        triangles.push_back(stamp_of(first, vertices[indices[i + 1]], third, command.ClipRect,
                                     is_plain ? nullptr : command.TextureId));
      }
    }
  }
};

std::vector<std::uint64_t> stamps_of(const ui::Layout& layout) {
  std::vector<std::uint64_t> stamps{
      stamp_of(layout.tooltip.anchor, layout.tooltip.words),
      stamp_of(layout.on_any_key, layout.on_back, layout.resting_focus, layout.allows_hurrying)};
  for (const ui::Area& area : layout.areas) {
    stamps.push_back(stamp_of(area.box, area.depth, area.actions.on_hover, area.actions.on_tap));
  }
  for (const auto& key : layout.hotkeys)
    stamps.push_back(stamp_of(key.hotkey, key.action, key.item));
  for (const auto& each : layout.scrollers) stamps.push_back(stamp_of(each.key, each.box));
  for (const auto& each : layout.kept_clear) stamps.push_back(stamp_of(each));
  for (const auto& each : layout.easings) stamps.push_back(stamp_of(each));
  return stamps;
}

// Draws the last frame again with nothing kept. Returns how many parts that frame had kept, or
// nothing if its art was not yet sharp.
std::optional<int> compare_with_fresh(Visit& visit, const TracingRenderer& renderer) {
  const ui::Context& ui = visit.game().drawn();
  if (ui.is_unfinished()) return std::nullopt;
  const std::vector<std::uint64_t> picture = renderer.triangles;
  const ui::Layout layout = ui.layout();
  const int kept = ui.parts_shown_again();

  visit.game().redraw();
  visit.game().draw();
  REQUIRE(ui.parts_shown_again() == 0);
  CAPTURE(layout.layer.screen, picture.size(), renderer.triangles.size());
  const auto alike = std::ranges::mismatch(picture, renderer.triangles).in1 - picture.begin();
  CAPTURE(alike);
  REQUIRE((picture == renderer.triangles));
  REQUIRE((layout.items == ui.layout().items));
  REQUIRE(layout.lines == ui.layout().lines);
  REQUIRE(layout.is_moving == ui.layout().is_moving);
  REQUIRE((stamps_of(layout) == stamps_of(ui.layout())));
  REQUIRE((layout.layer == ui.layout().layer));
  REQUIRE(layout.name == ui.layout().name);
  return kept;
}

// A continued run in which every frame is drawn twice: as it comes, and with nothing kept.
class DoubleTake {
 public:
  DoubleTake(const Session& session, Vec window) : run_(session, {.window = window}) {
    visit.game().set_renderer(&renderer_);
  }

  void watch(float seconds) {
    constexpr int kFramesASecond = 15;
    for (int frame = 0; to_float(frame) < seconds * kFramesASecond; ++frame) {
      visit.wait(0, kFramesASecond);
      compare();
    }
  }

  int frames_compared = 0;
  int parts_shown_again = 0;

 private:
  void compare() {
    const std::optional<int> kept = compare_with_fresh(visit, renderer_);
    frames_compared += kept ? 1 : 0;
    parts_shown_again += kept.value_or(0);
  }

  TracingRenderer renderer_;  // it outlives the game
  ContinuedRun run_;

 public:
  Visit& visit = run_.visit;
};

Session in_live(const Session& session) {
  Game game = session.game();
  game.run.setup.tempo = Tempo::Live;
  return {game, {}, session.catalog()};
}

void resume(Visit& visit) {
  if (visit.control("resume") != nullptr) visit.press("resume");
}

const field::Battlefield& battlefield_of(Visit& visit) {
  return static_cast<const field::Battlefield&>(
      *visit.model().navigation.stack().back().screen->part());
}

// Points at something, rests, and makes the bot's move.
void play_and_watch(DoubleTake& take, Bot& bot, Vec point) {
  Visit& visit = take.visit;
  visit.move_to(point);
  take.watch(0.5F);
  if (visit.screen() != "siege" || visit.run().phase != Phase::Siege) return;
  make_move(visit, choose_move(bot, visit.run(), visit.model().run.catalog()));
  take.watch(1.6F);
}

TEST_CASE("kept parts are those that a fresh frame would have") {
  const auto [window, wave, tempo] = GENERATE(table<Vec, int, Tempo>({{kDesktop, 1, Tempo::Tactics},
                                                                      {kDesktop, 7, Tempo::Tactics},
                                                                      {kPhone, 9, Tempo::Tactics},
                                                                      {kDesktop, 6, Tempo::Live}}));
  CAPTURE(window.x, wave);
  const Session session = played_until(Phase::Siege, wave);
  DoubleTake take(tempo == Tempo::Live ? in_live(session) : session, window);
  resume(take.visit);
  Bot bot = make_bot(BotKind::Greedy, 1);
  // The field, the hero's figures, the tray and the buttons.
  for (const Vec place :
       {Vec{0.8F, 0.3F}, {0.7F, 0.5F}, {0.1F, 0.94F}, {0.14F, 0.05F}, {0.5F, 0.94F}}) {
    play_and_watch(take, bot, {window.x * place.x, window.y * place.y});
  }
  CHECK(take.frames_compared > 100);
  CHECK(take.parts_shown_again > 5 * take.frames_compared);
}

TEST_CASE("kept parts follow a knock, a hint, the language, the window and a dialog") {
  DoubleTake take(late_endless_fight(3), kDesktop);
  Visit& visit = take.visit;
  take.watch(1);
  for (int step = 0; step < 3; ++step) {
    visit.key(step == 0 ? Hotkey::Mallet : Hotkey::Confirm);
    take.watch(0.5F);
  }
  REQUIRE(visit.state("mallet") == "pending");
  visit.key(Hotkey::Hint);
  take.watch(2);
  {
    const LanguageScope pseudo(pseudo_language());
    take.watch(1);
  }
  visit.resize({844, 390});
  take.watch(1);
  visit.key(Hotkey::Pause);
  take.watch(0.5F);
  CHECK(take.frames_compared > 50);
}

TEST_CASE("kept parts follow a mouse that sweeps the field, and a drag") {
  DoubleTake take(played_until(Phase::Siege, 7), kDesktop);
  Visit& visit = take.visit;
  Bot bot = make_bot(BotKind::Greedy, 1);
  for (int move = 0; move < 3; ++move) play_and_watch(take, bot, {});
  const auto circle = [&](Vec centre, Vec reach) {
    for (int step = 0; step < 40; ++step) {
      const float turn = to_float(step) / 3;
      visit.move_to(centre + Vec{reach.x * std::cos(turn * 0.7F), reach.y * std::sin(turn)});
      take.watch(0.1F);
    }
  };
  circle(kDesktop * 0.5F, kDesktop * 0.45F);

  visit.press("mallet");
  const Vec target = visit.centre_of(visit.state("focus"));
  visit.key(Hotkey::Back);
  visit.hold_at(target);
  circle(target, {120, 120});
  CHECK(visit.state("mallet") == "dragging");
}

TEST_CASE("what the menus keep is what a fresh frame would have, pointed at or scrolled") {
  const Vec window = GENERATE(kDesktop, kPhone);
  const auto [saved, steps, screen] = GENERATE(table<std::string, Lines, std::string>({
      {"shop", {"settings", "tab-3"}, "settings"},
      {"shop", {"codex"}, "codex"},
      {"shop", {"puzzles", "grade-1"}, "puzzles"},
      {"shop", {"continue"}, "shop"},
      {"choice", {"continue"}, "choice"},
      {"victory", {"continue", "report"}, "victory"},
  }));
  CAPTURE(window.x, screen);
  FlakyStorage storage;
  storage.entries["run"] = sample(1, "run-" + saved + ".json");
  TracingRenderer renderer;
  Visit visit({.window = window, .storage = &storage});
  for (const std::string& step : steps) visit.press(step);
  REQUIRE(visit.screen() == screen);
  visit.wait(2, 4);
  visit.game().set_renderer(&renderer);

  int kept = 0;
  for (const Vec place : {Vec{0.01F, 0.5F}, {0.5F, 0.3F}, {0.7F, 0.6F}, {0.01F, 0.5F}}) {
    const Vec at{window.x * place.x, window.y * place.y};
    visit.move_to(at);
    for (int frame = 0; frame < 12; ++frame) {
      if (frame == 6)
        visit.send({.kind = InputEvent::Kind::Wheel, .device = Device::Mouse, .at = {0, 90}});
      visit.wait(0, 6);
      kept += compare_with_fresh(visit, renderer).value_or(0);
    }
  }
  CHECK(kept > 0);
}

// English that counts its messages. A view that is laid out looks its words up, and one that is
// kept does not.
struct CountingEnglish : Language {
  mutable int looked_up = 0;

  std::string_view wording(std::string_view /*context*/, std::string_view english) const override {
    ++looked_up;
    return english;
  }
};

// A frame at rest measures no line of text, but for the few in a picture that is playing.
void check_sets_no_text(Visit& visit, bool has_playing_picture) {
  const auto lines_in_a_frame = [&] {
    const unsigned before = draw::lines_measured();
    visit.game().draw();
    return draw::lines_measured() - before;
  };
  const unsigned kept = lines_in_a_frame();
  visit.game().redraw();
  const unsigned fresh = lines_in_a_frame();
  CHECK(fresh > 0);
  CHECK(kept <= (has_playing_picture ? fresh / 4 : 0));
}

constexpr Vec kSmallDesktop{800, 560};

// Takes steps through the game, and draws each frame twice.
class Walk {
 public:
  Walk(Vec window, FlakyStorage& storage) : visit({.window = window, .storage = &storage}) {}

  // A step is a control to press, "~ID" to point at one, ">ID" to drag from its middle, "@ID" to
  // click a widget of the editor, a number of seconds to watch, or "=SCREEN/DIALOG<N" for a place
  // that must come to rest and then set no text and look up fewer than N messages a frame. Nothing
  // is drawn before the first "|".
  void take(const std::string& steps) {
    std::istringstream words(steps);
    for (std::string step; words >> step;) {
      CAPTURE(step);
      const std::string rest = step.substr(1);
      if (step == "|") {
        visit.game().set_renderer(&renderer_);
      } else if (step[0] == '=') {
        check_is_kept(rest.substr(0, rest.find('<')), std::stoi(rest.substr(rest.find('<') + 1)));
      } else if (step[0] == '~') {
        visit.hover(rest);
      } else if (step[0] == '>') {
        drag_from(visit.centre_of(rest));
      } else if (step[0] == '@') {
        click_widget(rest);
      } else if (std::isdigit(step[0]) != 0) {
        for (int frame = 0; to_float(frame) < std::stof(step) * kFramesASecond; ++frame) watch();
      } else {
        visit.press(step);
      }
      watch();
    }
  }

 private:
  static constexpr int kFramesASecond = 5;

  bool watch() {
    visit.wait(0, kFramesASecond);
    return visit.game().drawn().can_draw() && compare_with_fresh(visit, renderer_).has_value();
  }

  void click_widget(const std::string& id) {
    const Read<Json> state = read_json(visit.game().state());
    for (const Json& each : state->find("editor")->find("widgets")->items) {
      if (each.find("id")->text != id) continue;
      const auto number = [&](const char* field) { return to_float(each.find(field)->number); };
      return visit.press_at({number("x") + 12, number("y") + number("height") / 2});
    }
    FAIL("The editor has no such widget");
  }

  void drag_from(Vec point) {
    visit.hold_at(point);
    for (int step = 0; step < 4; ++step) {
      point.x += 30;
      visit.move_to(point);
      watch();
    }
    visit.release_at(point);
  }

  void check_is_kept(const std::string& place, int too_many) {
    for (int sharp = 0, frame = 0; sharp < 4; ++frame) {
      REQUIRE(frame < 100);
      sharp += watch() ? 1 : 0;
    }
    const ui::Layer& layer = visit.game().drawn().layout().layer;
    REQUIRE(layer.screen + (layer.dialogs.empty() ? "" : "/" + layer.dialogs.back()) == place);
    const bool has_playing_picture = layer.screen == "hero" || layer.screen == "help";
    const auto words_in_a_frame = [&] {
      language_.looked_up = 0;
      visit.game().draw();
      return language_.looked_up;
    };
    const int kept = words_in_a_frame();
    CHECK(visit.game().drawn().parts_shown_again() > 0);
    visit.game().redraw();
    const int fresh = words_in_a_frame();
    CHECK(kept < too_many);
    CHECK(fresh >= too_many);
    check_sets_no_text(visit, has_playing_picture);
  }

  CountingEnglish language_;
  LanguageScope speaks_{language_};
  TracingRenderer renderer_;  // it outlives the game

 public:
  Visit visit;
};

TEST_CASE("every screen and dialog keeps what stands still, and shows what a fresh frame would") {
  const auto [window, sample_file, steps] = GENERATE(table<Vec, std::string, std::string>({
      {kSmallDesktop, "",
       "| =title<1 ~start 1 =title<1 puzzles =puzzles<1 ~daily-puzzle 1 =puzzles<1"},
      {kSmallDesktop, "run-victory.json",
       "continue | 2 =victory<1 ~review 1 =victory<1 report =victory/report<1"},
      {kPhone, "run-defeat.json", "continue 30 | 2 =defeat<1"},
      {kSmallDesktop, "run-shop.json",
       "continue | 1 =shop<1 ~good-0 2 =shop<1 ~next-wave 1 =shop<1"},
      {kSmallDesktop, "run-siege.json",
       "continue 4 | 1 =siege<10 ~lane-1 2 =siege<10 ~hint 1 =siege<10"},
      {kPhone, "run-siege.json",
       "continue 4 | skill 1 =siege<10 text-view 1 =siege<10 lane-1 4 =siege<10"},
      {kPhone, "", "help | =help<2 page-next =help<2 back daily =daily<1"},
      {kPhone, "",
       "start | =difficulty<1 details =difficulty/multipliers<1 close normal =story<1 "
       "next 1 =story<1 next 1 =story<1 skip class-mage 3 =hero<6 "
       "heirlooms =hero/heirlooms<6 done omens =hero/omens<6"},
      {kPhone, "",
       "rush | =rush-start<2 mode-1 rush-go 1 hole-4 2 =rush<3 pause =rush/pause<3 resume"},
      {kPhone, "", "rush insane rush-go 61 | 1 =rush-over/over<2 restart 1"},
      {kPhone, "",
       "puzzles grade-0 puzzle-5 | =puzzle<10 hint 1 ~hint hint 1 goal =puzzle/log<7 close "
       "lane-1 5 =puzzle<7 retry"},
      {kSmallDesktop, "",
       "puzzles editor | 2 =editor<1 >tile-1-2 1 @page-1 1 @page-3 1 hero-0 back 2 "
       "=editor/question<1"},
      {kPhone, "", "quick-start 9 pause | =siege/pause<10"},
      {kPhone, "run-siege.json", "continue | relics =siege/effects<10 close talents =talents<1"},
      {kPhone, "run-shop.json",
       "continue | good-0 =shop/good<1 cancel change-class class-mage =shop/class<1"},
      {kPhone, "run-choice.json", "continue | 1 details-0 =choice/details<1"},
      {kPhone, "run-raid-offer.json", "continue | =raid/raid<2 raid-go 1 pause =raid/pause<2"},
      {kPhone, "link-siege.txt",
       "| 1 speed speed 8 play >scrubber step 1 step-back 3 =replay<5 details =replay/details<3"},
      {kPhone, "link-rush.txt", "| 2 play =replay<3"},
      {kPhone, "link-siege.txt",
       "review | 1 play 3 >scrubber show-played =review<3 summary =review/summary<3 close "
       "try-it =attempt<10"},
  }));
  CAPTURE(steps);
  FlakyStorage storage;
  const bool is_run = sample_file.starts_with("run-");
  if (is_run) storage.entries["run"] = sample(1, sample_file);
  Walk walk(window, storage);
  if (!is_run && !sample_file.empty()) {
    walk.visit.game().deliver({Delivery::Kind::File, sample(1, sample_file)});
  }
  walk.take(steps);
}

TEST_CASE("a choice of relics, an event and a fork in the route are each kept whole") {
  const auto [kind, steps] = GENERATE(table<ChoiceKind, std::string>({
      {ChoiceKind::Relic, "~option-0 1 =choice<1"},
      {ChoiceKind::Encounter, "~option-1 1 pause =choice/pause<1"},
      {ChoiceKind::Region, "~option-1 1 =choice<1"},
  }));
  Session session = kind == ChoiceKind::Encounter
                        ? Session(meeting("banker"), {}, standard_catalog())
                        : played_until(Phase::Choice, last_wave_of(0));
  while (pending_choice(session.run(), session.catalog()).kind != kind) {
    REQUIRE(session.submit({CommandKind::Choose, 0}) == Refusal::None);
  }
  FlakyStorage storage;
  store_run(storage, session);
  Walk(kPhone, storage).take("continue | 1 " + steps);
}

TEST_CASE("a fight at rest is kept in every act, with a preview, a knock or the text view") {
  const auto [window, wave] = GENERATE(
      table<Vec, int>({{kPhone, 2}, {kSmallDesktop, 5}, {kPhone, 7}, {kSmallDesktop, 10}}));
  CAPTURE(wave);
  Session session = played_until(Phase::Siege, wave);
  Bot bot = make_bot(BotKind::Greedy, 1);
  for (int move = 0; move < 4; ++move)
    session.submit(next_command(bot, session.game(), session.catalog()));
  FlakyStorage storage;
  store_run(storage, session);
  Walk(window, storage)
      .take(
          "continue 4 | 1 =siege<10 ~lane-0 2 =siege<10 mallet 1 =siege<10 text-view 1 =siege<10 "
          "mallet ~lane-1 1 =siege<10 ~lane-2 =siege<10");
}

void check_is_fresh(const field::Battlefield& screen) {
  const field::FieldSummary& kept = screen.summary();
  const field::FieldSummary fresh = field::summarise(screen.run(), screen.catalog());
  const auto numbers_of = [](const field::FieldSummary& summary) {
    std::vector<int> all;
    for (const Mark& mark : summary.marks) {
      all.insert(all.end(), {mark.serial, mark.lanes, mark.damage, mark.ticks, mark.shield});
    }
    for (const field::Threat& threat : summary.dangers.threats) all.push_back(threat.first.ticks);
    for (const auto lane : summary.dangers.lanes) all.insert(all.end(), {lane.now, lane.later});
    return all;
  };
  REQUIRE(numbers_of(kept) == numbers_of(fresh));
  REQUIRE(kept.round + kept.vitals == fresh.round + fresh.vitals);
  REQUIRE(kept.threats == fresh.threats);
  REQUIRE(kept.creatures == fresh.creatures);
  REQUIRE(kept.grid == fresh.grid);
  REQUIRE(kept.gauges == fresh.gauges);

  const field::Options options =
      field::try_each_lane(screen.run(), screen.picker().picked(), screen.catalog());
  for (std::size_t lane = 0; lane < options.size(); ++lane) {
    const field::Option& option = screen.picker().options()[lane];
    REQUIRE(option.words == options[lane].words);
    REQUIRE(option.outline == options[lane].outline);
    if (!option.preview) continue;
    // The hero's own events come at the tick of the move, which nothing shows.
    const auto timeless = [](Events events) {
      for (Event& event : events) event.tick = 0;
      return events;
    };
    REQUIRE((timeless(option.preview->result.events) ==
             timeless(options[lane].preview->result.events)));
  }
}

TEST_CASE("in Live the marks and previews are found on few ticks, and are right on all") {
  const int wave = GENERATE(3, 5, 8, 10);
  const Setup setup{.seed = 2, .difficulty = Difficulty::Easy, .hero_class = ClassId{wave % 6}};
  CAPTURE(wave);
  ContinuedRun run(in_live(played_until(Phase::Siege, wave, BotKind::Greedy, setup)));
  Visit& visit = run.visit;
  resume(visit);
  Bot bot = make_bot(BotKind::Novice, 1);
  const field::Battlefield& screen = battlefield_of(visit);
  const int first_revision = screen.revision();
  int ticks = 0;
  for (; ticks < rounds(12) && visit.run().phase == Phase::Siege; ++ticks) {
    CAPTURE(ticks);
    check_is_fresh(screen);
    // Out of step with the rounds, so that statuses end between them.
    if (ticks % 197 == 100) make_move(visit, choose_move(bot, visit.run(), screen.catalog()));
    if (visit.run().phase != Phase::Siege) break;
    visit.wait(0, kTicksPerSecond - 1);
  }
  CHECK(ticks > rounds(3));
  CHECK(screen.revision() - first_revision < ticks / 8);
}

}  // namespace
}  // namespace molehold::test
