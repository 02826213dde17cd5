#include "app/history/credits.hpp"

#include <algorithm>

#include "core/base/percent.hpp"
#include "text/firings.hpp"

namespace molehold {
namespace {

// It changes amounts that other records cause, so only a replay without it can tell by how much.
bool changes_amounts(const Trait& trait) {
  return trait.stats != nullptr || trait.before_strike != nullptr || trait.before_blow != nullptr;
}

Game without(const Trait& trait, Game game, const Catalog& catalog) {
  Hero& hero = game.run.hero;
  hero.relics.erase_if([&](const Held<Relic>& held) { return &catalog[held.id] == &trait; });
  if (hero.heirloom && &catalog[hero.heirloom.id] == &trait) hero.heirloom = {};
  return game;
}

Events replay(Game game, Command command, const Catalog& catalog) {
  // A relic may have made the skill cheaper.
  while (check(game, command, catalog) == Refusal::NotEnoughMagic) ++game.run.hero.magic;
  Events events;
  apply(game, command, catalog, {&events});
  return events;
}

int gold_saved(Game game, Command purchase, int paid, const Catalog& catalog) {
  game.run.hero.gold = kLargestAmount;
  apply(game, purchase, catalog);
  return std::max(0, kLargestAmount - game.run.hero.gold - paid);
}

// The same event in another playing of the command: the nth of its kind, cause and creature.
const Event* counterpart(const Event& event, std::span<const Event> events,
                         std::span<const Event> others) {
  const auto is_alike = [&](const Event& other) {
    return other.kind == event.kind && other.serial == event.serial && other.cause == event.cause &&
           other.tick == event.tick;
  };
  auto earlier = std::count_if(events.data(), &event, is_alike);
  for (const Event& other : others) {
    if (is_alike(other) && earlier-- == 0) return &other;
  }
  return nullptr;
}

// With what a ward took of it.
int weight_of_blow(const Event& wound, std::span<const Event> events) {
  const auto index = static_cast<std::size_t>(&wound - events.data());
  const bool is_warded = index > 0 && events[index - 1].kind == EventKind::WardSpent;
  return wound.amount + (is_warded ? events[index - 1].amount : 0);
}

// What it adds to a gain is taken out of that gain, so that no point is counted twice.
void take_differences(RelicCredit& credit, std::span<Gain> gains, std::span<const Event> events,
                      std::span<const Event> others) {
  for (Gain& gain : gains) {
    const Event& event = *gain.event;
    if (event.kind == EventKind::WardSpent) continue;
    const Event* other = counterpart(event, events, others);
    if (other == nullptr || other->amount >= event.amount) continue;
    const int kept = scaled(gain.amount, std::max(0, other->amount), event.amount);
    add_to(credit.*gain.measure, gain.amount - kept);
    gain.amount = kept;
  }
  for (const Event& event : events) {
    if (event.kind != EventKind::HeroHurt) continue;
    const Event* other = counterpart(event, events, others);
    if (other == nullptr) continue;
    add_to(credit.health,
           std::max(0, weight_of_blow(*other, others) - weight_of_blow(event, events)));
  }
}

}  // namespace

void credit_command(RelicCredits& credits, Owners& owners, const Game& before, Command command,
                    const Run& after, std::span<const Event> events, const Catalog& catalog) {
  std::vector<Gain> gains = owners.read(events, catalog);
  const BuildPieces tray = treasures_of(before.run.hero, catalog);
  if (tray.empty()) return;
  const BuildPieces fired = pieces_fired(events, before.run.hero, catalog);
  const bool buys = command.kind == CommandKind::Buy || command.kind == CommandKind::BuyGood;
  const bool fights =
      before.run.phase == Phase::Siege && !events.empty() && command.kind != CommandKind::Rewind;

  for (const BuildPiece& piece : tray) {
    const Trait& trait = *piece.trait;
    RelicCredit credit{.who = RecordRef(trait),
                       .firings = std::ranges::count(fired, piece) > 0 ? 1 : 0};
    if (fights && changes_amounts(trait)) {
      const Events others = replay(without(trait, before, catalog), command, catalog);
      take_differences(credit, gains, events, others);
    } else if (buys && trait.stats != nullptr) {
      const int paid = before.run.hero.gold - after.hero.gold;
      credit.gold = gold_saved(without(trait, before, catalog), command, paid, catalog);
    }
    add_credit(credits, credit);
  }
  for (const Gain& gain : gains) {
    const auto owns = [&](const BuildPiece& piece) {
      return RecordRef(*piece.trait) == gain.owner;
    };
    if (std::ranges::none_of(tray, owns)) continue;
    RelicCredit credit{gain.owner};
    credit.*gain.measure = gain.amount;
    add_credit(credits, credit);
  }
}

}  // namespace molehold
