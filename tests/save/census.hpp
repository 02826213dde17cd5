#pragma once

#include <algorithm>
#include <set>
#include <string>

#include "core/hero/traits.hpp"
#include "core/run/choices.hpp"
#include "core/run/commands.hpp"
#include "core/siege/lesson.hpp"
#include "core/siege/muster.hpp"
#include "core/siege/route.hpp"
#include "save/playback/verify.hpp"
#include "text/format.hpp"

// The parts of an edition, and which of them a game or a save uses. `npm run freeze` records until
// every part is used, and the tests see that it is.

namespace molehold::census {

using Uses = std::set<std::string>;

inline std::string named(std::string_view kind, std::string_view key) {
  return concat(kind, " ", key);
}

inline std::string bargain(std::string_view event, int choice) {
  return concat("event ", event, " choice ", choice);
}

inline std::string boss_state(std::string_view boss, int pattern, int phase) {
  return concat("boss ", boss, " pattern ", pattern, " phase ", phase);
}

inline Uses left_out(Uses wanted, const Uses& used) {
  std::erase_if(wanted, [&](const std::string& part) { return used.contains(part); });
  return wanted;
}

void want(Uses& uses, std::string_view kind, const auto& shelf) {
  for (const auto* record : shelf) uses.insert(named(kind, key_in(*record)));
}

template <class Enum>
void want_values(Uses& uses, std::string_view kind, int rules) {
  for (const Enum value : all_values<Enum>()) {
    if (exists_in(rules, value)) uses.insert(named(kind, key_of(value)));
  }
}

// ---- Fields

// All that can be held or met in a fight, but for items, of which some are never held.
inline Uses all_fighters(const Catalog& catalog) {
  Uses uses;
  want(uses, "trait", catalog.classes);
  want(uses, "trait", catalog.subclasses);
  want(uses, "trait", catalog.talents);
  want(uses, "trait", catalog.relics);
  want(uses, "trait", catalog.heirlooms);
  want(uses, "trait", catalog.charms);
  want(uses, "trait", catalog.omens);
  want(uses, "enemy", catalog.enemies);
  want(uses, "ground", catalog.grounds);
  want(uses, "region", catalog.regions);
  want(uses, "hazard", catalog.hazards);
  return uses;
}

// A record counts only while it is in a fight, where its hooks run.
inline void note_fighters(Uses& uses, const Siege& siege, const Catalog& catalog) {
  const Battle& battle = siege.battle;
  for_each_trait(siege.hero, catalog, [&](const Trait& trait, const auto& /*held*/) {
    uses.insert(named("trait", trait.key));
  });
  for (const Creature& each : battle.creatures) {
    const Enemy& kind = catalog[each.kind];
    uses.insert(named("enemy", kind.key));
    if (kind.is_boss()) uses.insert(boss_state(kind.key, each.pattern, each.phase));
  }
  for (const Patch& each : battle.patches) uses.insert(named("ground", catalog.key(each.kind)));
  if (const Region* region = region_of(siege, catalog))
    uses.insert(named("region", region->trait.key));
  if (battle.hazard) uses.insert(named("hazard", catalog.key(battle.hazard)));
}

// ---- Games

inline Uses all_parts_of_games(const Catalog& catalog) {
  const int rules = catalog.rules;
  Uses uses = all_fighters(catalog);
  uses.insert({"rewind-from siege", "rewind-from defeat"});
  // The limit of later rules is beyond ordinary play.
  if (rules == 1) uses.insert("chain stopped");
  if (!catalog.lesson.creatures.empty()) uses.insert("lesson");
  want(uses, "skill", catalog.classes);
  want(uses, "ability", catalog.abilities);
  want(uses, "trait", catalog.items);
  for (const Squad& squad : catalog.squads) uses.insert(named("formation", squad.formation->key));
  for (const Encounter* event : catalog.encounters) {
    for (int i = 0; i < event->choices(); ++i) uses.insert(bargain(event->trait.key, i));
  }
  for (const Enemy* kind : catalog.enemies) {
    for (int i = 0; kind->is_boss() && i < catalog.tuning.waves.boss_patterns * kind->phases; ++i)
      uses.insert(boss_state(kind->key, i / kind->phases, i % kind->phases));
  }
  want_values<CommandKind>(uses, "command", rules);
  want_values<Upgrade>(uses, "row", rules);
  want_values<Tunnel>(uses, "tunnel", rules);
  want_values<Tempo>(uses, "endless", rules);
  for (const Direction way : all_values<Direction>()) {
    if (exists_in(rules, CommandKind::Knock))
      want_values<Tempo>(uses, named("knock", key_of(way)), rules);
  }
  for (const Tempo tempo : all_values<Tempo>()) want_values<Difficulty>(uses, key_of(tempo), rules);
  for (const RushRules set : all_values<RushRules>())
    want_values<RushLevel>(uses, key_of(set), rules);
  return uses;
}

// Call it before the command is applied.
inline void note_command(Uses& uses, const Run& run, Command command, const Catalog& catalog) {
  uses.insert(named("command", key_of(command.kind)));
  const auto item = [&](ItemId id) { uses.insert(named("trait", catalog.key(id))); };
  switch (command.kind) {
    case CommandKind::Knock:
      uses.insert(
          concat("knock ", key_of(knock_in(command).direction), " ", key_of(run.setup.tempo)));
      break;
    case CommandKind::Choose:
      if (pending_choice(run, catalog).kind == ChoiceKind::Encounter)
        uses.insert(bargain(catalog.key(run.encounter), command.value));
      break;
    case CommandKind::Skill:
      uses.insert(named("skill", catalog.key(run.hero.hero_class.id)));
      break;
    case CommandKind::Ability:
      uses.insert(named("ability", catalog.key(run.hero.ability.id)));
      break;
    case CommandKind::Potion: item(run.hero.potions[command.slot]); break;
    case CommandKind::Rewind: uses.insert(named("rewind-from", key_of(run.phase))); break;
    case CommandKind::Buy:
      uses.insert(named("row", key_of(static_cast<Upgrade>(command.value))));
      break;
    case CommandKind::BuyGood:
      if (const ItemId id = run.stall[command.value].item.id; catalog[id].consume != nullptr)
        item(id);
      break;
    case CommandKind::NextWave:
      uses.insert(named("tunnel", key_of(static_cast<Tunnel>(command.value))));
      uses.insert(named(key_of(run.setup.tempo), key_of(run.setup.difficulty)));
      if (run.endless) uses.insert(named("endless", key_of(run.setup.tempo)));
      break;
    default: break;
  }
}

// A wave keeps no note of its formations, so they are drawn again as `compose_wave` drew them. The
// last does not count, since the budget may have cut it off.
inline void note_formations(Uses& uses, const Run& run, const Catalog& catalog) {
  Random random =
      make_stream(run.setup.seed, Stream::Waves, 2 * run.wave + static_cast<int>(run.tunnel));
  const Squads squads =
      pick_squads(orders_for(run, run.wave, run.tunnel, catalog), random, catalog);
  for (int i = 0; i + 1 < squads.size(); ++i)
    uses.insert(named("formation", squads[i]->formation->key));
}

inline Uses uses_of(const Replay& replay) {
  if (replay.rush) return {named(key_of(replay.rush->rules), key_of(replay.rush->level))};
  const Catalog& catalog = catalog_of(replay);
  Reenactment state = begin_reenactment(replay, catalog);
  const Run& run = state.game.run;
  Uses uses;
  Events events;
  int mustered = 0;  // the last wave in which everyone has arrived
  for (const Command command : replay.commands) {
    if (check(state.game, command, catalog) != Refusal::None) break;
    note_command(uses, run, command, catalog);
    if (command.kind == CommandKind::Attack) {
      note_fighters(uses, run, catalog);
      if (opens_with_lesson(run, catalog)) uses.insert("lesson");
      if (run.battle.schedule.empty() && std::exchange(mustered, run.wave) != run.wave)
        note_formations(uses, run, catalog);
    }
    // Recording events is slow, and only a potion reaches so many creatures at once.
    const Listeners listeners{command.kind == CommandKind::Potion ? &events : nullptr};
    reenact(state, command, catalog, listeners);
  }
  if (std::ranges::count(events, EventKind::ChainStopped, &Event::kind) > 0)
    uses.insert("chain stopped");
  return uses;
}

// ---- Saves

inline Uses all_parts_of_saves(const Catalog& catalog) {
  Uses uses;
  want_values<Phase>(uses, "phase", catalog.rules);
  if (catalog.rules == 1) return uses;  // release 1 asked for no more
  want_values<ChoiceKind>(uses, "choice", catalog.rules);
  uses.erase("choice none");
  want_values<Tempo>(uses, "fight", catalog.rules);
  want(uses, "region", catalog.regions);
  uses.insert({"raid started", "endless", "rewind", "knocked", "charm", "hazard", "boss"});
  return uses;
}

inline Uses uses_of(const Game& game, const Catalog& catalog) {
  const Run& run = game.run;
  Uses uses{named("phase", key_of(run.phase))};
  const auto note_if = [&](bool holds, const std::string& part) {
    if (holds) uses.insert(part);
  };
  note_if(run.phase == Phase::Choice, named("choice", key_of(pending_choice(run, catalog).kind)));
  note_if(run.raid_started, "raid started");
  if (run.phase != Phase::Siege) return uses;
  uses.insert(named("fight", key_of(run.setup.tempo)));
  if (const Region* region = region_of(run, catalog))
    uses.insert(named("region", region->trait.key));
  note_if(run.endless, "endless");
  note_if(game.before_move.has_value(), "rewind");
  note_if(run.battle.has_knocked(), "knocked");
  note_if(!run.hero.charms.empty(), "charm");
  note_if(static_cast<bool>(run.battle.hazard), "hazard");
  for (const Creature& each : run.battle.creatures)
    note_if(each.phase > 0 && catalog[each.kind].is_boss(), "boss");
  return uses;
}

}  // namespace molehold::census
