#include "text/log.hpp"

#include <algorithm>
#include <bit>

#include "i18n/tr.hpp"
#include "text/chain.hpp"
#include "text/names.hpp"

namespace molehold {
namespace {

// A message of the log has any of these places. It is empty for an event that gets no line.
std::string fill_from_event(Message message, const Event& event, const Catalog& catalog) {
  if (message.empty()) return "";
  const bool has_moved = event.kind == EventKind::HeroMoved || event.kind == EventKind::Pushed;
  Tile tile = has_moved ? event.to : event.tile;
  if (event.kind == EventKind::LaneBarred) tile.lane = std::countr_zero(event.lanes);
  return tr(message, {{"name", event.enemy ? name_of(catalog[event.enemy]) : ""},
                      {"other", event.other_enemy ? name_of(catalog[event.other_enemy]) : ""},
                      {"cause", name_of(event.cause)},
                      {"subject", name_of(event.subject)},
                      {"amount", event.amount},
                      {"change", with_sign(event.amount)},
                      {"lane", lane_number(tile.lane)},
                      {"lanes", lanes_name(event.lanes)},
                      {"place", place_name(tile)}});
}

// For a hit that needs more explaining than `strike_message` gives it.
Message unusual_strike_message(std::span<const Event> events, std::size_t index,
                               const Catalog& catalog) {
  const Event& hit = events[index];
  if (hit.kind != EventKind::Struck) return {};
  if (is_cut_short(events, index)) {
    return hit.amount > 0 ? msg("{cause} hits {name} for {amount}, which ends its phase.")
                          : msg("{cause} hits {name}, who can lose no more this round.");
  }
  if (!is_collision(hit, catalog) || hit.cause == RecordRef(engine_rules::kCollision)) return {};
  return hit.critical ? msg("{cause}: {name} takes a collision for {amount}, critical.")
                      : msg("{cause}: {name} takes a collision for {amount}.");
}

Message strike_message(const Event& event) {
  if (event.critical && event.glancing) {
    return msg("{cause} hits {name} for {amount}, critical, glancing.");
  }
  if (event.critical) return msg("{cause} hits {name} for {amount}, critical.");
  if (event.glancing) return msg("{cause} hits {name} for {amount}, glancing.");
  // TRANSLATORS: In the log, {name} is a creature, and {cause} a move, talent, relic or the like.
  return msg("{cause} hits {name} for {amount}.");
}

Message hero_message(const Event& event) {
  const bool has_cause = static_cast<bool>(event.cause);
  switch (event.kind) {
    // TRANSLATORS: {subject} is the hero's move, such as "Bow".
    case EventKind::HeroMoved: return msg("{subject} in lane {lane}.");
    case EventKind::Whiffed: return msg("Your attack hits nothing.");
    case EventKind::HeroHurt: return msg("{name} hits you for {amount}.");
    case EventKind::HeroDodged: return msg("You dodge {name}.");
    case EventKind::HeroParried: return msg("You stop {name}'s blow.");
    case EventKind::HeroEvaded: return msg("{name} misses you.");
    case EventKind::HealthSpent:
      return has_cause ? msg("{cause}: you pay {amount} health.") : msg("You pay {amount} health.");
    case EventKind::WardSpent: return msg("Your ward absorbs {amount}.");
    case EventKind::WardGained:
      return has_cause ? msg("{cause}: you gain {amount} ward.") : msg("You gain {amount} ward.");
    case EventKind::HeroHealed:
      return has_cause ? msg("{cause}: you heal {amount}.") : msg("You heal {amount}.");
    // TRANSLATORS: {change} is a number with its sign, such as "+2".
    case EventKind::MagicChanged: return has_cause ? msg("{cause}: {change} Magic.") : Message{};
    case EventKind::KnocksChanged:
      return event.amount > 0 ? msg("The Mallet gains a charge.") : Message{};
    case EventKind::GoldChanged:
      if (event.serial != 0) return {};
      return has_cause ? msg("{cause}: {change} gold.") : msg("{change} gold.");
    case EventKind::LevelGained: return msg("You reach level {amount}.");
    case EventKind::HeroFell: return msg("You fall.");
    default: return {};
  }
}

Message creature_message(const Event& event) {
  switch (event.kind) {
    case EventKind::Arrived: return msg("{name} arrives in lane {lane}.");
    case EventKind::Summoned: return msg("{name} appears in lane {lane}.");
    case EventKind::Pushed: return msg("{name} is forced to {place}.");
    case EventKind::Knocked: return msg("You knock {name}.");
    case EventKind::Collided:
      // TRANSLATORS: {other} is a second creature.
      if (!event.cause || event.cause == RecordRef(engine_rules::kCollision)) {
        return msg("{name} collides with {other}.");
      }
      return msg("{cause}: {name} collides with {other}.");
    case EventKind::Shielded: return msg("{other} takes {name}'s shot.");
    // TRANSLATORS: The creature shows the lanes that its attack will hit.
    case EventKind::Aimed: return msg("{name} marks {lanes}.");
    case EventKind::Cancelled: return msg("{name}'s attack is cancelled.");
    case EventKind::Struck: return strike_message(event);
    case EventKind::Blocked: return msg("{name} blocks {cause}.");
    case EventKind::Healed: return msg("{name} heals {amount}.");
    case EventKind::Warded: return msg("{name} has a ward of {amount}.");
    case EventKind::Afflicted: return affliction_message(event.status);
    case EventKind::Hid: return msg("{name} goes out of reach.");
    case EventKind::Surfaced: return msg("{name} appears in {place}.");
    case EventKind::Announced:
    case EventKind::PhaseBegan: return event.announcement->sentence;
    case EventKind::Died: return msg("{name} falls.");
    default: return {};
  }
}

Message field_message(const Event& event) {
  switch (event.kind) {
    // TRANSLATORS: {subject} is a kind of ground, such as "Mud".
    case EventKind::GroundLaid: return msg("New ground in {place}: {subject}.");
    case EventKind::LaneSmoked: return msg("Attacks on {lanes} will miss.");
    case EventKind::LaneBarred: return msg("Lane {lane} is barred.");
    case EventKind::SiteActed: return event.announcement->sentence;
    case EventKind::Enraged: return msg("The survivors are enraged: their marks cover every lane.");
    case EventKind::WaveBegan: return msg("Wave {amount} begins.");
    case EventKind::WaveCleared: return msg("Wave {amount} is cleared.");
    case EventKind::RaidEnded: return msg("You save {amount} gold from the raid.");
    case EventKind::GiftReceived:
      if (!event.subject) return msg("A gift: {amount} gold.");
      // TRANSLATORS: {subject} is an item.
      return msg("A gift: {subject}.");
    case EventKind::ChainStopped:
      return msg("The chain stops after {amount} {amount|effect|effects}.");
    case EventKind::Rewound: return msg("You take back the last round.");
    default: return {};
  }
}

Message message_for(const Event& event) {
  if (event.kind < EventKind::Arrived) return hero_message(event);
  return event.kind < EventKind::Burst ? creature_message(event) : field_message(event);
}

// Gathers the steps of one tick into one line.
class Steps {
 public:
  void add(const Event& event, const Catalog& catalog, std::vector<LogLine>& lines) {
    const std::string name = name_of(catalog[event.enemy]);
    if (walkers_.empty() || event.tick != tick_) {
      tick_ = event.tick;
      walkers_.clear();
      line_ = lines.size();
      lines.push_back({EventKind::Stepped, tr("{name} moves.", {{"name", name}}), {}});
    }
    if (std::find(walkers_.begin(), walkers_.end(), event.serial) == walkers_.end()) {
      walkers_.push_back(event.serial);
    }
    if (const auto count = std::ssize(walkers_); count > 1) {
      lines[line_].text = tr_n("{count} creature moves.", "{count} creatures move.", count);
    }
    if (event.to.column == kWallColumn && event.tile.column != kWallColumn) {
      lines.push_back({EventKind::Stepped, tr("{name} reaches the wall.", {{"name", name}}), {}});
    }
  }

 private:
  std::vector<int> walkers_;
  std::size_t line_ = 0;
  int tick_ = 0;
};

// What a chain is made of. What befalls the hero or a friend, and a boss's fall, are never folded.
bool is_link(const Event& event, const Catalog& catalog) {
  switch (event.kind) {
    case EventKind::Struck: return Chain{}.add(event, catalog);
    case EventKind::Died:
      return catalog[event.enemy].side != Side::Friend && !catalog[event.enemy].is_boss();
    case EventKind::Blocked:
    case EventKind::Collided:
    case EventKind::Afflicted:
    case EventKind::GroundLaid:
    case EventKind::WardGained: return true;
    default: return false;
  }
}

// Its arithmetic gives the part of each cause: "Bow 12, Powder Horn 240".
LogLine sum_up_chain(std::span<const Event> events, const Catalog& catalog) {
  std::vector<RecordRef> causes;
  Lines parts;
  for (const Event& first : events) {
    if (!Chain{}.add(first, catalog) || std::ranges::count(causes, first.cause) > 0) continue;
    causes.push_back(first.cause);
    Chain part;
    for (const Event& event : events) {
      if (event.cause == first.cause) part.add(event, catalog);
    }
    parts.push_back(tr("{term} {total}", {{"term", name_of(first.cause)}, {"total", part.damage}}));
  }
  return {EventKind::Struck, describe_chain(chain_in(events, catalog)), comma_listed(parts)};
}

}  // namespace

std::string describe_event(const Event& event, const Catalog& catalog) {
  return fill_from_event(message_for(event), event, catalog);
}

std::string caption_of(const Event& event) {
  return event.announcement != nullptr ? tr(event.announcement->caption) : name_of(event.subject);
}

std::vector<LogLine> log_lines(std::span<const Event> events, const Catalog& catalog) {
  std::vector<LogLine> lines;
  Steps steps;
  const bool folds = chain_in(events, catalog).is_long();
  for (std::size_t i = 0; i < events.size(); ++i) {
    const Event& event = events[i];
    if (event.kind == EventKind::Stepped) steps.add(event, catalog, lines);
    const Message unusual = unusual_strike_message(events, i, catalog);
    std::string text =
        fill_from_event(unusual.empty() ? message_for(event) : unusual, event, catalog);
    if (text.empty()) continue;
    const bool is_damage = event.kind == EventKind::Struck || event.kind == EventKind::HeroHurt;
    lines.push_back({event.kind, std::move(text), is_damage ? arithmetic_of(events, i) : "",
                     folds && is_link(event, catalog)});
  }
  if (folds) {
    const auto last = std::find_if(lines.rbegin(), lines.rend(),
                                   [](const LogLine& line) { return line.is_in_long_chain; });
    lines.insert(last.base(), sum_up_chain(events, catalog));
  }
  return lines;
}

std::string arithmetic_of(std::span<const Event> events, std::size_t index) {
  Lines terms;
  for (std::size_t i = index; i-- > 0;) {
    const Event& event = events[i];
    if (event.kind == EventKind::Term) {
      // TRANSLATORS: A step in working out damage, and the total so far: "Critical 12".
      terms.insert(terms.begin(), tr("{term} {total}",
                                     {{"term", name_of(event.subject)}, {"total", event.amount}}));
    } else if (closes_working(event.kind)) {
      break;
    }
  }
  return comma_listed(terms);
}

}  // namespace molehold
