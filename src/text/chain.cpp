#include "text/chain.hpp"

#include <algorithm>

#include "core/base/percent.hpp"
#include "i18n/tr.hpp"

namespace molehold {

bool Chain::add(const Event& event, const Catalog& catalog) {
  if (event.kind != EventKind::Struck) return false;
  const Side side = catalog[event.enemy].side;
  // An enemy that batters a thing in its way is no feat of the hero's.
  if (side == Side::Friend || (side != Side::Enemy && event.source == Source::Enemy)) return false;
  ++hits;
  if (!is_move(event.source)) ++effects;
  if (side == Side::Enemy && event.extra == 0) ++kills;
  add_to(damage, event.amount);
  return true;
}

Chain chain_in(std::span<const Event> events, const Catalog& catalog) {
  Chain chain;
  for (const Event& event : events) chain.add(event, catalog);
  return chain;
}

std::string describe_chain(Chain chain) {
  if (chain.kills == 0) {
    return tr_n("{count} hit deals {damage}.", "{count} hits deal {damage}.", chain.hits,
                {{"damage", chain.damage}});
  }
  // TRANSLATORS: {damage} is the sum of the hits, and {kills} a number of enemies.
  return tr_n("{count} hit deals {damage} and kills {kills}.",
              "{count} hits deal {damage} and kill {kills}.", chain.hits,
              {{"damage", chain.damage}, {"kills", chain.kills}});
}

// Relics of the collision family deal damage in no other way.
bool is_collision(const Event& hit, const Catalog& catalog) {
  return hit.cause == RecordRef(engine_rules::kCollision) ||
         std::any_of(catalog.relics.begin(), catalog.relics.end(), [&](const Relic* relic) {
           return RecordRef(*relic) == hit.cause && relic->pedigree.family == Family::Collision;
         });
}

bool closes_working(EventKind kind) {
  return kind == EventKind::Struck || kind == EventKind::Blocked || kind == EventKind::Attacked ||
         kind == EventKind::HeroHurt || kind == EventKind::HeroDodged ||
         kind == EventKind::HeroParried;
}

bool is_cut_short(std::span<const Event> events, std::size_t index) {
  return index > 0 && events[index].kind == EventKind::Struck &&
         events[index - 1].subject == RecordRef(engine_rules::kEndOfPhase);
}

}  // namespace molehold
