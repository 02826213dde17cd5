#include "puzzles/mining/selection.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "text/format.hpp"

namespace molehold {
namespace {

// By grade. A longer puzzle that a weak bot happens to solve is not an easy one for a person.
constexpr std::array<int, kGrades> kLongestByGrade{1, 1, 2, 2, 3};

// What each earlier puzzle that shares a trait costs a candidate.
constexpr int kSameClass = 10;
constexpr int kSameRegion = 10;
constexpr int kSameGoal = 6;
constexpr int kSameKind = 6;
constexpr int kSameExtra = 60;
constexpr int kSameTrick = 40;
constexpr int kSameCast = 400;
constexpr int kBothKnock = 1;
constexpr int kNeitherKnocks = 4;
// And what it gains, or loses, by itself.
constexpr int kPerTwist = 40;
constexpr int kPerThingToRead = 30;
constexpr int kPerTermOfASum = 60;
constexpr int kPerRound = 60;

struct Candidate {
  const Find* find = nullptr;
  std::map<std::string, int> traits;
  int appeal = 0;
};

// A way in which the field does the hero's work.
std::string twist_in(const Event& event) {
  if (event.kind == EventKind::Collided) return "collision";
  if (event.kind == EventKind::Shielded) return "shield";
  if (event.kind == EventKind::Cancelled) return "cancel";
  if (event.kind != EventKind::Struck || is_move(event.source)) return {};
  const bool is_collision = event.cause == RecordRef(engine_rules::kCollision);
  return is_collision ? "collision" : std::string(event.cause.english());
}

Events events_of(const Find& find) {
  Events all;
  Attempt attempt(find.puzzle.position);
  Events events;
  for (const Command command : find.line) {
    attempt.play(command, events);
    all.insert(all.end(), events.begin(), events.end());
  }
  return all;
}

// How many numbers a player must add up, beyond two, to see that the worst case dies.
int length_of_sum(const Events& events) {
  int most = 0;
  for (const Event& death : events) {
    if (death.kind != EventKind::Died) continue;
    const auto hits = std::ranges::count_if(events, [&](const Event& event) {
      return event.kind == EventKind::Struck && event.serial == death.serial;
    });
    most = std::max(most, static_cast<int>(hits) - 2);
  }
  return most;
}

Candidate candidate_of(const Find& find) {
  const Position& position = find.puzzle.position;
  const Catalog& catalog = catalog_of(position);
  Candidate candidate{&find};
  auto& traits = candidate.traits;
  traits[concat("class ", catalog.key(position.hero.hero_class.id))] = kSameClass;
  traits[concat("region ", catalog.key(position.region))] = kSameRegion;
  traits[concat("goal ", key_of(position.goal))] = kSameGoal;
  traits[find.needs_knock() ? "knock" : "no knock"] =
      find.needs_knock() ? kBothKnock : kNeitherKnocks;

  std::set<std::string> to_read;
  for (const Held<Relic>& relic : position.hero.relics) to_read.emplace(catalog.key(relic.id));
  for (const ItemId potion : position.hero.potions) to_read.emplace(catalog.key(potion));
  for (const std::string& key : to_read) traits[key] = kSameExtra;
  Lines cast;
  for (const PlacedCreature& each : position.creatures) {
    cast.emplace_back(catalog.key(each.kind));
    for (const Status status : all_values<Status>()) {
      if (each.statuses[status] > 0) to_read.emplace(key_of(status));
    }
    if (catalog[each.kind].staple) continue;
    to_read.insert(cast.back());
    traits[cast.back()] = kSameKind;
  }
  std::ranges::sort(cast);

  const Events events = events_of(find);
  std::set<std::string> twists;
  for (const Event& event : events) twists.insert(twist_in(event));
  twists.erase("");
  std::string trick(key_of(position.goal));
  for (const Command command : find.line) trick += concat(" ", key_of(command.kind));
  for (const std::string& twist : twists) trick += " " + twist;
  traits[trick] = kSameTrick;
  traits[concat(trick, " by ", joined(cast, " "))] = kSameCast;
  candidate.appeal = kPerTwist * std::min(3, static_cast<int>(twists.size())) -
                     kPerTermOfASum * length_of_sum(events) - kPerRound * position.rounds -
                     kPerThingToRead * std::max(0, static_cast<int>(to_read.size()) - 1);
  return candidate;
}

}  // namespace

bool Find::needs_knock() const { return !std::ranges::all_of(line, &Command::is_move); }

std::vector<Find> most_varied(const std::vector<Find>& finds, int each) {
  std::array<std::vector<Candidate>, kGrades> by_grade;
  for (const Find& find : finds) {
    const auto place = static_cast<std::size_t>(find.puzzle.grade - 1);
    if (find.puzzle.position.rounds > kLongestByGrade[place]) continue;
    by_grade[place].push_back(candidate_of(find));
  }

  std::map<std::string, int> uses;
  const auto worth = [&](const Candidate& candidate) {
    int total = candidate.appeal;
    for (const auto& [trait, cost] : candidate.traits) total -= cost * uses[trait];
    return total;
  };
  std::vector<Find> chosen;
  for (int turn = 0; turn < each; ++turn) {
    for (std::vector<Candidate>& candidates : by_grade) {
      if (candidates.empty()) continue;
      const auto best = std::ranges::max_element(candidates, {}, worth);
      for (const auto& trait : best->traits) ++uses[trait.first];
      chosen.push_back(*best->find);
      candidates.erase(best);
    }
  }
  std::ranges::stable_sort(chosen, {}, [](const Find& find) {
    const Position& position = find.puzzle.position;
    return std::tuple(find.puzzle.grade, position.rounds, position.creatures.size());
  });
  return chosen;
}

}  // namespace molehold
