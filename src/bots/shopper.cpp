#include "bots/shopper.hpp"

#include <algorithm>
#include <vector>

#include "core/hero/attributes.hpp"
#include "core/hero/belongings.hpp"
#include "core/shop/rows.hpp"
#include "core/siege/growth.hpp"
#include "core/siege/spoils.hpp"

namespace molehold {
namespace {

// Gains are in thousandths of the hero's strength.
constexpr int kPotionGain = 25;
constexpr int kGearTraitGain = 40;
constexpr int kLootingGainPerWaveLeft = 5;
constexpr int kLeastGainPerHundredGold = 60;
constexpr int kTasteLow = 70;
constexpr int kTasteHigh = 130;
constexpr int kKillsInAWave = 12;
constexpr int kAttacksInAWave = 20;

// Damage dealt, times damage that can be taken in a wave. More damage also means fewer enemies at
// the wall, so it counts twice.
std::int64_t strength_of(const Siege& siege, const Catalog& catalog) {
  const Stats stats = stats_of(siege.hero, catalog);
  const int wave = siege.wave + 1;
  const int glance = glance_percent(stats, enemy_defence_skill_in(wave, catalog));
  int offence = 100 * stats.damage;
  offence = percent_of(offence, 100 + stats.critical_chance * (stats.critical_damage - 100) / 100);
  offence = percent_of(offence, 100 - glance / 2);

  int endurance = 100 * stats.max_health - 40 * (stats.max_health - siege.hero.health);
  endurance += 50 * kKillsInAWave * regen_on_kill(stats, siege.setup.difficulty, catalog);
  endurance += percent_of(offence * kAttacksInAWave, stats.lifesteal);
  endurance = scaled(endurance, 100, 100 - stats.defence);
  endurance =
      scaled(endurance, 100, 100 - dodge_percent(stats, enemy_accuracy_in(wave, catalog), catalog));
  return std::int64_t{offence} * offence / 100 * endurance + 1;
}

int gain_beyond_stats(const Run& before, Command purchase, const Catalog& catalog) {
  if (purchase.kind == CommandKind::Buy) {
    const bool loots = static_cast<Upgrade>(purchase.value) == Upgrade::Looting;
    return loots ? kLootingGainPerWaveLeft * std::max(0, kLastWave - 1 - before.wave) : 0;
  }
  const Item& item = catalog[before.stall[purchase.value].item.id];
  if (item.kind == ItemKind::Potion) return item.consume == nullptr ? kPotionGain : 0;
  return worn_as(before.hero, item.kind) ? 0 : kGearTraitGain;
}

bool is_forbidden(Upgrade row, const Regimen& regimen) {
  if (row == regimen.forbidden_row) return true;
  return row == Upgrade::Bundle &&
         std::find(kBundled.begin(), kBundled.end(), regimen.forbidden_row) != kBundled.end();
}

std::vector<Command> offers(const Run& run, const Regimen& regimen) {
  std::vector<Command> commands;
  for (const Upgrade row : all_values<Upgrade>()) {
    if (!is_forbidden(row, regimen)) commands.push_back({CommandKind::Buy, static_cast<int>(row)});
  }
  for (int i = 0; i < run.stall.size(); ++i) commands.push_back({CommandKind::BuyGood, i});
  return commands;
}

}  // namespace

std::optional<Command> best_purchase(const Game& game, const Regimen& regimen, Random& taste,
                                     const Catalog& catalog) {
  if (regimen.favourite_row) {
    const Command favourite{CommandKind::Buy, static_cast<int>(*regimen.favourite_row)};
    const Refusal refusal = check(game, favourite, catalog);
    if (refusal == Refusal::None) return favourite;
    if (refusal == Refusal::NotEnoughGold || refusal == Refusal::NotYetStocked) return {};
  }

  const Run& run = game.run;
  const std::int64_t strength = strength_of(run, catalog);
  std::optional<Command> best;
  std::int64_t best_value = kLeastGainPerHundredGold;
  Game trial;
  for (const Command purchase : offers(run, regimen)) {
    if (check(game, purchase, catalog) != Refusal::None) continue;
    trial.run = run;
    apply(trial, purchase, catalog);
    const std::int64_t gain = 1000 * (strength_of(trial.run, catalog) - strength) / strength +
                              gain_beyond_stats(run, purchase, catalog);
    const int price = std::max(1, run.hero.gold - trial.run.hero.gold);
    const std::int64_t value = gain * taste.between(kTasteLow, kTasteHigh) / price;
    if (value <= best_value) continue;
    best = purchase;
    best_value = value;
  }
  return best;
}

}  // namespace molehold
