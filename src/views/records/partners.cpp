#include "views/records/partners.hpp"

#include <algorithm>

#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "text/format.hpp"
#include "views/records/emblems.hpp"
#include "views/records/families.hpp"

namespace molehold {
namespace {

constexpr float kPartnerLine = 26;
constexpr float kPartnerIcon = 22;
constexpr TextStyle kPartnerStyle{.size = kSmallText, .color = palette::kMist};

std::string_view partner_icon(const Partner& partner) {
  return partner.trait->icon.empty() ? icon_of(partner.family) : partner.trait->icon;
}

void draw_lit_partner(Rect box, const Partner& partner) {
  const Color color = color_of(partner.family);
  ui::moving([box, color] {
    draw::glow(box.inset(-box.h * 0.45F),
               color.faded(0.55F + 0.25F * ease::wave(ui::ambient_time(), 1.6F)));
  });
  emblem(box, partner_icon(partner), color);
}

// Calls `place(box, words, partner)` for each piece, and returns the height of all.
float flow_partners(Rect box, const Partners& partners, auto place) {
  if (partners.empty()) return 0;
  Vec next{box.x, box.y};
  const auto add = [&](const std::string& words, const Partner* partner) {
    const float icon = partner != nullptr ? kPartnerIcon + 5 : 0;
    const float width = lesser(box.w, icon + draw::text_width(words, kPartnerStyle) + 1);
    if (next.x + width > box.right()) next = {box.x, next.y + kPartnerLine};
    place(Rect{next.x, next.y, width, kPartnerLine}, words, partner);
    next.x += width + 9;
  };
  const int count = static_cast<int>(partners.size());
  const int named = std::min(count, ui::compact() ? 3 : 5);
  // TRANSLATORS: The icons and names of relics, items and talents follow.
  add(tr("Combines with"), nullptr);
  for (int i = 0; i < named; ++i) add(name_of(*partners[i].trait), &partners[i]);
  if (named < count) add(with_sign(count - named), nullptr);
  return next.y + kPartnerLine - box.y;
}

}  // namespace

float height_of(const Partners& partners, float width) {
  return flow_partners({0, 0, width, 0}, partners,
                       [](Rect /*box*/, const std::string& /*words*/, const Partner* /*of*/) {});
}

void show_partners(Rect box, const Partners& partners) {
  if (!partners.empty()) ui::describe(describe_partners(partners));
  flow_partners(box, partners, [&](Rect piece, const std::string& words, const Partner* partner) {
    TextStyle style = kPartnerStyle;
    if (partner != nullptr) {
      draw_lit_partner(piece.cut_left(kPartnerIcon, 5), *partner);
      style.color = color_of(partner->family);
    }
    ui::tooltip(piece, describe_partners(partners));
    draw::text(piece, words, style);
  });
}

void draw_partner_icons(Rect box, const Partners& partners) {
  for (const Partner& partner : partners) {
    if (box.w < box.h) return;
    draw_lit_partner(box.cut_left(box.h, 2), partner);
  }
}

void add_partners(Descriptions& descriptions, const Partners& partners) {
  if (!partners.empty()) descriptions.push_back({.title = tr("Combines with")});
  for (const Partner& partner : partners) {
    descriptions.push_back({concat(partner_icon(partner)), color_of(partner.family),
                            name_of(*partner.trait), name_of(partner.family)});
  }
}

}  // namespace molehold
