#include "text/firings.hpp"

#include <algorithm>

#include "text/chain.hpp"

namespace molehold {
namespace {

std::optional<Family> first_family_of(Ties ties) {
  for (const Family family : all_values<Family>()) {
    if (includes(ties.makes != 0 ? ties.makes : ties.uses, family)) return family;
  }
  return std::nullopt;
}

// A piece, and the kinds of hit that its stats make more frequent or harder.
struct Watched {
  BuildPiece piece;
  bool lifts_criticals = false;
  bool lifts_collisions = false;
  bool lifts_burning = false;
};

Watched watch(BuildPiece piece, int rank, const Catalog& catalog) {
  const Stats& base = catalog.tuning.hero.base;
  Stats stats = base;
  if (piece.trait->stats != nullptr) piece.trait->stats(stats, {&piece.trait->numbers, rank});
  return {
      piece,
      stats.critical_chance > base.critical_chance || stats.critical_damage > base.critical_damage,
      stats.collision_percent > base.collision_percent, stats.burn_rate > base.burn_rate};
}

std::vector<Watched> watch_all(const Hero& hero, const Catalog& catalog) {
  std::vector<Watched> all;
  const auto add = [&](const Trait& trait, int rank) {
    all.push_back(
        watch({&trait, BuildPiece::Kind::Other, first_family_of(trait.ties)}, rank, catalog));
  };
  for (const BuildPiece& piece : tray_of(hero, catalog)) all.push_back(watch(piece, 1, catalog));
  for (const Held<Talent>& talent : hero.talents) add(catalog[talent.id], talent.rank);
  for (const Held<Item>& item : {hero.weapon, hero.armour, hero.ring}) {
    if (item) add(catalog[item.id].trait, item.rank);
  }
  for (const Held<Item>& draught : hero.draughts) add(catalog[draught.id].trait, 1);
  return all;
}

// What a piece can be seen to do. A death or a score only follows from one of these.
bool is_deed(const Event& event) {
  switch (event.kind) {
    case EventKind::HealthSpent:
    case EventKind::WardGained:
    case EventKind::HeroHealed:
    case EventKind::MagicChanged:
    case EventKind::EnergyChanged:
    case EventKind::KnocksChanged:
    case EventKind::GoldChanged:
    case EventKind::Summoned:
    case EventKind::Pushed:
    case EventKind::Collided:
    case EventKind::Cancelled:
    case EventKind::Struck:
    case EventKind::Blocked:
    case EventKind::Afflicted:
    case EventKind::Burst:
    case EventKind::GroundLaid:
    case EventKind::LaneSmoked: return true;
    default: return false;
  }
}

class FiringFinder {
 public:
  FiringFinder(const Hero& hero, const Catalog& catalog)
      : catalog_(&catalog), watched_(watch_all(hero, catalog)) {}

  void read(std::span<const Event> events, std::size_t index) {
    const Event& event = events[index];
    if (event.kind == EventKind::HeroMoved) move_ = event.subject;
    if (event.kind == EventKind::Term) return read_term(event);
    const BuildPiece cause = find(event.cause);
    if (cause && is_deed(event) && !is_bounty(events, index)) found.push_back({cause, index, true});
    if (!closes_working(event.kind)) return;

    const bool lands = event.kind == EventKind::Struck || event.kind == EventKind::HeroHurt;
    if (event.kind == EventKind::Struck) add_lifters(event);
    for (Firing& firing : changes_) {
      firing.event = index;
      // A piece's own percentage is no change to its own hit.
      if (lands && firing.piece != cause) found.push_back(firing);
    }
    changes_.clear();
    is_critical_ = false;
  }

  std::vector<Firing> found;

 private:
  // A potion that is the move itself has not fired.
  [[nodiscard]] BuildPiece find(RecordRef record) const {
    for (const Watched& each : watched_) {
      if (record != move_ && RecordRef(*each.piece.trait) == record) return each.piece;
    }
    return {};
  }

  void read_term(const Event& term) {
    if (const BuildPiece piece = find(term.subject)) {
      changes_.push_back({.piece = piece, .before = total_, .after = term.amount});
    }
    total_ = term.amount;
    is_critical_ = is_critical_ || term.subject == RecordRef(engine_rules::kCritical);
  }

  void add_lifters(const Event& hit) {
    for (const Watched& each : watched_) {
      const bool lifts = (each.lifts_criticals && is_critical_) ||
                         (each.lifts_collisions && is_collision(hit, *catalog_)) ||
                         (each.lifts_burning && hit.cause == RecordRef(engine_rules::kBurning));
      if (lifts) changes_.push_back({each.piece});
    }
  }

  const Catalog* catalog_;
  std::vector<Watched> watched_;
  RecordRef move_;
  // Of the hit or blow that is being worked out.
  std::vector<Firing> changes_;
  int total_ = 0;
  bool is_critical_ = false;
};

}  // namespace

BuildPieces treasures_of(const Hero& hero, const Catalog& catalog) {
  BuildPieces tray;
  if (hero.heirloom) tray.push_back({&catalog[hero.heirloom.id], BuildPiece::Kind::Heirloom});
  for (const Held<Relic>& held : hero.relics) {
    const Relic& relic = catalog[held.id];
    tray.push_back({&relic, BuildPiece::Kind::Relic});
    if (relic.pedigree.role != Role::None) tray.back().family = relic.pedigree.family;
  }
  return tray;
}

BuildPieces tray_of(const Hero& hero, const Catalog& catalog) {
  BuildPieces tray = treasures_of(hero, catalog);
  for (const Held<Charm>& held : hero.charms) {
    const Charm& charm = catalog[held.id];
    tray.push_back({&charm, charm.curse ? BuildPiece::Kind::Curse : BuildPiece::Kind::Charm});
  }
  return tray;
}

std::vector<Firing> firings_in(std::span<const Event> events, const Hero& hero,
                               const Catalog& catalog) {
  FiringFinder finder(hero, catalog);
  for (std::size_t i = 0; i < events.size(); ++i) finder.read(events, i);
  return finder.found;
}

BuildPieces pieces_fired(std::span<const Event> events, const Hero& hero, const Catalog& catalog) {
  BuildPieces pieces;
  for (const Firing& firing : firings_in(events, hero, catalog)) {
    if (std::ranges::count(pieces, firing.piece) == 0) pieces.push_back(firing.piece);
  }
  return pieces;
}

bool is_bounty(std::span<const Event> events, std::size_t index) {
  return events[index].kind == EventKind::GoldChanged && index + 1 < events.size() &&
         events[index + 1].kind == EventKind::Scored && events[index].serial != 0 &&
         events[index + 1].serial == events[index].serial;
}

}  // namespace molehold
