#include "app/run/suggestion.hpp"

#include <algorithm>
#include <vector>

#include "save/formats/met.hpp"

namespace molehold {
namespace {

using Reason = Suggestion::Reason;

// From so many stamps on, a class that has won on Normal is sent to Hard before anything else.
constexpr std::size_t kStampsBeforeHard = 3;

bool has_won_on(Difficulty least, ClassId hero_class, const Progress& progress,
                const Catalog& catalog) {
  return std::ranges::any_of(progress.stamps, [&](const Stamp& stamp) {
    return stamp.hero_class == catalog.key(hero_class) && stamp.difficulty >= least;
  });
}

// What the pairing has still to win, if anything.
std::optional<Suggestion> next_for(Pairing pairing, Difficulty last, const Progress& progress,
                                   const Catalog& catalog) {
  if (const std::optional<Difficulty> best = best_win(progress, pairing, catalog)) {
    if (best == Difficulty::Hard) return std::nullopt;
    return Suggestion{pairing, static_cast<Difficulty>(static_cast<int>(*best) + 1),
                      Reason::Harder};
  }
  if (pairing.heirloom && is_new(progress, catalog[pairing.heirloom])) {
    return Suggestion{pairing, last, Reason::HeirloomNeverHeld};
  }
  const bool has_won = has_won_on(Difficulty::Easy, pairing.hero_class, progress, catalog);
  return Suggestion{pairing, last, has_won ? Reason::NeverWon : Reason::ClassNeverWon};
}

int appeal_of(const Suggestion& next, const Setup& last, bool won, const Progress& progress,
              const Catalog& catalog) {
  const ClassId hero_class = next.pairing.hero_class;
  const bool same_class = hero_class == last.hero_class;
  if (same_class && next.pairing.heirloom == last.heirloom) {
    if (!won) return 0;  // Try again offers that
    const bool is_ready = next.difficulty == Difficulty::Normal ||
                          (progress.stamps.size() >= kStampsBeforeHard &&
                           !has_won_on(Difficulty::Hard, hero_class, progress, catalog));
    return is_ready ? 100 : 2;
  }
  if (next.reason == Reason::Harder) return 1;
  const bool suits =
      won ? !has_won_on(Difficulty::Easy, hero_class, progress, catalog) : same_class;
  return 10 + (suits ? 2 : 0) + (next.reason == Reason::HeirloomNeverHeld ? 1 : 0);
}

}  // namespace

std::optional<Difficulty> best_win(const Progress& progress, Pairing pairing,
                                   const Catalog& catalog) {
  return progress.best_win(catalog.key(pairing.hero_class), catalog.key(pairing.heirloom));
}

std::optional<Suggestion> suggest_after(const Setup& last, bool won, const Progress& progress,
                                        const Catalog& catalog) {
  std::vector<Suggestion> best;
  int most = 1;
  for (int hero = 0; hero < catalog.classes.size(); ++hero) {
    for (int place = -1; place < catalog.heirlooms.size(); ++place) {
      const Pairing pairing{ClassId{hero}, place < 0 ? HeirloomId{} : HeirloomId{place}};
      const std::optional<Suggestion> next = next_for(pairing, last.difficulty, progress, catalog);
      const int appeal = next ? appeal_of(*next, last, won, progress, catalog) : 0;
      if (!next || appeal < most) continue;
      if (appeal > most) best.clear();
      most = appeal;
      best.push_back(*next);
    }
  }
  if (best.empty()) return std::nullopt;
  // By the seed, so that it varies from run to run and not from one look to the next.
  return best[static_cast<std::size_t>(last.seed % best.size())];
}

HeirloomId surprise_for(Pairing pairing, const Progress& progress, Random& random,
                        const Catalog& catalog) {
  std::vector<HeirloomId> won;
  std::vector<HeirloomId> unwon;
  for (int i = 0; i < catalog.heirlooms.size(); ++i) {
    const HeirloomId each{i};
    if (each == pairing.heirloom) continue;
    (best_win(progress, {pairing.hero_class, each}, catalog) ? won : unwon).push_back(each);
  }
  const std::vector<HeirloomId>& pool = unwon.empty() ? won : unwon;
  return pool.empty() ? pairing.heirloom
                      : pool[static_cast<std::size_t>(random.next() % pool.size())];
}

}  // namespace molehold
