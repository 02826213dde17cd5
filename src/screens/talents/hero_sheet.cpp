#include <algorithm>

#include "core/hero/levels.hpp"
#include "i18n/tr.hpp"
#include "screens/talents/talents_view.hpp"
#include "text/hero.hpp"
#include "views/records/description.hpp"
#include "views/records/emblems.hpp"

namespace molehold {
namespace {

using namespace palette;

constexpr float kBannerHeight = 92;
constexpr float kValueWidth = 62;
constexpr float kStatNameHeight = 20;
constexpr TextStyle kMeaning{.size = kSmallText, .color = kMist, .vertical = Align::Start};

void show_banner(Rect box, const Siege& siege, const Catalog& catalog) {
  const Hero& hero = siege.hero;

  ui::idle_figure(concat("heroes/", catalog.key(hero.hero_class.id)), box.cut_left(box.h, 8));
  const std::string skills = tr("Attack skill {attack} · Defence skill {defence}",
                                {{"attack", hero.attack_skill}, {"defence", hero.defence_skill}});
  if (draw::least_width(skills) <= box.w) box = box.middle(box.w, 80);
  ui::label(box.cut_top(30),
            tr("{class}, level {level}",
               {{"class", name_of(catalog[hero.hero_class.id])}, {"level", hero.level}}),
            {.size = kLargeText, .color = kGold, .bold = true});
  const bool capped = hero.level >= kLevelCap;
  const int needed = experience_to_leave(hero.level, catalog);
  const std::string experience = capped ? tr("Highest level")
                                        : tr("{experience}/{needed} experience",
                                             {{"experience", hero.experience}, {"needed", needed}});
  ui::describe(experience);
  ui::bar(box.cut_top(22, 4), capped ? 1 : to_float(hero.experience) / to_float(needed), kViolet,
          experience);
  ui::label(box, skills, kMeaning);
}

float stat_height(const StatLine& stat, float width) {
  return kStatNameHeight + draw::text_height(stat.meaning, width - kValueWidth - 10, kMeaning) + 8;
}

void show_stat(Rect box, const StatLine& stat) {
  // TRANSLATORS: For a screen reader: "Damage 8. What your attack deals."
  ui::describe(tr("{stat} {value}. {meaning}",
                  {{"stat", stat.name}, {"value", stat.value}, {"meaning", stat.meaning}}));
  const Rect value = box.cut_left(kValueWidth, 10).cut_top(34);
  ui::well(value, 8);
  draw::text(value, stat.value, {.size = 19, .color = kGold, .align = Align::Centre, .bold = true});
  draw::text(box.cut_top(kStatNameHeight), stat.name, {.size = 16, .bold = true});
  draw::text(box, stat.meaning, kMeaning);
}

}  // namespace

void show_hero_sheet(Rect box, const Siege& siege, const Catalog& catalog) {
  const std::vector<StatLine> stats = stat_lines(siege, catalog);
  const Descriptions build = build_of(siege.hero, catalog);
  const float width = box.w - ui::Scroll::kBarWidth;
  const bool beside = width > 700;
  const float stats_width = beside ? lesser(width * 0.46F, 500) : width;
  const float build_width = beside ? width - stats_width - 2 * gap() : width;
  float stats_height = kBannerHeight + gap();
  for (const StatLine& stat : stats) stats_height += stat_height(stat, stats_width);
  const float build_height = height_of(build, build_width);

  const ui::Scroll scroll(
      "sheet", box,
      beside ? greater(stats_height, build_height) : stats_height + gap() + build_height);
  Rect rest = scroll.content();
  Rect left = beside ? rest.cut_left(stats_width, 2 * gap()) : rest.cut_top(stats_height, gap());
  show_banner(left.cut_top(kBannerHeight, gap()), siege, catalog);
  for (const StatLine& stat : stats) show_stat(left.cut_top(stat_height(stat, stats_width)), stat);
  show_descriptions(rest, build);
}

}  // namespace molehold
