#include "text/preview_outline.hpp"

#include <algorithm>

#include "core/siege/attack_lanes.hpp"
#include "i18n/tr.hpp"
#include "text/chain.hpp"
#include "text/firings.hpp"
#include "text/names.hpp"
#include "text/preview.hpp"
#include "text/preview_parts.hpp"

namespace molehold {
namespace {

constexpr std::size_t kLongestUnoutlined = 150;  // bytes: about two lines of the caption
constexpr std::size_t kNamesInOutline = 3;

std::string name_pieces(const BuildPieces& pieces, std::size_t most) {
  if (pieces.empty()) return "";
  // "1 more" would be no shorter than its name.
  const std::size_t named = pieces.size() <= most + 1 ? pieces.size() : most;
  Lines names;
  for (std::size_t i = 0; i < named; ++i) names.push_back(name_of(*pieces[i].trait));
  // TRANSLATORS: The end of a list of relics: "Tinderbox, Powder Horn and 3 more".
  if (named < pieces.size())
    names.push_back(
        tr_n("{count} more", "{count} more", std::ssize(pieces) - static_cast<int>(named)));
  // TRANSLATORS: {list} names the relics, talents and items that a move will make fire.
  return tr("Sets off {list}.", {{"list", listed(names)}});
}

int health_lost_in(const Events& events) {
  int lost = 0;
  for (const Event& event : events) {
    const bool costs = event.kind == EventKind::HeroHurt || event.kind == EventKind::HealthSpent;
    if (costs) add_to(lost, event.amount);
  }
  return lost;
}

// Thefts, harm to friends and the like, which no total would show.
void tell_setbacks(Lines& sentences, const Events& events, const Catalog& catalog) {
  Events grave;
  for (const Event& event : events) {
    const bool hits_friend = event.enemy && catalog[event.enemy].side == Side::Friend &&
                             (event.kind == EventKind::Struck || event.kind == EventKind::Died);
    const bool is_turn = event.kind == EventKind::Enraged || event.kind == EventKind::LaneBarred;
    if (hits_friend || is_turn || is_loss(event)) grave.push_back(event);
  }
  tell_casualties(sentences, grave, catalog);
  tell_losses_and_escapes(sentences, grave, catalog);
  tell_changes(sentences, grave, catalog);
}

Lines outline(const Preview& preview, const Lines& first, Lines second, const Catalog& catalog) {
  if (clears_the_wave(preview, catalog)) second.push_back(tr("That clears the wave."));
  tell_phase_ends(second, preview.events, catalog);
  tell_setbacks(second, preview.events, catalog);
  Lines lines{
      join_sentences(first), join_sentences(second),
      name_pieces(pieces_fired(preview.events, preview.after.hero, catalog), kNamesInOutline)};
  std::erase(lines, "");
  return lines;
}

// What is dealt, and then what is taken; but a fall comes before all.
Lines headline(const Preview& preview, const std::string& if_idle, const std::string& if_unhurt,
               const Catalog& catalog) {
  const Chain chain = chain_in(preview.events, catalog);
  const std::string dealt = chain.hits > 0 ? describe_chain(chain) : if_idle;
  if (preview.after.has_fallen()) return {tr("You fall."), dealt};
  const int lost = health_lost_in(preview.events);
  return {dealt, lost > 0 ? tr("You take {damage}.", {{"damage", lost}}) : if_unhurt};
}

}  // namespace

bool needs_outline(const Preview& preview, std::string_view words, const Catalog& catalog) {
  return words.size() > kLongestUnoutlined || chain_in(preview.events, catalog).is_long();
}

Lines outline_preview(const Preview& preview, const Catalog& catalog) {
  return outline(preview,
                 headline(preview, tr("Hits nothing."), tr("You take no damage."), catalog),
                 {describe_lanes_attacked(preview, catalog)}, catalog);
}

Lines outline_knock_preview(const Preview& preview, const Catalog& catalog) {
  Lines shields;
  tell_shields(shields, preview, catalog);
  return outline(preview, headline(preview, "", "", catalog), shields, catalog);
}

std::string describe_pieces_fired(const Preview& preview, const Catalog& catalog) {
  const BuildPieces pieces = pieces_fired(preview.events, preview.after.hero, catalog);
  return name_pieces(pieces, pieces.size());
}

std::string describe_lanes_attacked(const Preview& preview, const Catalog& catalog) {
  const bool attacks = std::ranges::any_of(preview.events, [](const Event& event) {
    return event.kind == EventKind::HeroMoved && event.source == Source::Weapon;
  });
  if (!attacks) return "";
  const Lanes lanes = lanes_attacked(preview.after, catalog);
  if (lanes == only_lane(preview.after.battle.stance.lane)) return "";
  return tr("Your attack falls on {lanes}.", {{"lanes", lanes_name(lanes)}});
}

}  // namespace molehold
