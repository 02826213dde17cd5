#include <array>
#include <cmath>
#include <optional>

#include "content/catalog.hpp"
#include "draw/ease.hpp"
#include "draw/effects.hpp"
#include "i18n/tr.hpp"
#include "screens/dotted.hpp"
#include "screens/links.hpp"
#include "screens/title/title.hpp"
#include "text/names.hpp"
#include "text/records.hpp"
#include "ui/widgets.hpp"
#include "views/yard/peeking_mole.hpp"

namespace molehold {
namespace {

using namespace palette;

constexpr Vec kScene{1600, 900};

struct PageButton {
  std::string_view id;
  Message label;
  std::string_view icon;
  Action action;
};

constexpr auto kPageButtons = std::to_array<PageButton>({
    {"scores", msg("High scores"), "icons/trophy-cup", kOpen<ScoresScreen>},
    {"codex", msg("Codex"), "icons/open-book", on<&Title::open_codex>()},
    {"help", msg("How to play"), "icons/help", kOpen<HelpScreen>},
    {"settings", msg("Settings"), "icons/gear", kOpen<SettingsScreen>},
});

void draw_clouds(Rect scene, float time) {
  for (int i = 0; i < 4; ++i) {
    const float width = scene.w * mix(0.12F, 0.2F, ease::scatter(7, i));
    const float drift = std::fmod(to_float(i) / 4 + time / 400, 1.F);
    const Vec at = scene.at(mix(-0.1F, 1.1F, drift), mix(0.1F, 0.4F, ease::scatter(8, i)));
    draw::art("scenes/cloud", Rect::around(at, width, width), {.tint = kViolet.faded(0.3F)});
  }
}

void draw_life(Rect scene, float time) {
  const float size = scene.w / kScene.x;
  draw::glow(Rect::around(scene.at(0.5F, 0.59F), 300 * size, 240 * size),
             kGold.faded(0.1F + 0.03F * ease::wave(time, 1.9F)));
  if (ui::shape() != ui::Shape::Desktop) return;
  draw_peeking_mole("rush/mole", scene.at(0.085F, 0.875F), 150 * size, time + 1);
  draw_peeking_mole("rush/mole-helmet", scene.at(0.915F, 0.885F), 150 * size, time + 4.5F);
}

void draw_scene() {
  const Rect all = ui::window();
  const float size = greater(all.w / kScene.x, all.h / kScene.y);
  const Rect scene = Rect::around(all.centre(), kScene.x * size, kScene.y * size);
  draw::gradient({all.x, all.y, all.w, all.h * 0.66F}, Color::hex(0x1f1d44),
                 mix(kDusk, kViolet, 0.6F));
  ui::moving([all, scene] {
    draw::stars({all.x, all.y, all.w, all.h * 0.45F}, ui::ambient_time(), 50);
    draw_clouds(scene, ui::ambient_time());
  });
  draw::cover("scenes/title", all);
  ui::moving([scene] { draw_life(scene, ui::ambient_time()); });
  ui::fireflies({all.x, all.h * 0.5F, all.w, all.h * 0.45F}, 16);
}

void draw_logo(Rect area) {
  const float height =
      lesser(area.h * (ui::shape() == ui::Shape::Strip ? 0.27F : 0.235F), area.w * 0.31F);
  const float above = ui::upright() ? area.h * 0.06F : 0;
  const Rect box{area.x, area.y + above, area.w, height};
  const ui::Swaying bob(
      [] { return draw::Transform{.offset = {0, 3 * ease::wave(ui::ambient_time(), 4)}}; });
  draw::art("scenes/logo", box);
  ui::describe(tr("An army is tunnelling up under the last keep."));
}

// A run that the title leads back to.
struct KeptRun {
  const Run* run;
  const RunLabel* label;
  const Catalog* catalog;
  Action take_up;
};

struct KeptRuns {
  std::optional<KeptRun> first;  // a run under way, if there is one
  std::optional<KeptRun> second;
};

KeptRuns runs_kept_by(const CurrentRun& current) {
  KeptRuns kept;
  if (current.can_continue()) {
    kept.first = {&current.state(), &current.label(), &current.catalog(),
                  on<&Title::continue_run>()};
  }
  if (const std::optional<SavedRun>& other = current.other()) {
    kept.second = {&other->game.run, &other->label, &catalog_for(other->rules),
                   on<&Title::take_up_other_run>()};
    if (!current.is_under_way() && !other->game.run.is_over()) std::swap(kept.first, kept.second);
  }
  return kept;
}

std::string whereabouts(const KeptRun& kept) {
  if (kept.label->kind == RunKind::Practice) {
    return tr("Practice, wave {wave}", {{"wave", kept.run->wave}});
  }
  const HeroClass& hero_class = (*kept.catalog)[kept.run->hero.hero_class.id];
  return tr("{class}, wave {wave}",
            {{"class", name_of(hero_class.trait)}, {"wave", kept.run->wave}});
}

void take_up_button(const KeptRun& kept, Rect box) {
  std::string label = tr("Your other run");
  std::string way_on;
  if (kept.run->phase == Phase::Victory) {
    label = tr("Back to your victory");
    way_on = tr("Endless awaits");
  } else if (kept.run->phase == Phase::Defeat) {
    label = tr("Back to your defeat");
    way_on = tr("A Rewind is left");
  }
  const std::string where = whereabouts(kept);
  ui::button("take-up", label, box, kept.take_up,
             {.detail = draw::first_to_fit(box.w - 12, {dotted({where, way_on}), where}, {})});
}

// Start keeps the focus, so that Enter leads through the choices.
void siege_buttons(const std::optional<KeptRun>& kept, const RunTerms& quick, Rect& area,
                   float gap) {
  const bool saved = kept.has_value();
  const float height = !ui::compact() ? 72 : ui::upright() ? 62 : 56;
  const bool stacks = saved && ui::shape() == ui::Shape::Phone;
  Rect row = area.cut_bottom(stacks ? 50 : height, gap);
  if (kept) {
    const Rect box = stacks ? area.cut_bottom(height, gap) : row.cut_left(row.w * 0.42F, ui::kGap);
    ui::button("continue", tr("Continue"), box, kept->take_up,
               {.tone = ui::Tone::Primary, .detail = whereabouts(*kept), .preferred = true});
  }
  const std::string terms = dotted({name_of(catalog_for(quick.rules)[quick.setup.hero_class].trait),
                                    name_of(quick.setup.difficulty)});
  ui::button("quick-start", tr("Play now"), row.cut_left(row.w * 0.57F, ui::kGap),
             on<&Title::quick_start>(),
             {.tone = saved ? ui::Tone::Plain : ui::Tone::Primary,
              .icon = saved ? "" : "icons/play",
              .detail = saved ? "" : terms,
              .hint = saved ? terms : ""});
  ui::button("start", tr("Start"), row, kGoTo<DifficultyScreen>,
             {.hint = tr("Choose the difficulty and the hero."), .preferred = !saved});
}

void mode_buttons(Rect row) {
  const auto icon = [&](std::string_view name) { return row.w > 420 ? name : ""; };
  const float width = row.w - 2 * ui::kGap;
  ui::button("puzzles", tr("Puzzles"), row.cut_left(width * 0.33F, ui::kGap), kOpen<PuzzlesScreen>,
             {.icon = icon("icons/light-bulb")});
  ui::button("rush", tr("Mole Rush"), row.cut_left(width * 0.39F, ui::kGap), kGoTo<RushScreen>,
             {.icon = icon("rush/mallet")});
  ui::button("daily", tr("Daily"), row, kOpen<DailyScreen>, {.icon = icon("props/lantern")});
}

void page_buttons(Rect box, int columns) {
  const int count = kPageButtons.size();
  for (int i = 0; i < count; ++i) {
    const PageButton& page = kPageButtons[i];
    ui::button(page.id, tr(page.label), box.cell(i, columns, count / columns, ui::kGap),
               page.action, {.icon = page.icon});
  }
}

void menu(const KeptRuns& kept, const RunTerms& quick, Rect area) {
  const ui::Shape shape = ui::shape();
  const bool phone = shape == ui::Shape::Phone;
  const bool strip = shape == ui::Shape::Strip;
  const float width = ui::upright() ? 460 : 680;
  const float page_height = ui::upright() ? 2 * ui::kTarget + ui::kGap : ui::kTarget;
  area = area.middle(width, area.h);
  if (!ui::compact()) area.cut_bottom(12);
  const Rect pages = area.cut_bottom(page_height, ui::compact() ? ui::kGap : 20);
  area = area.middle(strip ? width : 520, area.h);
  const float gap = ui::compact() ? ui::kGap : 12;
  const Rect modes = area.cut_bottom(strip ? ui::kTarget : phone ? 50 : 56, gap);
  siege_buttons(kept.first, quick, area, gap);
  mode_buttons(modes);
  if (kept.second) take_up_button(*kept.second, area.cut_bottom(56).middle(460, 56));
  page_buttons(pages, ui::upright() ? 2 : 4);
}

void mute_button(bool muted, Rect area) {
  ui::icon_button("mute", muted ? tr("Turn the sound on") : tr("Turn the sound off"),
                  area.cut_top(ui::kTarget).cut_right(ui::kTarget), on<&Title::set_muted>(!muted),
                  {.icon = muted ? "icons/muted" : "icons/sound"});
}

}  // namespace

void Title::view() const {
  ui::name_screen(tr("Main menu"));
  const Rect area = ui::safe_area();
  draw_scene();
  draw_logo(area);
  menu(runs_kept_by(run_), flow_.terms_of_quick_start(), area);
  ui::icon_button("language", tr("Language"), Rect(area).cut_top(ui::kTarget).cut_left(ui::kTarget),
                  kOpen<LanguageScreen>, {.icon = "icons/globe"});
  mute_button(settings_.music_muted && settings_.effects_muted, area);
}

}  // namespace molehold
