#include "core/run/commands.hpp"

#include "core/hero/attributes.hpp"
#include "core/hero/talents.hpp"
#include "core/run/choices.hpp"
#include "core/run/encounters.hpp"
#include "core/run/phases.hpp"
#include "core/shop/rows.hpp"
#include "core/siege/mallet.hpp"
#include "core/siege/moves.hpp"
#include "core/siege/round.hpp"

namespace molehold {
namespace {

bool is_allowed_now(const Run& run, CommandKind kind) {
  switch (kind) {
    case CommandKind::Attack:
    case CommandKind::Skill:
    case CommandKind::Ability:
    case CommandKind::Potion:
    case CommandKind::Knock:
    case CommandKind::Hint: return run.phase == Phase::Siege;
    case CommandKind::Wait: return is_clock_running(run);
    case CommandKind::Rewind: return run.phase == Phase::Siege || run.phase == Phase::Defeat;
    case CommandKind::Learn: return !run.is_over();
    case CommandKind::Buy:
    case CommandKind::BuyGood:
    case CommandKind::ChangeClass:
    case CommandKind::NextWave: return run.phase == Phase::Shop;
    case CommandKind::Choose: return run.phase == Phase::Choice;
    case CommandKind::StartRaid: return run.phase == Phase::Raid && !run.raid_started;
    case CommandKind::Whack: return run.phase == Phase::Raid && run.raid_started;
    case CommandKind::SkipRaid: return run.phase == Phase::Raid;
    case CommandKind::GoEndless: return run.phase == Phase::Victory;
  }
  return false;
}

bool names_something(const Run& run, Command command, const Catalog& catalog) {
  const auto below = [&](int count) { return command.value >= 0 && command.value < count; };
  if (command.is_move()) return below(kLanes);
  if (command.slot != 0) return false;
  switch (command.kind) {
    case CommandKind::Wait: return command.value > 0 && command.value <= kLongestWaitTicks;
    case CommandKind::Learn: return below(catalog.talents.size());
    case CommandKind::Buy: return below(count_in<Upgrade>(catalog.rules));
    case CommandKind::BuyGood: return below(run.stall.size());
    case CommandKind::ChangeClass: return below(catalog.classes.size());
    case CommandKind::Choose: return below(pending_choice(run, catalog).options.size());
    case CommandKind::NextWave: return below(count_in<Tunnel>(catalog.rules));
    case CommandKind::Whack: return command.value == kBackground || below(kHoleCount);
    case CommandKind::Knock: return below(kKnocks);
    default: return command.value == 0;
  }
}

Refusal check_rewind(const Game& game) {
  if (game.run.setup.tempo != Tempo::Tactics) return Refusal::TacticsOnly;
  if (game.run.battle.rewinds <= 0) return Refusal::NoRewindLeft;
  return game.before_move ? Refusal::None : Refusal::NothingToRewind;
}

// For a knock or a move.
void act(Game& game, Command command, const Catalog& catalog, Events* events) {
  Run& run = game.run;
  if (run.setup.tempo == Tempo::Tactics && starts_turn(run, command)) {
    game.before_move.reset();
    if (run.battle.rewinds > 0) game.before_move.emplace(run);
  }
  if (command.kind == CommandKind::Knock) {
    play_knock(run, knock_in(command), catalog, events);
  } else if (run.setup.tempo == Tempo::Tactics) {
    play_round(run, move_in(command), catalog, events);
  } else {
    Fight fight(run, catalog, events);
    make_move(fight, move_in(command));
  }
  end_fight_if_decided(run, catalog, events);
  if (run.phase != Phase::Siege && run.phase != Phase::Defeat) game.before_move.reset();
}

void apply_wait(Run& run, int ticks, const Catalog& catalog, Listeners listeners) {
  if (run.phase == Phase::Raid) {
    for (int i = 0; i < ticks && !is_over(run.raid); ++i) tick_rush(run.raid, listeners.raid);
    if (is_over(run.raid)) end_raid(run, catalog, listeners.siege);
    return;
  }
  Fight fight(run, catalog, listeners.siege);
  advance(fight, ticks);
  end_fight_if_decided(run, catalog, listeners.siege);
}

void apply_rewind(Game& game, Events* events) {
  Run& run = game.run;
  const int rewinds = run.battle.rewinds - 1;
  if (game.before_move) static_cast<Siege&>(run) = *game.before_move;
  run.battle.rewinds = rewinds;
  run.phase = Phase::Siege;
  game.before_move.reset();
  if (events != nullptr) events->push_back({.kind = EventKind::Rewound, .tick = run.battle.tick});
}

}  // namespace

Refusal check(const Game& game, Command command, const Catalog& catalog) {
  const Run& run = game.run;
  if (!exists_in(catalog.rules, command.kind)) return Refusal::NoSuchThing;
  if (!is_allowed_now(run, command.kind)) return Refusal::NotNow;
  if (!names_something(run, command, catalog)) return Refusal::NoSuchThing;
  if (command.is_move()) {
    const Refusal refusal = check_move(run, move_in(command), catalog);
    return refusal == Refusal::None && !run.battle.is_hero_ready() ? Refusal::NotReady : refusal;
  }
  switch (command.kind) {
    case CommandKind::Knock: return check_knock(run, knock_in(command), catalog);
    case CommandKind::Rewind: return check_rewind(game);
    case CommandKind::Choose:
      return pending_choice(run, catalog).kind == ChoiceKind::Encounter
                 ? check_bargain(run, command.value, catalog)
                 : Refusal::None;
    case CommandKind::Learn: return check_learn(run.hero, TalentId{command.value}, catalog);
    case CommandKind::Buy: return check_row(run, static_cast<Upgrade>(command.value), catalog);
    case CommandKind::BuyGood: return check_good(run, run.stall[command.value], catalog);
    case CommandKind::ChangeClass: return check_class_change(run, ClassId{command.value}, catalog);
    default: return Refusal::None;
  }
}

Refusal apply(Game& game, Command command, const Catalog& catalog, Listeners listeners) {
  const Refusal refusal = check(game, command, catalog);
  if (refusal != Refusal::None) return refusal;

  Run& run = game.run;
  Events* events = listeners.siege;
  switch (command.kind) {
    case CommandKind::Attack:
    case CommandKind::Skill:
    case CommandKind::Ability:
    case CommandKind::Potion:
    case CommandKind::Knock: act(game, command, catalog, events); break;
    case CommandKind::Wait: apply_wait(run, command.value, catalog, listeners); break;
    case CommandKind::Rewind: apply_rewind(game, events); break;
    case CommandKind::Hint: run.hinted = true; break;
    case CommandKind::Learn: learn(run.hero, TalentId{command.value}, catalog); break;
    case CommandKind::Buy: buy_row(run, static_cast<Upgrade>(command.value), catalog); break;
    case CommandKind::BuyGood: buy_good(run, run.stall[command.value], catalog); break;
    case CommandKind::ChangeClass:
      buy_class_change(run, ClassId{command.value}, catalog);
      go_to_choice_or_shop(run, catalog);
      break;
    case CommandKind::Choose:
      choose(run, command.value, catalog);
      go_to_choice_or_shop(run, catalog);
      break;
    case CommandKind::NextWave:
      start_next_wave(run, static_cast<Tunnel>(command.value), catalog, events);
      break;
    case CommandKind::StartRaid: run.raid_started = true; break;
    case CommandKind::Whack: whack(run.raid, command.value, listeners.raid); break;
    case CommandKind::SkipRaid: end_raid(run, catalog, events); break;
    case CommandKind::GoEndless:
      run.endless = true;
      make_camp(run, catalog, events);
      break;
  }
  return Refusal::None;
}

bool is_clock_running(const Run& run) {
  if (run.phase == Phase::Raid) return run.raid_started;
  return run.phase == Phase::Siege && run.setup.tempo == Tempo::Live;
}

}  // namespace molehold
