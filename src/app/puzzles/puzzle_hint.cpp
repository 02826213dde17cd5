#include "app/puzzles/puzzle_hint.hpp"

#include "i18n/tr.hpp"
#include "text/field.hpp"
#include "text/names.hpp"

namespace molehold {

std::optional<PuzzleTurn> turn_to_hint(Attempt attempt, std::span<const Command> solution) {
  const int round = attempt.siege().moves;
  PuzzleTurn turn;
  Events events;
  int moves = 0;
  for (const Command command : solution) {
    if (moves >= round) {
      if (!attempt.allows(command)) break;
      attempt.play(command, events);
    }
    if (moves == round && command.is_move()) turn.move = move_in(command);
    if (moves == round && !command.is_move()) turn.knock = knock_in(command);
    if (command.is_move()) ++moves;
  }
  return attempt.state() == GoalState::Met ? std::optional(turn) : std::nullopt;
}

field::Tip where_to_look(const PuzzleTurn& turn, const Siege& siege, const Catalog& catalog) {
  if (turn.knock) {
    const Creature& creature = *siege.battle.creature_on(turn.knock->tile);
    // TRANSLATORS: A hint. {place} is such as "lane 2, column 3".
    return {tr("This one needs a knock: {name}, {place}.",
               {{"name", name_of(catalog[creature.kind])}, {"place", place_name(creature.tile)}}),
            creature.serial};
  }
  // TRANSLATORS: A hint. {move} is the name of an attack, a skill or a potion.
  return {tr("This round needs only your {move}. But in which lane?",
             {{"move", move_name(siege, turn.move.value_or(Move{}), catalog)}})};
}

field::Tip what_to_do(const PuzzleTurn& turn, const Siege& siege, const Catalog& catalog) {
  Lines steps;
  if (turn.knock) steps.push_back(describe_knock(siege, *turn.knock, catalog));
  if (turn.move) {
    steps.push_back(tr("{move} in lane {lane}.", {{"move", move_name(siege, *turn.move, catalog)},
                                                  {"lane", lane_number(turn.move->lane)}}));
  }
  return {join_sentences(steps)};
}

}  // namespace molehold
