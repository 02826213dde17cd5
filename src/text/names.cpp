#include "text/names.hpp"

#include "core/siege/attacks.hpp"
#include "core/siege/conditions.hpp"
#include "core/siege/strikes.hpp"
#include "i18n/tr.hpp"

namespace molehold {
namespace {

struct StatusWords {
  Message name;
  Message tag;
  Message affliction;
};

constexpr KeyedArray<Status, StatusWords> kStatusWords{{{
    {msg_in("status", "Stunned"), msg_in("status", "stunned"), msg("{name} is stunned.")},
    {msg_in("status", "Rooted"), msg_in("status", "rooted"), msg("{name} is rooted.")},
    {msg_in("status", "Burning"), msg_in("status", "burning"), msg("{name} is burning.")},
    {msg_in("status", "Poisoned"), msg_in("status", "poisoned"), msg("{name} is poisoned.")},
    {msg_in("status", "Exposed"), msg_in("status", "exposed"), msg("{name} is exposed.")},
    {msg_in("status", "Weakened"), msg_in("status", "weakened"), msg("{name} is weakened.")},
    {msg_in("status", "Marked"), msg_in("status", "marked"), msg("{name} is marked.")},
    {msg_in("status", "Hurried"), msg_in("status", "hurried"), msg("{name} is hurried.")},
    {msg_in("status", "Dazed"), msg_in("status", "dazed (a shield)"), msg("{name} is dazed.")},
}}};

}  // namespace

std::string name_of(Difficulty difficulty) {
  static constexpr KeyedArray<Difficulty, Message> kNames{
      {msg_in("difficulty", "Easy"), msg_in("difficulty", "Normal"), msg_in("difficulty", "Hard")}};
  return tr(kNames[difficulty]);
}

std::string name_of(Tempo tempo) {
  static constexpr KeyedArray<Tempo, Message> kNames{
      {msg_in("tempo", "Tactics"), msg_in("tempo", "Live")}};
  return tr(kNames[tempo]);
}

std::string name_of(Tunnel tunnel) {
  static constexpr KeyedArray<Tunnel, Message> kNames{
      {msg_in("tunnel", "Shallow"), msg_in("tunnel", "Deep")}};
  return tr(kNames[tunnel]);
}

std::string name_of(MoveKind kind) {
  static constexpr KeyedArray<MoveKind, Message> kNames{
      {msg_in("kind of move", "Attack"), msg_in("kind of move", "Skill"),
       msg_in("kind of move", "Ability"), msg_in("kind of move", "Potion")}};
  return tr(kNames[kind]);
}

std::string name_of(Direction direction) {
  static constexpr KeyedArray<Direction, Message> kNames{{msg_in("direction of a knock", "Up"),
                                                          msg_in("direction of a knock", "Down"),
                                                          msg_in("direction of a knock", "Back")}};
  return tr(kNames[direction]);
}

std::string name_of(ItemKind kind) {
  static constexpr KeyedArray<ItemKind, Message> kNames{
      {msg_in("kind of item", "Weapon"), msg_in("kind of item", "Armour"),
       msg_in("kind of item", "Ring"), msg_in("kind of item", "Potion")}};
  return tr(kNames[kind]);
}

std::string name_of(Status status) { return tr(kStatusWords[status].name); }

std::string name_of(RushLevel level) {
  static constexpr KeyedArray<RushLevel, Message> kNames{{msg_in("Mole Rush level", "Beginner"),
                                                          msg_in("Mole Rush level", "Challenger"),
                                                          msg_in("Mole Rush level", "Insane")}};
  return tr(kNames[level]);
}

std::string name_of(RushRules rules) {
  static constexpr KeyedArray<RushRules, Message> kNames{
      {msg_in("Mole Rush rules", "Classic"), msg_in("Mole Rush rules", "Mayhem")}};
  return tr(kNames[rules]);
}

std::string lane_name(int lane) { return tr("lane {lane}", {{"lane", lane_number(lane)}}); }

std::string lanes_name(Lanes lanes) {
  // TRANSLATORS: This, "lane 2" or "lanes 1 and 2" fills the {lanes} of other messages.
  if (lanes == kAllLanes) return tr("every lane");
  Lines numbers;
  for (int lane = 0; lane < kLanes; ++lane) {
    if (lanes == only_lane(lane)) return lane_name(lane);
    if (covers(lanes, lane)) numbers.push_back(number_text(lane_number(lane)));
  }
  // TRANSLATORS: {numbers} is a list, such as "1 and 2".
  return tr("lanes {numbers}", {{"numbers", listed(numbers)}});
}

std::string place_name(Tile tile) {
  const int lane = lane_number(tile.lane);
  // TRANSLATORS: This fills the {place} of other messages.
  if (tile.column == kWallColumn) return tr("lane {lane}, at the wall", {{"lane", lane}});
  // TRANSLATORS: This fills the {place} of other messages. The tiles are counted from the wall.
  return tr_n("lane {lane}, {count} tile out", "lane {lane}, {count} tiles out", tile.column,
              {{"lane", lane}});
}

std::string move_name(const Siege& siege, Move move, const Catalog& catalog) {
  const Hero& hero = siege.hero;
  switch (move.kind) {
    case MoveKind::Attack: return name_of(catalog[hero.hero_class.id].attack);
    case MoveKind::Skill: return name_of(catalog[hero.hero_class.id].skill);
    case MoveKind::Ability:
      if (hero.ability) return name_of(catalog[hero.ability.id]);
      break;
    case MoveKind::Potion:
      if (move.slot < hero.potions.size()) return name_of(catalog[hero.potions[move.slot]]);
      break;
  }
  return name_of(move.kind);
}

std::string describe(Refusal refusal) {
  switch (refusal) {
    case Refusal::None: break;
    case Refusal::NotNow: return tr("That cannot be done now.");
    case Refusal::NoSuchThing: return tr("There is no such choice.");
    case Refusal::NotReady: return tr("You are not ready yet.");
    case Refusal::LaneBarred: return tr("That lane is barred.");
    case Refusal::NotEnoughMagic: return tr("Not enough Magic.");
    case Refusal::NoAbility: return tr("You have no armour ability yet.");
    case Refusal::NotEnoughEnergy: return tr("Not enough armour energy.");
    case Refusal::NoPotion: return tr("That potion slot is empty.");
    case Refusal::TacticsOnly: return tr("Only in Tactics tempo.");
    case Refusal::NoRewindLeft: return tr("No Rewind is left in this wave.");
    case Refusal::NothingToRewind: return tr("There is no round to take back.");
    case Refusal::TalentNotOffered: return tr("Your hero cannot learn that talent.");
    case Refusal::LevelTooLow: return tr("Your level is too low for that tier.");
    case Refusal::NoPoints: return tr("No points are left in that tier.");
    case Refusal::AtCap: return tr("Already at its cap.");
    case Refusal::NotYetStocked: return tr("Not in stock yet.");
    case Refusal::NotEnoughGold: return tr("Not enough gold.");
    case Refusal::FullHealth: return tr("You are at full health.");
    case Refusal::SoldOut: return tr("Sold.");
    case Refusal::PotionsFull: return tr("Your potion slots are full.");
    case Refusal::SameClass: return tr("That is your class already.");
    case Refusal::NoMallet: return tr("These rules have no Mallet.");
    case Refusal::AlreadyKnocked: return tr("One knock a round.");
    case Refusal::NoKnockLeft: return tr("The Mallet has no charge.");
    case Refusal::NobodyThere: return tr("There is nothing there to knock.");
    case Refusal::OutOfReach: return tr("It is out of reach.");
    case Refusal::BossStandsFirm: return tr("A boss cannot be knocked.");
    case Refusal::TooHeavy: return tr("It is too heavy to knock.");
    case Refusal::Braced: return tr("It is braced until it has attacked.");
    case Refusal::Enraged: return tr("The enraged cannot be knocked.");
    case Refusal::OnlyHealing: return tr("Your heirloom lets you buy nothing but healing.");
    case Refusal::NoRelic: return tr("You have no relic to give.");
    case Refusal::OffTheField: return tr("The field ends there.");
  }
  return "";
}

std::string describe(Status status, const Catalog& catalog) {
  switch (status) {
    case Status::Stunned: return tr("Cannot move or attack.");
    case Status::Rooted: return tr("Cannot move.");
    case Status::Burning:
      return tr("Takes {percent}% of your damage each round.",
                {{"percent", catalog.tuning.combat.burn_percent}});
    case Status::Poisoned:
      return tr("Takes {percent}% of your damage each round, through armour.",
                {{"percent", catalog.tuning.combat.poison_percent}});
    case Status::Exposed:
      return tr("Takes {percent}% more damage.",
                {{"percent", catalog.tuning.combat.exposed_percent}});
    case Status::Weakened:
      return tr("Deals {percent}% of its damage.",
                {{"percent", catalog.tuning.combat.weakened_percent}});
    case Status::Marked: return tr("Bears your mark.");
    case Status::Hurried: return tr("Takes two steps a round.");
    case Status::Dazed:
      return tr("A shield: it takes the shots that mark its lane from behind it, for {percent}%.",
                {{"percent", catalog.tuning.hero.base.shield_percent}});
  }
  return "";
}

std::string status_tag(Status status) { return tr(kStatusWords[status].tag); }

Message affliction_message(Status status) { return kStatusWords[status].affliction; }

}  // namespace molehold
