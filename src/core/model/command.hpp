#pragma once

#include <cstdint>

#include "core/model/battle.hpp"
#include "core/model/knock.hpp"

namespace molehold {

// The comments say what `value` is. Links store the kinds by number: add only at the end.
enum class CommandKind : std::uint8_t {
  Attack,       // lane
  Skill,        // lane
  Ability,      // lane
  Potion,       // lane, and `slot`
  Wait,         // ticks, in Live tempo and in a raid
  Rewind,       //
  Hint,         // only marks the run as helped
  Learn,        // the talent's place in the catalog
  Buy,          // an Upgrade
  BuyGood,      // the place on the stall
  ChangeClass,  // the class's place in the catalog
  Choose,       // the place among the options
  NextWave,     // the tunnel
  StartRaid,    //
  Whack,        // the hole, or the background
  SkipRaid,     //
  GoEndless,    //
  Knock,        // Knock::index
};
constexpr auto keys_of(CommandKind /*unused*/) {
  return make_keys("attack", "skill", "ability", "potion", "wait", "rewind", "hint", "learn", "buy",
                   "buy-good", "change-class", "choose", "next-wave", "start-raid", "whack",
                   "skip-raid", "go-endless", "knock");
}
constexpr auto released_ends(CommandKind /*unused*/) { return std::array{CommandKind::GoEndless}; }

// All change to a run is one of these.
struct Command {
  CommandKind kind = CommandKind::Attack;
  int value = 0;
  int slot = 0;

  constexpr bool operator==(const Command&) const = default;
  [[nodiscard]] constexpr bool is_move() const { return kind <= CommandKind::Potion; }
};

constexpr Command command_for(Move move) {
  return {static_cast<CommandKind>(move.kind), move.lane, move.slot};
}

constexpr Move move_in(Command command) {
  return {static_cast<MoveKind>(command.kind), command.value, command.slot};
}

constexpr Command command_for(Knock knock) { return {CommandKind::Knock, knock.index()}; }

constexpr Knock knock_in(Command command) { return knock_at(command.value); }

// Why a command cannot be applied. A refused command changes nothing.
enum class Refusal : std::uint8_t {
  None,
  NotNow,
  NoSuchThing,
  NotReady,
  LaneBarred,
  NotEnoughMagic,
  NoAbility,
  NotEnoughEnergy,
  NoPotion,
  TacticsOnly,
  NoRewindLeft,
  NothingToRewind,
  TalentNotOffered,
  LevelTooLow,
  NoPoints,
  AtCap,
  NotYetStocked,
  NotEnoughGold,
  FullHealth,
  SoldOut,
  PotionsFull,
  SameClass,
  NoMallet,
  AlreadyKnocked,
  NoKnockLeft,
  NobodyThere,
  OutOfReach,
  BossStandsFirm,
  TooHeavy,
  Braced,
  Enraged,
  OffTheField,
  OnlyHealing,
  NoRelic,
};

}  // namespace molehold
