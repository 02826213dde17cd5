#include <array>

#include "core/base/keyed_array.hpp"
#include "core/rush/pace.hpp"
#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "screens/links.hpp"
#include "screens/rush/panels.hpp"
#include "screens/terms.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"
#include "views/yard/holes.hpp"

namespace molehold {
namespace {

using ui::kGap;

struct Guest {
  MoleKind kind;
  std::string name;
  std::string rule;
  bool to_spare;
};

void variant_tabs(const MoleRush& screen, Rect box) {
  const std::array names{name_of(RushRules::Classic), name_of(RushRules::Mayhem), tr("Daily")};
  ui::tabs("mode", box, names, static_cast<int>(screen.variant()), on<&MoleRush::choose_variant>());
}

std::string spoken_rule(const Guest& guest) {
  return guest.to_spare
             ? tr("{name}, spare it: {rule}", {{"name", guest.name}, {"rule", guest.rule}})
             : tr("{name}, whack it: {rule}", {{"name", guest.name}, {"rule", guest.rule}});
}

void draw_guests(Rect box) {
  const std::array<Guest, 4> guests{{
      {MoleKind::Helmet, tr("Helmeted mole"), tr_n("{count} hit", "{count} hits", 2), false},
      {MoleKind::Gold, tr("Golden mole"),
       tr_in("seconds", "+{seconds} s", {{"seconds", kGoldBonusTicks / kTicksPerSecond}}), false},
      {MoleKind::Bomb, tr("Bomb"),
       tr_in("seconds", "−{seconds} s", {{"seconds", kBombPenaltyTicks / kTicksPerSecond}}), true},
      {MoleKind::Traveler, tr("The Traveler"),
       tr("−{percent}%", {{"percent", kTravelerPenaltyPercent}}), true},
  }};
  const Rect heads = box.cut_top(20, 2);
  const TextStyle head{.size = kBodyText, .align = Align::Centre, .bold = true};
  const auto tinted = [&head](bool to_spare) {
    TextStyle style = head;
    style.color = to_spare ? palette::kRose : palette::kLeaf;
    return style;
  };
  draw::text(heads.column(0, 2), tr_in("what to do to a mole", "Whack"), tinted(false));
  draw::text(heads.column(1, 2), tr_in("what to do to a mole", "Spare"), tinted(true));
  draw::fill(box.middle(2, box.h), palette::kDusk);
  float rule_height = 20;
  for (const Guest& guest : guests) {
    if (draw::least_width(guest.rule, head) > box.w / 4) rule_height = 32;
  }
  int place = 0;
  for (const Guest& guest : guests) {
    Rect cell = box.column(place++, 4);
    draw::text(cell.cut_bottom(rule_height), guest.rule, tinted(guest.to_spare));
    draw::art(art_of(guest.kind), cell.inset(2));
    ui::describe(spoken_rule(guest));
  }
}

std::string how_to_whack() {
  switch (ui::device()) {
    case Device::Touch: return tr("Tap the moles, with as many fingers as you like.");
    case Device::Gamepad:
      return tr("Point the stick at a mole and press {button}.",
                {{"button", ui::prompt(Hotkey::Confirm)}});
    default: return tr("Click the moles, or press the keys on their holes.");
  }
}

void draw_rules(Rect box, RushRules rules) {
  ui::panel(box);
  box = box.inset(14, 10);
  if (rules == RushRules::Mayhem) return draw_guests(box);
  const bool narrow = box.w < 400;
  draw::art("rush/mallet", box.cut_left(narrow ? 56 : 96, kGap));
  ui::label(
      box,
      join_sentences({how_to_whack(), tr("Each quick hit raises your combo; a miss ends it.")}),
      {.size = narrow ? kBodyText : kLargeText});
}

// As many moles as the level has, in pairs, each pair peering over the one in front.
void draw_huddle(Rect box, RushLevel level, bool lively) {
  constexpr float kBeside = 0.66F;
  constexpr float kBehind = 0.52F;
  const int count = active_moles(level);
  const float columns = count > 1 ? 1 : 0;
  const float rows = count > 2 ? 1 : 0;
  const float size = lesser(box.h / (1 + kBehind * rows), box.w / (0.9F + kBeside * columns));
  const draw::Clip clip(box);
  for (int i = count - 1; i >= 0; --i) {
    const float bob = lively ? ease::wave(ui::ambient_time() + to_float(i) * 0.3F, 1.2F) : 0;
    const float across =
        kBeside * (to_float(i % 2) - columns / 2) + (i < 2 ? -0.04F : 0.04F) * rows;
    const float up = 0.42F + 0.05F * bob + (i < 2 ? 0 : kBehind);
    draw::art("rush/mole", Rect::around(box.at(0.5F, 1) + Vec{across, -up} * size, size, size));
  }
}

void draw_moles(Rect box, RushLevel level, bool lively) {
  if (!lively) return draw_huddle(box, level, false);
  ui::moving([box, level] { draw_huddle(box, level, true); });
}

void level_card(const MoleRush& screen, Rect box, RushLevel level) {
  RushSetup setup = screen.offered();
  const bool selected = level == setup.level;
  setup.level = level;
  const std::string name = name_of(level);
  const int best = screen.best_score(setup);
  const std::string none = tr("No score yet");
  const std::string record = best > 0 ? tr("Best {score}", {{"score", best}}) : none;
  // TRANSLATORS: {record} is "Best 120" or "No score yet".
  const std::string spoken =
      tr_n("{level}, {count} mole. {record}", "{level}, {count} moles. {record}",
           active_moles(level), {{"level", name}, {"record", record}});
  ui::card(key_of(level), spoken, box, on<&MoleRush::choose_level>(level), {.selected = selected});
  const bool narrow = box.w < 150;
  box = box.inset(6, 10);
  // By the longest record, so that the three cards stay alike.
  draw::text(box.cut_bottom(draw::least_width(none) > box.w ? 32 : 20), record,
             {.size = narrow ? kSmallText : kBodyText,
              .color = best > 0 ? palette::kGold : palette::kMist,
              .align = Align::Centre});
  draw::text(box.cut_bottom(narrow ? 24 : 32, 2), name,
             {.size = narrow ? kBodyText : kLargeText, .align = Align::Centre, .bold = true});
  draw::fill(Rect{box.x, box.bottom() - 2, box.w, 5}.inset(4, 0), palette::kWood, 2.5F);
  draw_moles(box, level, selected);
}

void draw_daily(const MoleRush& screen, Rect box) {
  const RushSetup setup = screen.offered();
  ui::panel(box);
  box = box.inset(14, 10);
  draw_moles(box.cut_left(box.w * 0.32F, kGap).middle(box.w, 120), setup.level, true);
  const int best = screen.best_score(setup);
  ui::label(box.cut_bottom(28),
            best > 0 ? tr("Best today {score}", {{"score", best}}) : tr("No score yet"),
            {.color = palette::kGold, .bold = true});
  ui::label(box,
            tr("Mayhem on Challenger, from one seed for everyone. It changes at midnight UTC."),
            {.size = box.w < 300 ? kBodyText : kLargeText});
}

void levels(const MoleRush& screen, Rect box) {
  if (screen.is_daily()) return draw_daily(screen, box);
  for (const RushLevel level : all_values<RushLevel>()) {
    level_card(screen, box.column(static_cast<int>(level), kCountOf<RushLevel>, kGap), level);
  }
}

void assisted_switch(Rect box, bool assisted) {
  ui::panel(box);
  ui::toggle("assisted", tr("Half speed, scored apart"), box.inset(3), assisted,
             on<&MoleRush::set_assisted>());
}

// Cuts its place off the bottom of `area`.
void seed_row(Rect& area, const Seed& seed) {
  Rect box = area.cut_bottom(50, kGap);
  ui::panel(box);
  box = box.inset(3);
  ui::icon_button("drop-seed", tr("Play new seeds instead"), box.cut_right(box.h, kGap),
                  on<&MoleRush::drop_seed>(), {.icon = "icons/close"});
  box.cut_left(11);
  ui::label(box, seed_term(seed), {.size = ui::compact() ? kSmallText : kBodyText});
}

void go_buttons(Rect box) {
  ui::icon_button("scores", tr("High scores"), box.cut_right(box.h, kGap),
                  on<&MoleRush::open_scores>(), {.icon = "props/crown"});
  ui::button("rush-go", tr("Go!"), box, on<&MoleRush::begin>(),
             {.tone = ui::Tone::Primary, .icon = "rush/mallet", .preferred = true});
}

}  // namespace

void rush_start_panel(const MoleRush& screen) {
  const ui::Kept kept("start");
  if (kept.is_shown()) return;
  draw::fill(ui::window(), palette::kInk.faded(0.35F));
  const bool strip = ui::shape() == ui::Shape::Strip;
  Rect area = ui::safe_area().middle(strip ? 820 : 660, ui::compact() ? 600 : 680);
  ui::header(area, tr("Mole Rush"), kGoTo<TitleScreen>);

  Rect side = strip ? area.cut_left(area.w * 0.45F, kGap) : Rect{};
  Rect& first = strip ? side : area;
  variant_tabs(screen, first.cut_top(ui::compact() ? 48 : 56, kGap));
  const RushSetup setup = screen.offered();
  const Rect go = area.cut_bottom(ui::compact() ? 64 : 76, kGap);
  const Rect assist = first.cut_bottom(50, kGap);
  if (const std::optional<Seed> seed = screen.chosen_seed()) seed_row(area, *seed);
  draw_rules(strip ? side : area.cut_top(area.h * 0.43F, kGap), setup.rules);
  levels(screen, area);
  assisted_switch(assist, setup.assisted);
  go_buttons(go);
}

}  // namespace molehold
