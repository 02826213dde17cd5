#include "text/shop.hpp"

#include <algorithm>

#include "core/hero/upgrades.hpp"
#include "core/run/choices.hpp"
#include "i18n/tr.hpp"
#include "text/names.hpp"
#include "text/route.hpp"

namespace molehold {
namespace {

struct RowWords {
  Message name;
  Message meaning;
  bool is_percentage = false;
};

constexpr KeyedArray<Upgrade, RowWords> kRowWords{{{
    {msg_in("shop row", "Heal"), msg("Restores {step}% of your max health.")},
    {msg_in("stat", "Max health"), msg("Adds {step} to your health and its maximum.")},
    {msg_in("stat", "Damage"), msg("Adds {step} to the damage that every attack starts from.")},
    {msg_in("stat", "Critical damage"), msg("Critical attacks deal {step}% more."), true},
    {msg_in("stat", "Critical chance"),
     msg("The critical meter fills by {step} more with each attack."), true},
    {msg_in("stat", "Evasion"), msg("The dodge meter fills by {step} more with each blow."), true},
    {msg_in("stat", "Lifesteal"), msg("Heals {step}% more of the damage that your moves deal."),
     true},
    {msg_in("stat", "Defence"), msg("Takes {step}% more off every blow."), true},
    {msg_in("stat", "Looting"), msg("Kills pay {step}% more gold."), true},
    {msg_in("shop row", "Bundle")},
    {msg_in("stat", "Regen on Kill"), msg("Each kill heals you, but for summons.")},
}}};

}  // namespace

std::string row_name(Upgrade upgrade) { return tr(kRowWords[upgrade].name); }

std::string row_meaning(Upgrade upgrade, const Catalog& catalog) {
  if (upgrade != Upgrade::Bundle) {
    return tr(kRowWords[upgrade].meaning, {{"step", rule_of(upgrade, catalog).step}});
  }
  Lines parts;
  for (const Upgrade part : kBundled) parts.push_back(row_name(part));
  // TRANSLATORS: {rows} lists the upgrades that the shop sells as a bundle.
  return tr("{rows} at once, for {percent}% less.",
            {{"rows", listed(parts)}, {"percent", 100 - catalog.tuning.shop.bundle_price_percent}});
}

std::string row_value(Upgrade upgrade, int value) {
  return kRowWords[upgrade].is_percentage ? percent_text(value) : number_text(value);
}

std::string row_refusal(const Row& row) {
  if (row.refusal != Refusal::NotYetStocked) return describe(row.refusal);
  return tr("In stock after wave {wave}.", {{"wave", row.stocked_after_wave}});
}

std::string row_figures(Upgrade upgrade, const Row& row) {
  if (upgrade == Upgrade::Bundle) return "";
  // TRANSLATORS: The value of an upgrade in the shop: as it is, once bought, and at its cap.
  return tr(row.after == row.now ? msg("It stands at {now}.")
                                 : msg("From {now} to {after}, and {cap} at most."),
            {{"now", row_value(upgrade, row.now)},
             {"after", row_value(upgrade, row.after)},
             {"cap", row_value(upgrade, row.cap)}});
}

std::string describe_row(Upgrade upgrade, const Row& row) {
  const bool is_full = is_spent(row.refusal) || row.refusal == Refusal::OnlyHealing;
  // TRANSLATORS: {row} is an upgrade in the shop, and {now} its value: "Damage 14."
  const Message offer =
      is_full ? msg("{row} {now}.") : msg("{row} {now} to {after}, cap {cap}: {price} gold.");
  return join_sentences({tr(offer, {{"row", row_name(upgrade)},
                                    {"now", row_value(upgrade, row.now)},
                                    {"after", row_value(upgrade, row.after)},
                                    {"cap", row_value(upgrade, row.cap)},
                                    {"price", row.price}}),
                         row_refusal(row)});
}

bool is_first_gift(const Run& run, const Catalog& catalog) {
  return run.wave == 1 && run.hero.relics.empty() &&
         pending_choice(run, catalog).kind == ChoiceKind::Relic;
}

std::vector<Headcount> headcount(const WavePlan& plan, const Catalog& catalog) {
  std::vector<Headcount> counts;
  for (int i = 0; i < catalog.enemies.size(); ++i) {
    Headcount entry{EnemyId{i}};
    for (const Column& column : plan.schedule) {
      entry.count +=
          static_cast<int>(std::count(column.kinds.begin(), column.kinds.end(), entry.kind));
    }
    if (entry.count == 0 || catalog[entry.kind].side != Side::Enemy) continue;
    const auto place = std::find_if(counts.begin(), counts.end(), [&](const Headcount& other) {
      return other.kind != plan.boss && (entry.kind == plan.boss || other.count < entry.count);
    });
    counts.insert(place, entry);
  }
  return counts;
}

std::string describe_reward(Reward reward) {
  const NamedValue gold{"gold", reward.gold};
  if (reward.relics == 0) return tr("{gold} gold", {gold});
  if (reward.relics == 1) return tr("{gold} gold and a relic", {gold});
  return tr_n("{gold} gold and {count} relic", "{gold} gold and {count} relics", reward.relics,
              {gold});
}

std::string describe_tunnel(const Run& run, Tunnel tunnel, const Catalog& catalog) {
  const int wave = run.wave + 1;
  const WavePlan plan = compose_wave(run, wave, tunnel, catalog);
  Lines enemies;
  for (const Headcount& entry : headcount(plan, catalog)) {
    const std::string name = name_of(catalog[entry.kind]);
    enemies.push_back(entry.count == 1
                          ? name
                          : tr("{name} ×{number}", {{"name", name}, {"number", entry.count}}));
  }
  const Reward reward = reward_of(run, wave, tunnel, catalog);
  // TRANSLATORS: {enemies} is a list of creatures, and {reward} such as "12 gold and a relic".
  const Message summary = tunnel == Tunnel::Deep ? msg("Deep tunnel: {enemies}. Pays {reward}.")
                                                 : msg("Shallow tunnel: {enemies}. Pays {reward}.");
  return join_sentences(
      {tr(summary, {{"enemies", listed(enemies)}, {"reward", describe_reward(reward)}}),
       plan.hazard ? describe_hazard(catalog[plan.hazard]) : "", describe_prize(reward.wish)});
}

}  // namespace molehold
