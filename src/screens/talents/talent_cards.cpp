#include "core/hero/talents.hpp"
#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "screens/talents/talents.hpp"
#include "screens/talents/talents_view.hpp"
#include "text/names.hpp"
#include "views/records/description.hpp"
#include "views/records/emblems.hpp"
#include "views/records/families.hpp"
#include "views/records/partners.hpp"

namespace molehold {
namespace {

using namespace palette;

constexpr float kTalentNameHeight = 34;  // two lines

std::string refusal_words(const Hero& hero, TalentId talent, const Catalog& catalog) {
  const int tier = tier_of(talent, catalog);
  const Refusal refusal = check_learn(hero, talent, catalog);
  if (refusal == Refusal::LevelTooLow) return why_locked(hero, tier, catalog);
  if (refusal == Refusal::NoPoints && hero.level < tier_rule(tier, catalog).last_level) {
    return tr("Your next point comes at level {level}.", {{"level", hero.level + 1}});
  }
  return describe(refusal);
}

struct TalentFace {
  Rect name;
  Rect ranks;
  Rect icon;
};

// The icon, the name and the ranks, each under the last.
TalentFace stacked_face(Rect box, int most_rank) {
  constexpr float kPip = 14;
  box = box.inset(4, 8);
  const Rect ranks = box.cut_bottom(kPip, 1).middle(to_float(most_rank) * (kPip + 1), kPip);
  const Rect name = box.cut_bottom(kTalentNameHeight);
  return {.name = name, .ranks = ranks, .icon = box};
}

// The name over the ranks, beside the icon. A long name takes some of the icon's room.
TalentFace listed_face(Rect box, const std::string& words) {
  box = box.inset(8, 4);
  const float spare = box.w - draw::least_folded_width(words, {});
  const Rect icon =
      spare >= 41 ? box.cut_left(34, 7) : box.cut_left(greater(0, spare), 3).moved(-2, 0);
  box.w += 3;
  const Rect ranks = box.cut_bottom(11, 0).moved(0, -2);
  return {.name = box.cut_top(kTalentNameHeight), .ranks = ranks, .icon = icon};
}

// The family in which it combines with something that the hero holds, on the corner of its icon.
void draw_combination(Rect icon, const Partners& partners) {
  if (partners.empty()) return;
  const float side = lesser(icon.w, icon.h);
  const Vec corner = icon.middle(side, side).at(0.9F, 0.1F);
  const Color color = color_of(partners[0].family);
  draw::glow(Rect::around(corner, 44, 44), color.faded(0.7F));
  draw::circle(corner, 11, kInk);
  draw::art(icon_of(partners[0].family), Rect::around(corner, 16, 16), {.tint = color});
}

void draw_talent(Rect box, const TalentDraft& draft, TalentId talent, bool open) {
  const Catalog& catalog = draft.catalog();
  const int tier = tier_of(talent, catalog);
  const int rank = rank_of(draft.hero(), talent);
  const int most = tier_rule(tier, catalog).most_rank;
  if (open) {
    ui::moving([box] {
      draw::outline(box.inset(2), kLeaf.faded(0.55F + 0.25F * ease::wave(ui::ambient_time(), 1.6F)),
                    10, 2);
    });
  }
  const std::string name = name_of(catalog[talent]);
  const bool lit = rank > 0 || open;
  const bool roomy = box.h >= kLeastTalentHeight;
  const TalentFace face = roomy ? stacked_face(box, most) : listed_face(box, name);
  emblem(face.icon, catalog[talent].icon, tier_color(tier), lit);
  draw_combination(face.icon, partners_of(catalog[talent], draft.hero(), catalog));
  draw::text(face.name, name,
             {.size = roomy ? 15 : kSmallText,
              .color = lit ? kCream : kMist,
              .align = roomy ? Align::Centre : Align::Start,
              .bold = roomy});
  pips(face.ranks, rank, most, tier_color(tier), draft.points_in(talent));
}

}  // namespace

void show_talent_card(Rect box, const TalentDraft& draft, TalentId talent, TalentId studied) {
  const Catalog& catalog = draft.catalog();
  const Talent& record = catalog[talent];
  const int rank = rank_of(draft.hero(), talent);
  const int most = tier_rule(tier_of(talent, catalog), catalog).most_rank;
  const std::string refusal = refusal_words(draft.hero(), talent, catalog);
  const bool by_touch = ui::device() == Device::Touch;
  const bool only_studies = by_touch && studied != talent;
  const Action study = on<&Talents::study>(talent);
  const std::string title = tr("{talent}, rank {rank} of {most}.",
                               {{"talent", name_of(record)}, {"rank", rank}, {"most", most}});
  ui::card(concat("talent-", record.key),
           join_sentences({title, text_of(record, rank < most ? rank + 1 : rank),
                           describe_partners(partners_of(record, draft.hero(), catalog)), refusal}),
           box, only_studies ? study : on<&Talents::learn>(talent),
           {.enabled = refusal.empty() || only_studies,
            .selected = studied == talent,
            .preferred = studied == talent,
            .spends = !only_studies,
            .silent = refusal.empty() && !only_studies,
            .radius = 12,
            .on_focus = by_touch ? Action{} : study});
  draw_talent(box, draft, talent, refusal.empty());
}

void show_talent(Rect box, const TalentDraft& draft, TalentId talent) {
  const Catalog& catalog = draft.catalog();
  const Talent& record = catalog[talent];
  const int tier = tier_of(talent, catalog);
  const int rank = rank_of(draft.hero(), talent);
  const int most = tier_rule(tier, catalog).most_rank;
  std::string status = refusal_words(draft.hero(), talent, catalog);
  const Color color = status.empty() ? kLeaf : kRose;
  if (status.empty()) {
    status = ui::device() == Device::Touch ? tr("Tap it to learn.") : tr("Press it to learn.");
  }
  ui::label(box.cut_bottom(draw::text_height(status, box.w, {.size = 15}) + 2, 2), status,
            {.size = 15, .color = color, .align = Align::Centre});

  Descriptions descriptions{description_of(
      record, tier_color(tier), tr("Rank {rank} of {most}", {{"rank", rank}, {"most", most}}),
      rank > 0 ? rank : 1)};
  if (box.h > 400) {
    const Rect crest = box.cut_top(130, gap());
    draw::glow(crest.middle(220, crest.h).inset(-20), tier_color(tier).faded(0.3F));
    emblem(crest.inset(14), record.icon, tier_color(tier));
    descriptions[0].art.clear();
  }
  if (rank > 0 && rank < most) {
    descriptions.push_back(
        {.color = kLeaf, .title = tr("Next rank"), .text = text_of(record, rank + 1)});
  }
  if (height_of(descriptions, box.w - ui::Scroll::kBarWidth) > box.h && descriptions.size() > 1) {
    descriptions.pop_back();
    // TRANSLATORS: {text} says what a talent does at its next rank.
    descriptions[0].text = tr("Next: {text}", {{"text", text_of(record, rank + 1)}});
  }
  const Partners partners = partners_of(record, draft.hero(), catalog);
  const float width = box.w - ui::Scroll::kBarWidth;
  const float words = height_of(descriptions, width) + (partners.empty() ? 0 : gap());
  const ui::Scroll scroll(record.key, box, words + height_of(partners, width));
  Rect content = scroll.content();
  show_descriptions(content.cut_top(words), descriptions);
  show_partners(content, partners);
}

}  // namespace molehold
