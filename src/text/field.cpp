#include "text/field.hpp"

#include <algorithm>

#include "core/siege/arrivals.hpp"
#include "core/siege/attacks.hpp"
#include "core/siege/forecast.hpp"
#include "core/siege/mallet.hpp"
#include "core/siege/terrain.hpp"
#include "i18n/tr.hpp"
#include "text/log.hpp"
#include "text/names.hpp"
#include "text/route.hpp"

namespace molehold {
namespace {

constexpr int kEnrageWarningRounds = 5;

// A site's letter stands on its tile, or else before whatever is there.
char tile_prefix(const Siege& siege, Tile tile, const Catalog& catalog) {
  const Creature* creature = siege.battle.creature_on(tile);
  if (creature != nullptr && siege.battle.has(*creature, Status::Dazed)) return '*';
  const bool is_covered = creature != nullptr || siege.battle.patch_on(tile) != nullptr;
  if (!is_covered || site_on(siege, tile, catalog) == nullptr) return ' ';
  return rule_of(siege, catalog)->letter;
}

char tile_letter(const Siege& siege, Tile tile, const Catalog& catalog) {
  const Creature* creature = siege.battle.creature_on(tile);
  if (creature == nullptr) {
    if (siege.battle.patch_on(tile) != nullptr) return '~';
    return site_on(siege, tile, catalog) != nullptr ? rule_of(siege, catalog)->letter : '.';
  }
  const char letter = letter_of(catalog[creature->kind]);
  return creature->hidden && letter >= 'A' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// The two ways to tell of a marked attack.
struct AttackMessages {
  Message after_this_move;
  PluralMessage later;
};
constexpr AttackMessages kAttackAsIntent{
    // TRANSLATORS: "It" is a creature. {damage} is a number, or "2 ×3" for three blows.
    msg("It hits {lanes} for {damage} after this move."),
    msg_n("It hits {lanes} for {damage} in {count} move.",
          "It hits {lanes} for {damage} in {count} moves.")};
constexpr AttackMessages kAttackAsThreat{
    msg("{name} in lane {lane} hits {lanes} for {damage} after this move."),
    msg_n("{name} in lane {lane} hits {lanes} for {damage} in {count} move.",
          "{name} in lane {lane} hits {lanes} for {damage} in {count} moves.")};

// Empty for a creature without a mark.
std::string describe_attack(const AttackMessages& messages, const Battle& battle,
                            const Creature& creature, const Marks& marks, const Catalog& catalog) {
  const auto is_its = [&](const Mark& mark) { return mark.serial == creature.serial; };
  const Mark* mark = std::find_if(marks.begin(), marks.end(), is_its);
  if (mark == marks.end()) return "";
  const auto times = std::count_if(marks.begin(), marks.end(), is_its);
  const std::string name = name_of(catalog[creature.kind]);
  const std::string lanes = lanes_name(mark->lanes);
  const std::string damage =
      times > 1 ? tr("{damage} ×{times}", {{"damage", mark->damage}, {"times", times}})
                : number_text(mark->damage);
  const NamedValues values{{"name", name},
                           {"lane", lane_number(creature.tile.lane)},
                           {"lanes", lanes},
                           {"damage", damage}};
  if (mark->moves_away() > 1) return tr_n(messages.later, mark->moves_away(), values);
  const Creature* shield = battle.creature_with(mark->shield);
  if (shield == nullptr) return tr(messages.after_this_move, values);
  return join_sentences(
      {tr(messages.after_this_move, values),
       // TRANSLATORS: {shield} is a dazed creature, and "it" a shot.
       tr("{shield} takes it instead, for {damage}, unless you kill or move that shield.",
          {{"shield", name_of(catalog[shield->kind])}, {"damage", mark->shield_damage}})});
}

// Empty for an event that is no deed.
std::string describe_deed(const Event& event, bool is_first, const Catalog& catalog) {
  switch (event.kind) {
    case EventKind::Stepped:
      // TRANSLATORS: "It" is a creature, here and in the other messages that start in this way.
      return tr(is_first ? msg("Next it moves to {place}.") : msg("It moves to {place}."),
                {{"place", place_name(event.to)}});
    case EventKind::Trampled:
      return is_first ? tr("Next it tramples what is in its way.")
                      : tr("It tramples what is in its way.");
    case EventKind::Hid:
      return is_first ? tr("Next it goes out of reach.") : tr("It goes out of reach.");
    case EventKind::Surfaced:
      return is_first ? tr("Next it comes within reach.") : tr("It comes within reach.");
    case EventKind::Aimed:
      return is_first ? tr("Next it readies an attack.") : tr("It readies an attack.");
    case EventKind::Died: return is_first ? tr("Next it falls.") : tr("It falls.");
    case EventKind::Announced: {
      const std::string sentence = describe_event(event, catalog);
      // TRANSLATORS: {sentence} is what will happen, such as "Drummer beats its drum."
      return is_first ? tr("Next: {sentence}", {{"sentence", sentence}}) : sentence;
    }
    default: return "";
  }
}

// What it does in a round in which the hero does nothing.
Lines deeds_of(const Siege& siege, const Creature& creature, const Catalog& catalog) {
  const Events events = preview_waiting(siege, catalog).events;

  Lines deeds;
  for (const Event& event : events) {
    if (event.serial != creature.serial) continue;
    std::string deed = describe_deed(event, deeds.empty(), catalog);
    if (!deed.empty()) deeds.push_back(std::move(deed));
  }
  return deeds;
}

}  // namespace

char letter_of(const Enemy& enemy) {
  if (enemy.reach == Reach::Ranged) return 'A';
  if (enemy.reach == Reach::Magic) return 'M';
  if (enemy.side == Side::Enemy) return 'R';
  return enemy.move != nullptr ? 'T' : '#';
}

Lines field_grid(const Siege& siege, const Catalog& catalog) {
  Lines rows;
  for (int lane = 0; lane < kLanes; ++lane) {
    std::string row =
        std::to_string(lane_number(lane)) + (siege.battle.stance.lane == lane ? " @ |" : "   |");
    for (int column = 0; column < kColumns; ++column) {
      const Tile tile{lane, column};
      row += {tile_prefix(siege, tile, catalog), tile_letter(siege, tile, catalog)};
    }
    rows.push_back(verbatim(row + (siege.battle.lane(lane).mound ? " ^" : "  ")));
  }
  return rows;
}

Lines creature_list(const Siege& siege, const Catalog& catalog) {
  Lines lines;
  for (int index = 0; index < kTiles; ++index) {
    const Creature* creature = siege.battle.creature_on(tile_at(index));
    if (creature == nullptr) continue;
    const Enemy& kind = catalog[creature->kind];
    // TRANSLATORS: {letter} stands for the creature in the text view's grid.
    lines.push_back(tr("{letter} {name}, {place}: {numbers}",
                       {{"letter", verbatim(std::string{letter_of(kind)})},
                        {"name", name_of(kind)},
                        {"place", place_name(creature->tile)},
                        {"numbers", creature_numbers(siege, *creature, catalog)}}));
  }
  return lines;
}

std::string creature_numbers(const Siege& siege, const Creature& creature, const Catalog& catalog) {
  const Enemy& kind = catalog[creature.kind];
  Lines parts{
      tr("{health}/{most} health", {{"health", creature.health}, {"most", creature.max_health}})};
  if (kind.reach != Reach::None) {
    const int damage = swing_damage(creature, siege.battle, catalog);
    parts.push_back(tr("{damage} damage", {{"damage", damage}}));
  }
  if (creature.magic > 0) parts.push_back(tr("{magic} Magic", {{"magic", creature.magic}}));
  if (creature.ward > 0) parts.push_back(tr("ward {ward}", {{"ward", creature.ward}}));
  if (kind.armour_percent > 0) {
    parts.push_back(tr("{percent}% armour", {{"percent", kind.armour_percent}}));
  }
  if (creature.hidden) parts.push_back(tr_in("status", "out of reach"));
  // TRANSLATORS: It ignores pushes and stuns until it has attacked.
  if (creature.braced) parts.push_back(tr_in("status", "braced"));
  for (const Status status : all_values<Status>()) {
    if (siege.battle.has(creature, status)) parts.push_back(status_tag(status));
  }
  return comma_listed(parts);
}

std::string creature_text(const Creature& creature, const Catalog& catalog) {
  const Enemy& kind = catalog[creature.kind];
  return join_sentences({text_of(kind), kind.note != nullptr ? tr(kind.note(creature)) : ""});
}

std::string creature_intent(const Siege& siege, const Creature& creature, const Marks& marks,
                            const Catalog& catalog) {
  std::string attack = describe_attack(kAttackAsIntent, siege.battle, creature, marks, catalog);
  if (!attack.empty()) return attack;
  const Lines deeds = deeds_of(siege, creature, catalog);
  return deeds.empty() ? tr("It waits.") : join_sentences(deeds);
}

std::string describe_creature(const Siege& siege, const Creature& creature, const Marks& marks,
                              const Catalog& catalog) {
  // TRANSLATORS: {numbers} is a list, such as "7/7 health, 2 damage, stunned".
  return join_sentences(
      {tr("{name}: {numbers}.", {{"name", name_of(catalog[creature.kind])},
                                 {"numbers", creature_numbers(siege, creature, catalog)}}),
       creature_text(creature, catalog), creature_intent(siege, creature, marks, catalog)});
}

std::string describe_round(const Siege& siege, const Catalog& catalog) {
  const Battle& battle = siege.battle;
  Lines sentences{
      tr("Wave {wave}, round {round}.", {{"wave", siege.wave}, {"round", battle.round()}})};
  if (const int coming = enemies_to_come(battle, catalog); coming > 0) {
    // TRANSLATORS: Enemies of this wave that have not yet arrived.
    sentences.push_back(tr_n("{count} more to come.", "{count} more to come.", coming));
  }
  const int rounds_left = (battle.enrage_tick - battle.tick + kRoundTicks - 1) / kRoundTicks;
  if (battle.is_enraged()) {
    sentences.push_back(tr("The enemy is enraged."));
  } else if (battle.enrage_tick > 0 && rounds_left <= kEnrageWarningRounds) {
    sentences.push_back(
        tr_n("Enraged in {count} round.", "Enraged in {count} rounds.", rounds_left));
  }
  return join_sentences(sentences);
}

std::string describe_knock(const Siege& siege, Knock knock, const Catalog& catalog) {
  const Creature* other = siege.battle.creature_on(knock.to());
  const bool back = knock.direction == Direction::Back;
  Message message = back ? msg("Knock {name} back.") : msg("Knock {name} into lane {lane}.");
  if (other != nullptr) {
    // TRANSLATORS: {other} is a second creature.
    message = back ? msg("Knock {name} back into {other}.")
                   : msg("Knock {name} into {other} in lane {lane}.");
  }
  return tr(message, {{"name", name_of(catalog[siege.battle.creature_on(knock.tile)->kind])},
                      {"other", other != nullptr ? name_of(catalog[other->kind]) : ""},
                      {"lane", lane_number(knock.to().lane)}});
}

std::string describe_mallet(const Siege& siege, const Catalog& catalog) {
  if (!has_mallet(catalog)) return "";
  const MalletCharges charges = mallet_charges(siege, catalog);
  // TRANSLATORS: The Mallet's charges, and the most that it can hold.
  return tr_n("Mallet {held}/{most}, next charge in {count} round.",
              "Mallet {held}/{most}, next charge in {count} rounds.", charges.rounds_to_next,
              {{"held", charges.held}, {"most", charges.most}});
}

Lines describe_threats(const Siege& siege, const Marks& marks, const Catalog& catalog) {
  const Battle& battle = siege.battle;
  Lines lines;
  for (int index = 0; index < kTiles; ++index) {
    const Creature* creature = battle.creature_on(tile_at(index));
    if (creature == nullptr) continue;
    std::string attack = describe_attack(kAttackAsThreat, battle, *creature, marks, catalog);
    if (!attack.empty()) lines.push_back(std::move(attack));
  }
  if (lines.empty()) lines.push_back(tr("No attack is marked."));
  for (std::string& line : describe_terrain(siege, catalog)) lines.push_back(std::move(line));
  if (battle.hazard) lines.push_back(describe_hazard(catalog[battle.hazard]));

  Lines arrivals;
  for (int lane = 0; lane < kLanes; ++lane) {
    const NamedValue number{"lane", lane_number(lane)};
    if (battle.is_barred(lane)) lines.push_back(tr("Lane {lane} is barred.", {number}));
    if (battle.is_smoked(lane)) lines.push_back(tr("Attacks on lane {lane} miss.", {number}));
    if (const EnemyId kind = battle.lane(lane).mound) {
      arrivals.push_back(tr("{name} in lane {lane}", {{"name", name_of(catalog[kind])}, number}));
    }
  }
  if (!arrivals.empty()) {
    // TRANSLATORS: {arrivals} is a list, such as "Ogre in lane 1 and Ghost in lane 3".
    lines.push_back(tr("Arriving: {arrivals}.", {{"arrivals", listed(arrivals)}}));
  }
  return lines;
}

}  // namespace molehold
