#include "app/history/owners.hpp"

#include <algorithm>

#include "core/base/percent.hpp"
#include "text/firings.hpp"

namespace molehold {
namespace {

// The rule that events name when the status does its work.
RecordRef rule_of_status(Status status) {
  switch (status) {
    case Status::Burning: return RecordRef(engine_rules::kBurning);
    case Status::Poisoned: return RecordRef(engine_rules::kPoison);
    case Status::Exposed: return RecordRef(engine_rules::kExposed);
    default: return {};
  }
}

// The part of the hit at `index` that came of its target being exposed.
int exposed_part(std::span<const Event> events, std::size_t index) {
  for (std::size_t after = index; after > 1 && events[after - 1].kind == EventKind::Term; --after) {
    const std::size_t i = after - 1;
    const int total = events[i].amount;
    if (events[i].subject != RecordRef(engine_rules::kExposed) || total <= 0) continue;
    return scaled(events[index].amount, total - events[i - 1].amount, total);
  }
  return 0;
}

}  // namespace

std::vector<Gain> Owners::read(std::span<const Event> events, const Catalog& catalog) {
  std::vector<Gain> gains;
  for (std::size_t i = 0; i < events.size(); ++i) {
    const Event& event = events[i];
    note_claims(event, catalog);
    const RecordRef owner = owner_of(event.cause, event);
    if (event.kind == EventKind::Struck && catalog[event.enemy].side == Side::Enemy) {
      const int exposed = exposed_part(events, i);
      gains.push_back({&RelicCredit::damage, &event, owner, event.amount - exposed});
      if (exposed == 0) continue;
      gains.push_back({&RelicCredit::damage, &event,
                       owner_of(RecordRef(engine_rules::kExposed), event), exposed});
    } else if (event.kind == EventKind::HeroHealed) {
      gains.push_back({&RelicCredit::health, &event, owner, event.amount});
    } else if (event.kind == EventKind::GoldChanged && event.amount > 0) {
      const RecordRef winner = is_bounty(events, i) ? RecordRef{} : owner;
      gains.push_back({&RelicCredit::gold, &event, winner, event.amount});
    } else if (event.kind == EventKind::WardSpent) {
      const std::size_t unspent = gains.size();
      spend_ward(event, gains);
      // A ward that pays for something, and takes no blow, has saved no health.
      const bool takes_blow = i + 1 < events.size() && events[i + 1].kind == EventKind::HeroHurt;
      if (!takes_blow) gains.resize(unspent);
    }
  }
  return gains;
}

// What nobody has laid is its own.
RecordRef Owners::owner_of(RecordRef what, const Event& event) const {
  if (what && what == wreck_.what) return wreck_.owner;
  for (const Claim& claim : claims_) {
    const bool is_here =
        claim.serial != 0 ? claim.serial == event.serial : claim.tile == event.tile;
    if (is_here && claim.what == what) return claim.owner;
  }
  return what;
}

// The last to lay a thing owns it.
void Owners::claim(const Claim& claim) {
  if (!claim.what) return;
  std::erase_if(claims_, [&](const Claim& old) {
    return old.serial == claim.serial && old.tile == claim.tile && old.what == claim.what;
  });
  claims_.push_back(claim);
}

void Owners::note_claims(const Event& event, const Catalog& catalog) {
  const RecordRef owner = owner_of(event.cause, event);
  switch (event.kind) {
    case EventKind::WaveBegan: *this = {}; break;
    case EventKind::WardGained: wards_.push_back({owner, event.amount}); break;
    case EventKind::GroundLaid: claim({0, event.tile, event.subject, owner}); break;
    case EventKind::Afflicted:
      claim({event.serial, {}, rule_of_status(event.status), owner});
      break;
    case EventKind::Summoned:
      if (catalog[event.enemy].side == Side::Enemy) break;
      claim({event.serial, {}, RecordRef(catalog[event.enemy]), owner});
      break;
    case EventKind::Died:
      if (const Enemy& kind = catalog[event.enemy]; kind.side != Side::Enemy) {
        wreck_ = {};
        wreck_ = {.what = RecordRef(kind), .owner = owner_of(RecordRef(kind), event)};
      }
      std::erase_if(claims_, [&](const Claim& claim) { return claim.serial == event.serial; });
      break;
    default: break;
  }
}

void Owners::spend_ward(const Event& event, std::vector<Gain>& gains) {
  int left = event.amount;
  for (Ward& ward : wards_) {
    const int taken = std::min(left, ward.amount);
    if (taken > 0) gains.push_back({&RelicCredit::health, &event, ward.owner, taken});
    ward.amount -= taken;
    left -= taken;
  }
  std::erase_if(wards_, [](const Ward& ward) { return ward.amount == 0; });
}

}  // namespace molehold
