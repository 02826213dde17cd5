#include <algorithm>
#include <optional>
#include <span>

#include "draw/ease.hpp"
#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "screens/shop/shop_view.hpp"
#include "ui/kept.hpp"
#include "views/records/emblems.hpp"
#include "views/records/partners.hpp"

namespace molehold {
namespace {

using namespace palette;

constexpr float kPlank = 14;
constexpr float kLabelString = 7;
constexpr float kLabelPadding = 5;
constexpr float kLeastWareWidth = 138;
constexpr float kNarrowName = 110;
constexpr float kLeastNameWidth = 83;
constexpr float kLeastMedal = 30;
constexpr float kMedalMargins = 11;
constexpr TextStyle kWarning{
    .size = kSmallText, .color = kInk, .align = Align::Centre, .bold = true};
constexpr float kWareHead = 50;  // the least room above a plank

// The wares that stand on one plank, which has so many places.
struct Plank {
  std::span<const Ware> wares;
  int places = 0;
  float label_height = 0;

  [[nodiscard]] float hanging() const { return kPlank + kLabelString + label_height + 5; }
};

float cabinet_margin() { return ui::compact() ? 8 : 14; }
float vow_height(const Wares& wares, float width) {
  return wares.vow ? height_of(*wares.vow, lesser(width, 520) - 24) + 36 : 0;
}

TextStyle label_style(const Ware& ware) {
  return {.size = ui::compact() ? kSmallText : 15,
          .color = kInk,
          .align = Align::Centre,
          .bold = ware.label.is_decisive};
}

float label_height(const Ware& ware, const std::string& words, float width) {
  if (words.empty()) return 0;
  return draw::text_height(words, width - 2 * kLabelPadding - 8, label_style(ware)) +
         2 * kLabelPadding;
}

// The warning is a strip along the top of the label.
float warning_height(const Ware& ware, float width) {
  return ware.warning.empty() ? 0 : draw::text_height(ware.warning, width - 12, kWarning) + 6;
}

float name_width(const Ware& ware) {
  return greater(kLeastNameWidth, draw::least_folded_width(ware.figures.title));
}

// A good's own text stands in where no trial can tell, unless it is too long for a label.
std::string label_words(const Ware& ware, float width) {
  const std::string words = with_aside_unbroken(ware.label.words);
  const bool fits =
      ware.spends || label_height(ware, words, width) <= label_height(ware, "0\n0\n0\n0", width);
  return fits ? words : tr("Press to read what it does.");
}

std::vector<Plank> planks_of(const Wares& wares, float width) {
  std::vector<Plank> planks;
  for (std::span<const Ware> rest : {std::span(wares.goods), std::span(wares.rows)}) {
    float least = 0;
    for (const Ware& ware : rest) {
      least = greater(least, name_width(ware) + kLeastMedal + kMedalMargins);
    }
    const int room = static_cast<int>(width / greater(least, kLeastWareWidth));
    const int columns =
        room == 5 ? 4 : std::clamp(room, 2, 6);  // so that the rows fill their planks
    const int count = static_cast<int>(rest.size());
    const int places = count <= width / least ? count : columns;
    while (!rest.empty()) {
      Plank plank{rest.first(std::min<std::size_t>(places, rest.size())), places};
      const float each = width / to_float(places);
      for (const Ware& ware : plank.wares) {
        plank.label_height =
            greater(plank.label_height,
                    warning_height(ware, each) + label_height(ware, label_words(ware, each), each));
      }
      planks.push_back(plank);
      rest = rest.subspan(plank.wares.size());
    }
  }
  return planks;
}

void draw_cabinet(Rect box) {
  draw::fill(box, kInk, 16);
  draw::fill(box.inset(3), kWood, 13);
  const Rect back = box.inset(cabinet_margin() / 2 + 1);
  draw::fill(back, kSoil, 10);
  const int boards = static_cast<int>(back.w / 70);
  for (int i = 1; i < boards; ++i)
    draw::fill(back.column(i, boards).cut_left(2), kInk.faded(0.25F));
}

void draw_plank(Rect box) {
  draw::gradient({box.x, box.bottom() - 2, box.w, 22}, kInk.faded(0.45F), kInk.faded(0));
  draw::fill(box, kInk, 5);
  draw::fill(box.inset(2), mix(kWood, kEmber, 0.3F), 3);
  draw::fill(box.inset(8, 3).cut_top(2), kCream.faded(0.3F), 1);
}

// A lit ware sways about `pivot`, and rises by `lift`.
std::optional<ui::Swaying> sway(float glow, Vec pivot, float angle, float seconds, float lift = 0) {
  if (glow <= 0) return std::nullopt;
  return std::optional<ui::Swaying>(std::in_place, [=] {
    return draw::Transform{.pivot = pivot,
                           .offset = {0, -lift * glow},
                           .angle = angle * glow * ease::wave(ui::ambient_time(), seconds)};
  });
}

// A paper on two strings. One that saves an attack is gilt, and one that tells of a loss is red.
void draw_label(Rect box, const Ware& ware, float glow) {
  const std::string words = label_words(ware, box.w);
  if (words.empty()) return;
  const float warning = warning_height(ware, box.w);
  Rect paper{box.x + 4, box.y + kLabelString, box.w - 8,
             warning + label_height(ware, words, box.w)};
  Color color = !ware.label.is_gain ? kRose : ware.label.is_decisive ? kGold : kCream;
  if (!ware.enabled || !ware.affordable) color = mix(color, kWood, 0.42F);
  const auto swing = sway(glow, box.at(0.5F, 0), 0.02F, 1.3F);
  for (const float across : {0.2F, 0.8F}) {
    draw::line(box.at(across, 0), box.at(across, 0) + Vec{0, kLabelString}, 2, kMist);
  }
  draw::fill(paper.inset(-2), kInk, 7);
  draw::fill(paper, color, 5);
  if (warning > 0) {
    const Rect strip = paper.cut_top(warning);
    draw::fill(strip, kRose, 5);
    draw::fill(Rect(strip).cut_bottom(2), kInk);
    draw::text(strip.inset(2, 0), ware.warning, kWarning);
  }
  draw::text(paper.inset(kLabelPadding, kLabelPadding - 1), words, label_style(ware));
}

// The medal stands on the plank, which is just below the box.
Rect draw_medal(Rect box, const Ware& ware, float glow) {
  const bool lit = ware.price || !ware.label.words.empty();
  const float side =
      lesser(lesser(box.h - 6, box.w * 0.4F), box.w - name_width(ware) - kMedalMargins);
  const Rect medal{box.x + 5, box.bottom() - side + 2, side, side};
  if (lit) draw::glow(medal.inset(-side * 0.45F), ware.figures.color.faded(0.22F + 0.4F * glow));
  const auto lift = sway(glow, medal.at(0.5F, 1), 0.07F, 0.9F, 3);
  emblem(medal, ware.figures.art, ware.figures.color, lit);
  return medal;
}

void show_ware(Rect box, float hanging, const Ware& ware, Remark& remark) {
  // Where the Traveler cannot be seen to speak, what he would say is the tooltip.
  const bool is_heard = ui::shape() == ui::Shape::Desktop || !ware.spends;
  const std::string hint = join_sentences({is_heard ? "" : ware.figures.text, ware.refusal});
  const ui::Control state =
      ui::control(ware.id, ware.spoken, box.inset(1, 0), ware.action,
                  {.enabled = ware.enabled, .hint = hint, .spends = ware.spends, .radius = 10});
  if (state.highlighted) remark = ware.figures;

  Rect head = box.cut_top(box.h - hanging);
  Rect edge = box.cut_top(kPlank).inset(5, 0);
  draw_label(box, ware, state.glow);
  const Rect medal = draw_medal(head, ware, state.glow);
  head.cut_left(medal.w + kMedalMargins);
  head.cut_bottom(6);
  draw::text(head.cut_bottom(greater(40, medal.h - 8)), ware.figures.title,
             {.size = ui::compact() || head.w < kNarrowName ? kSmallText : 16,
              .color = ware.price ? kCream : kMist,
              .bold = true});

  const Vec corner = edge.at(1, 0.5F);
  if (ware.price) edge.w -= price_tag(corner, *ware.price, ware.affordable, Align::End).w;
  if (!ware.notice.empty()) edge.w -= ui::badge(corner, ware.notice, kMist, Align::End).w;
  if (ware.is_new) edge.cut_left(new_badge(edge.at(0, 0.5F), Align::Start).w, 2);
  draw_partner_icons(edge.inset(0, -4), ware.partners);
  if (ware.most_bought > 0) {
    pips(edge.middle(edge.w - 4, 11), ware.bought, ware.most_bought, ware.figures.color);
  }
}

void show_vow(Rect box, const Description& vow) {
  box = box.middle(520, height_of(vow, lesser(box.w, 520) - 24) + 24);
  draw::glow(box.inset(-30), kGold.faded(0.25F));
  ui::panel(box);
  show_description(box.inset(12), vow);
}

}  // namespace

float shelves_height(const Wares& wares, float width) {
  width -= 2 * cabinet_margin();
  float height = 2 * cabinet_margin() + vow_height(wares, width);
  for (const Plank& plank : planks_of(wares, width)) height += kWareHead + plank.hanging();
  return height;
}

void show_shelves(const Wares& wares, Rect box, Remark& remark) {
  const float spare = box.h - shelves_height(wares, box.w);
  draw_cabinet(box);
  box = box.inset(cabinet_margin());
  const std::vector<Plank> planks = planks_of(wares, box.w);
  const float share = spare / to_float(planks.size() + (wares.vow ? 1 : 0));
  if (wares.vow) show_vow(box.cut_top(vow_height(wares, box.w) + share), *wares.vow);
  for (const Plank& plank : planks) {
    const Rect shelf = box.cut_top(kWareHead + share + plank.hanging());
    draw_plank({shelf.x - cabinet_margin() / 2, shelf.bottom() - plank.hanging(),
                shelf.w + cabinet_margin(), kPlank});
    int place = 0;
    for (const Ware& ware : plank.wares) {
      show_ware(shelf.column(place++, plank.places), plank.hanging(), ware, remark);
    }
  }
}

}  // namespace molehold
