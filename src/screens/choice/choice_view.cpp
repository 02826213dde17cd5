#include <vector>

#include "core/base/keyed_array.hpp"
#include "draw/ease.hpp"
#include "draw/effects.hpp"
#include "i18n/tr.hpp"
#include "screens/choice/choice.hpp"
#include "screens/choice/options.hpp"
#include "screens/choice/region_choice.hpp"
#include "screens/run/top_bar.hpp"
#include "text/format.hpp"
#include "views/records/description.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

using namespace palette;

constexpr KeyedArray<ChoiceKind, Message> kTitles{
    {Message{}, msg("Choose a subclass"), msg("Choose an ability"), msg("Choose a relic"),
     msg("Choose your way")}};
constexpr float kChipHeight = 26;

// How the cards are drawn: with the most that the window has room for.
struct CardStyle {
  float crest = 0;  // the height of a large emblem above the name; 0 puts a small one beside it
  bool talent_texts = false;
};

float padding() { return ui::compact() ? 12 : 20; }
int chip_columns(float width) { return width >= 290 ? 2 : 1; }
TextStyle crest_text() {
  return {.size = ui::compact() ? 15 : 19.F, .align = Align::Centre, .vertical = Align::Start};
}

float head_height(const ChoiceOption& option, float width, CardStyle style) {
  if (style.crest == 0) return height_of(option.self, width);
  return style.crest + 50 + draw::text_height(option.self.text, width, crest_text());
}

float talents_height(const ChoiceOption& option, float width, CardStyle style) {
  if (option.talents.empty()) return 0;
  if (style.talent_texts) return 2 * gap() + height_of(option.talents, width);
  const int columns = chip_columns(width);
  const int rows = (static_cast<int>(option.talents.size()) + columns - 1) / columns;
  return gap() + to_float(rows) * kChipHeight;
}

float card_height(const std::vector<ChoiceOption>& options, float width, CardStyle style) {
  width -= 2 * padding();
  float most = 0;
  for (const ChoiceOption& option : options) {
    most = greater(most, head_height(option, width, style) + talents_height(option, width, style));
  }
  return most + 2 * padding();
}

void draw_head(Rect box, const Description& self, CardStyle style, float glow) {
  if (style.crest == 0) return show_description(box, self);
  const Rect crest =
      box.cut_top(style.crest, 6).moved(0, 3 * ease::wave(ui::ambient_time() + box.x, 3));
  draw::glow(Rect::around(crest.centre(), crest.h * 1.9F, crest.h * 1.6F),
             self.color.faded(0.22F + 0.25F * glow));
  emblem(crest.inset(crest.h * 0.1F), self.art, self.color);
  draw::text(box.cut_top(38, 4), self.title,
             {.size = ui::compact() ? 20 : 28.F,
              .color = self.color,
              .align = Align::Centre,
              .bold = true});
  draw::text(box, self.text, crest_text());
}

void draw_talents(Rect box, const Descriptions& talents, CardStyle style) {
  if (talents.empty()) return;
  draw::fill({box.x, box.y + gap() * (style.talent_texts ? 1 : 0.5F) - 1, box.w, 2}, kDusk, 1);
  box.cut_top(style.talent_texts ? 2 * gap() : gap());
  if (style.talent_texts) return show_descriptions(box, talents);
  const int columns = chip_columns(box.w);
  int index = 0;
  for (const Description& talent : talents) {
    const int row = index / columns;
    Rect chip = box.column(index++ % columns, columns)
                    .cut_top(kChipHeight)
                    .moved(0, kChipHeight * to_float(row));
    ui::describe(
        tr("Leads to {talent}. {text}", {{"talent", talent.title}, {"text", talent.text}}));
    ui::tooltip(chip, talent.text);
    emblem(chip.cut_left(kChipHeight - 3, 6), talent.art, talent.color);
    draw::text(chip, talent.title, {.size = kSmallText, .color = kMist});
  }
}

void show_option(Rect box, const ChoiceOption& option, int index, CardStyle style) {
  const Description& self = option.self;
  ui::panel(box);
  draw::outline(box.inset(3), self.color.faded(0.6F), 15, 2);
  Rect inside = box.inset(padding());
  // TRANSLATORS: {name} is a subclass, an ability or a relic.
  const std::string label =
      inside.w > 230 ? tr("Take {name}", {{"name", self.title}}) : tr("Take it");
  const ui::Control state =
      ui::button(concat("option-", index), label, inside.cut_bottom(button_height()),
                 on<&Chooser::take>(index),
                 {.tone = ui::Tone::Primary, .preferred = index == 0, .spends = true});
  if (style.crest > 0)
    ui::describe(tr("{name}. {text}", {{"name", self.title}, {"text", self.text}}));
  draw_head(inside.cut_top(head_height(option, inside.w, style)), self, style, state.glow);
  draw_talents(inside, option.talents, style);
}

void show_options(Rect area, const std::vector<ChoiceOption>& options, float age) {
  const int count = static_cast<int>(options.size());
  const int columns = ui::upright() ? 1 : count;
  const int rows = count / columns;
  area = area.middle(
      ui::upright() ? 600 : to_float(count) * (options[0].talents.empty() ? 330 : 480), area.h);
  const float width = area.inset(ui::Scroll::kBarWidth / 2, 0).column(0, columns, gap()).w;
  CardStyle style;
  float height = 0;
  for (const CardStyle fitting :
       {CardStyle{150, true}, CardStyle{90, true}, CardStyle{0, true}, CardStyle{}}) {
    style = fitting;
    height = (card_height(options, width, style) + button_height() + gap() * 2) * to_float(rows);
    if (height <= area.h) break;
  }
  const ui::Scroll scroll("options",
                          area.middle(area.w, height).moved(ui::Scroll::kBarWidth / 2, 0), height);
  for (int i = 0; i < count; ++i) {
    const Rect box = scroll.content().inset(0, 3).cell(i, columns, rows, gap());
    const draw::Group deal(entrance(box, age, i));
    show_option(box, options[i], i, style);
  }
}

}  // namespace

void Chooser::view() const {
  const std::string title = tr(kTitles[pending_choice(run(), catalog()).kind]);
  const std::vector<ChoiceOption> options = options_of(run(), catalog());
  ui::name_screen(title);
  ui::backdrop("scenes/camp", 0.3F);
  draw::fireflies(ui::window(), ui::ambient_time(), 16);
  Rect area = ui::safe_area();
  show_top_bar(*this, area, title);
  if (ui::shape() == ui::Shape::Phone) ui::heading(area.cut_top(34, gap()), title);
  if (pending_choice(run(), catalog()).kind == ChoiceKind::Region) {
    show_region_choice(*this, area, age_);
  } else if (!options.empty()) {
    show_options(area, options, age_);
  }
  show_pause_menu(*this, codex_entry());
}

}  // namespace molehold
