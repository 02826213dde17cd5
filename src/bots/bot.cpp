#include "bots/bot.hpp"

#include "core/hero/attributes.hpp"
#include "core/hero/talents.hpp"
#include "core/run/choices.hpp"

namespace molehold {
namespace {

constexpr int kDeepTunnelChance = 50;
constexpr int kBoldHealthPercent = 75;
constexpr int kRandomShopTries = 6;

// A random draft lets a study cover every talent; in it the novice takes what is suggested.
TalentId next_talent(Bot& bot, const Hero& hero, const Catalog& catalog) {
  const TalentId suggested = suggest_talent(hero, catalog);
  const bool at_random = bot.draft == Drafting::Random;
  if (!suggested || (bot.kind == BotKind::Novice && at_random && !bot.regimen.forbidden_talent)) {
    return suggested;
  }
  for (int tier = 1; tier <= kTiers; ++tier) {
    if (points_left(hero, tier, catalog) <= 0) continue;
    TalentIds open = talents_on_offer(hero, tier, catalog);
    open.erase_if([&](TalentId talent) {
      return talent == bot.regimen.forbidden_talent ||
             rank_of(hero, talent) >= tier_rule(tier, catalog).most_rank;
    });
    if (open.empty()) continue;
    return at_random ? open[bot.random.below(open.size())]
                     : draft_talent(bot.draft, hero, open, catalog);
  }
  return {};
}

Command live_command(Bot& bot, const Game& game, const Catalog& catalog) {
  const Battle& battle = game.run.battle;
  if (!battle.is_hero_ready()) return {CommandKind::Wait, battle.stance.ready_tick - battle.tick};
  const std::optional<Move> intended = bot.intended;
  bot.intended.reset();
  if (intended && check(game, command_for(*intended), catalog) == Refusal::None) {
    return command_for(*intended);
  }
  const Command action = choose_action(bot, game.run, catalog);
  if (!action.is_move() || bot.lookahead.delay_ticks <= 0) return action;
  bot.intended = move_in(action);
  return {CommandKind::Wait, bot.lookahead.delay_ticks};
}

std::optional<Command> random_purchase(Bot& bot, const Game& game, const Catalog& catalog) {
  for (int i = 0; i < kRandomShopTries; ++i) {
    const int pick = bot.random.below(kCountOf<Upgrade> + game.run.stall.size());
    const Command purchase = pick < kCountOf<Upgrade>
                                 ? Command{CommandKind::Buy, pick}
                                 : Command{CommandKind::BuyGood, pick - kCountOf<Upgrade>};
    if (check(game, purchase, catalog) == Refusal::None) return purchase;
  }
  return {};
}

Command shop_command(Bot& bot, const Game& game, const Catalog& catalog) {
  const std::optional<Command> purchase =
      bot.kind == BotKind::Random ? random_purchase(bot, game, catalog)
                                  : best_purchase(game, bot.regimen, bot.random, catalog);
  if (purchase) return *purchase;

  const Hero& hero = game.run.hero;
  const bool deep =
      bot.random.chance(kDeepTunnelChance) &&
      hero.health >= percent_of(stats_of(hero, catalog).max_health, kBoldHealthPercent);
  bot.intended.reset();
  return {CommandKind::NextWave, static_cast<int>(deep ? Tunnel::Deep : Tunnel::Shallow)};
}

}  // namespace

Command next_command(Bot& bot, const Game& game, const Catalog& catalog) {
  const Run& run = game.run;
  if (run.phase == Phase::Raid) return {CommandKind::SkipRaid};
  if (run.phase == Phase::Choice) {
    const Choice choice = pending_choice(run, catalog);
    const bool drafts = choice.kind == ChoiceKind::Relic && bot.draft != Drafting::Random;
    return {CommandKind::Choose, drafts ? draft_relic(bot.draft, run, catalog)
                                        : bot.random.below(choice.options.size())};
  }
  if (const TalentId talent = next_talent(bot, run.hero, catalog)) {
    return {CommandKind::Learn, talent.index};
  }
  if (run.phase == Phase::Shop) return shop_command(bot, game, catalog);
  if (run.setup.tempo == Tempo::Live) return live_command(bot, game, catalog);
  return choose_action(bot, run, catalog);
}

}  // namespace molehold
