#include "text/consequences.hpp"

#include <algorithm>
#include <array>

#include "core/run/choices.hpp"
#include "core/run/trial_field.hpp"
#include "i18n/tr.hpp"
#include "text/records.hpp"

namespace molehold {
namespace {

struct TrialWords {
  int Trials::* figure;
  Message words;
  bool more_is_better = true;
  int least = 0;  // that reads well in these words
};

// TRANSLATORS: These say what a purchase would change: {after} is with it and {now} without it.
// {move} is the hero's attack, such as "Bow", and {name} an enemy.
constexpr auto kTrialWords = std::to_array<TrialWords>({
    {&Trials::attack_damage, msg("Your {move} deals {after} ({now} now).")},
    {&Trials::attacks_per_critical,
     msg("A critical every {after} {after|attack|attacks} ({now} now)."), false, 2},
    {&Trials::criticals,
     msg("{after} {after|critical|criticals} in {series} attacks ({now} now).")},
    {&Trials::critical_damage, msg("A critical {move} deals {after} ({now} now).")},
    {&Trials::glances, msg("{after} {after|glance|glances} in {series} attacks ({now} now)."),
     false},
    {&Trials::health, msg("You start the wave with {after} health ({now} now).")},
    {&Trials::blows_per_dodge, msg("A dodge every {after} {after|blow|blows} ({now} now)."), false,
     2},
    {&Trials::dodges, msg("You dodge {after} of {series} blows ({now} now).")},
    {&Trials::lost_to_blow, msg("One {name} blow costs you {after} ({now} now)."), false},
    {&Trials::lost_to_blows, msg("{series} {name} blows cost {after} health ({now} now)."), false},
    {&Trials::healed_by_kill, msg("Each kill heals you {after} ({now} now).")},
    {&Trials::healed_by_attacks, msg("{series} attacks heal you {after} ({now} now).")},
    {&Trials::wave_gold, msg("The wave's kills pay {after} gold ({now} now).")},
    {&Trials::gold_from_attacks, msg("{series} attacks win {after} gold ({now} now).")},
    {&Trials::knock_damage, msg("A knock into a crowd deals {after} ({now} now).")},
    {&Trials::crowd_damage, msg("{rounds} attacks on a crowd deal {after} ({now} now).")},
    {&Trials::series_damage, msg("{series} attacks on one enemy deal {after} ({now} now).")},
    {&Trials::crowd_ward, msg("{rounds} attacks on a crowd leave you {after} ward ({now} now).")},
});

bool has_moved(int now, int after) { return now != kUntold && after != kUntold && now != after; }

// Of the most numerous kind for which it changes.
void add_kill(Consequences& all, const Trials& now, const Trials& after,
              const std::vector<Headcount>& kinds, const Catalog& catalog) {
  for (const Headcount& each : kinds) {
    const int was = now.duels[each.kind.index].attacks_to_kill;
    const int will = after.duels[each.kind.index].attacks_to_kill;
    if (!has_moved(was, will)) continue;
    // TRANSLATORS: {name} is an enemy, and {now} the hits that it takes without this purchase.
    all.push_back(
        {tr_n("{name} dies in {count} hit ({now} now).", "{name} dies in {count} hits ({now} now).",
              will, {{"name", name_of(catalog[each.kind])}, {"now", was}}),
         will < was, true});
    return;
  }
}

// Of the kind that hits hardest, among those for which it changes.
void add_survival(Consequences& all, const Trials& now, const Trials& after,
                  const std::vector<Headcount>& kinds, const Catalog& catalog) {
  const auto blows = [](const Trials& trials, EnemyId kind) {
    return trials.duels[kind.index].blows_survived;
  };
  EnemyId kind;
  for (const Headcount& each : kinds) {
    if (!has_moved(blows(now, each.kind), blows(after, each.kind))) continue;
    if (!kind || blows(now, each.kind) < blows(now, kind)) kind = each.kind;
  }
  if (!kind) return;
  // TRANSLATORS: {name} is an enemy, and {now} how many the hero survives without this purchase.
  const PluralMessage words = fights_at_wall(catalog[kind].reach)
                                  ? msg_n("You survive {count} {name} blow ({now} now).",
                                          "You survive {count} {name} blows ({now} now).")
                                  : msg_n("You survive {count} {name} shot ({now} now).",
                                          "You survive {count} {name} shots ({now} now).");
  all.push_back({tr_n(words, blows(after, kind),
                      {{"name", name_of(catalog[kind])}, {"now", blows(now, kind)}}),
                 blows(after, kind) > blows(now, kind)});
}

}  // namespace

const Consequence* first_of(const Consequences& consequences, bool gains) {
  for (const Consequence& each : consequences) {
    if (each.is_gain == gains) return &each;
  }
  return nullptr;
}

std::string with_aside_unbroken(const std::string& words) {
  std::string kept;
  bool is_aside = false;
  for (const char letter : words) {
    if (letter == '(' || letter == ')') is_aside = letter == '(';
    kept += is_aside && letter == ' ' ? "\u00a0" : std::string(1, letter);
  }
  return kept;
}

Appraiser::Appraiser(const Run& run, Tunnel tunnel, const Catalog& catalog)
    : run_(run),
      catalog_(catalog),
      plan_(compose_wave(run, run.wave + 1, tunnel, catalog)),
      now_(run_trials(run, plan_, catalog)) {}

Consequences Appraiser::of_row(Upgrade upgrade) const {
  const Refusal refusal = check_row(run_, upgrade, catalog_);
  if (is_spent(refusal) || refusal == Refusal::OnlyHealing) return {};
  Siege changed = static_cast<const Siege&>(run_);
  buy_row(changed, upgrade, catalog_);
  Consequences all = try_out(changed);
  const Consequence* gain = first_of(all, true);
  if (all.empty()) return {{row_meaning(upgrade, catalog_)}};
  // To a hero whose damage grows with his purse, a purchase may be all loss.
  if (gain == nullptr) return all;
  all.erase(all.begin(), all.begin() + (gain - all.data()));
  return all;
}

Consequences Appraiser::of_good(Good good) const {
  if (good.sold) return {};
  Siege changed = static_cast<const Siege&>(run_);
  changed.hero.potions.clear();
  buy_good(changed, good, catalog_);
  return changed.hero.potions.empty() ? try_out(changed) : of_potion(changed);
}

Consequences Appraiser::of_option(int option) const {
  Run changed = run_;
  choose(changed, option, catalog_);
  return try_out(changed);
}

Consequences Appraiser::of_potion(const Siege& holding) const {
  Siege unpaid = holding;
  unpaid.hero.gold = run_.hero.gold;
  const PotionTrial trial = run_potion_trial(unpaid, plan_, catalog_);
  if (trial.healed > 0) return {{tr("Heals you up to {health}.", {{"health", trial.healed}})}};
  if (trial.crowd_damage > 0) {
    return {{tr("Deals {damage} to a crowd.", {{"damage", trial.crowd_damage}})}};
  }
  Consequences all = compare(trial.afterwards);
  for (Consequence& each : all) {
    // TRANSLATORS: {consequence} is a sentence on what a potion changes until the wave ends.
    each.words = tr("Once drunk: {consequence}", {{"consequence", each.words}});
  }
  return all;
}

// What the hero cannot pay for yet is tried with an empty purse.
Consequences Appraiser::try_out(Siege changed) const {
  changed.hero.gold = std::max(0, changed.hero.gold);
  return compare(run_trials(changed, plan_, catalog_));
}

Consequences Appraiser::compare(const Trials& after) const {
  const std::vector<Headcount> kinds = headcount(plan_, catalog_);
  Consequences all;
  add_kill(all, now_, after, kinds, catalog_);
  add_survival(all, now_, after, kinds, catalog_);
  const std::string move = name_of(catalog_[run_.hero.hero_class.id].attack);
  const std::string name = name_of(catalog_[plainest_kind(catalog_)]);
  for (const TrialWords& each : kTrialWords) {
    const int was = now_.*each.figure;
    const int will = after.*each.figure;
    if (!has_moved(was, will) || will < each.least) continue;
    all.push_back({tr(each.words, {{"after", will},
                                   {"now", was},
                                   {"move", move},
                                   {"name", name},
                                   {"series", kSeriesLength},
                                   {"rounds", kCrowdRounds}}),
                   (will > was) == each.more_is_better});
  }
  return all;
}

}  // namespace molehold
