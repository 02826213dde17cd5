#include "text/field.hpp"

#include <algorithm>

#include "core/siege/arrivals.hpp"
#include "core/siege/attacks.hpp"
#include "core/siege/round.hpp"
#include "text/names.hpp"

namespace molehold {
namespace {

constexpr int kEnrageWarningRounds = 5;

char tile_letter(const Battle& battle, Tile tile, const Catalog& catalog) {
  const Creature* creature = battle.creature_on(tile);
  if (creature == nullptr) return battle.patch_on(tile) != nullptr ? '~' : '.';
  const char letter = letter_of(catalog[creature->kind]);
  return creature->hidden && letter >= 'A' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// "hits every lane for 2 ×2 after this move"; empty for a creature without a mark.
std::string attack_of(int serial, const Marks& marks) {
  const auto is_its = [&](const Mark& mark) { return mark.serial == serial; };
  const Mark* mark = std::find_if(marks.begin(), marks.end(), is_its);
  if (mark == marks.end()) return "";
  const auto times = static_cast<int>(std::count_if(marks.begin(), marks.end(), is_its));
  return concat(
      "hits ", lanes_name(mark->lanes), " for ", mark->damage, times > 1 ? concat(" ×", times) : "",
      mark->moves_away() == 1 ? " after this move" : concat(" in ", mark->moves_away(), " moves"));
}

// What it does in a round in which the hero does nothing.
Lines deeds_of(const Siege& siege, const Creature& creature, const Catalog& catalog) {
  Siege copy = siege;
  forget_the_unseen(copy);
  copy.hero.ward = kLargestAmount;
  Events events;
  Fight fight(copy, catalog, &events);
  advance(fight, kRoundTicks);

  Lines deeds;
  for (const Event& event : events) {
    if (event.serial != creature.serial) continue;
    switch (event.kind) {
      case EventKind::Stepped: deeds.push_back(concat("moves to ", place_name(event.to))); break;
      case EventKind::Trampled: deeds.emplace_back("tramples what is in its way"); break;
      case EventKind::Hid: deeds.emplace_back("goes out of reach"); break;
      case EventKind::Surfaced: deeds.emplace_back("comes within reach"); break;
      case EventKind::Announced: deeds.emplace_back(event.label); break;
      case EventKind::Aimed: deeds.emplace_back("readies an attack"); break;
      case EventKind::Died: deeds.emplace_back("falls"); break;
      default: break;
    }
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
    std::string row = concat(lane + 1, siege.battle.stance.lane == lane ? " @ |" : "   |");
    for (int column = 0; column < kColumns; ++column) {
      row += {' ', tile_letter(siege.battle, {lane, column}, catalog)};
    }
    rows.push_back(row + (siege.battle.lane(lane).mound ? " ^" : "  "));
  }
  return rows;
}

Lines creature_list(const Siege& siege, const Catalog& catalog) {
  Lines lines;
  for (int index = 0; index < kTiles; ++index) {
    const Creature* creature = siege.battle.creature_on(tile_at(index));
    if (creature == nullptr) continue;
    const Enemy& kind = catalog[creature->kind];
    lines.push_back(letter_of(kind) + concat(" ", kind.name, ", ", place_name(creature->tile), ": ",
                                             creature_numbers(siege, *creature, catalog)));
  }
  return lines;
}

std::string creature_numbers(const Siege& siege, const Creature& creature, const Catalog& catalog) {
  const Enemy& kind = catalog[creature.kind];
  Lines parts{concat(creature.health, "/", creature.max_health, " health")};
  if (kind.reach != Reach::None) {
    parts.push_back(concat(swing_damage(creature, siege.battle, catalog), " damage"));
  }
  if (creature.magic > 0) parts.push_back(concat(creature.magic, " Magic"));
  if (creature.ward > 0) parts.push_back(concat("ward ", creature.ward));
  if (kind.armour_percent > 0) parts.push_back(concat(kind.armour_percent, "% armour"));
  if (creature.hidden) parts.emplace_back("out of reach");
  if (creature.braced) parts.emplace_back("braced");
  for (const Status status : all_values<Status>()) {
    if (siege.battle.has(creature, status)) parts.emplace_back(key_of(status));
  }
  return joined(parts, ", ");
}

std::string creature_intent(const Siege& siege, const Creature& creature, const Marks& marks,
                            const Catalog& catalog) {
  const std::string attack = attack_of(creature.serial, marks);
  if (!attack.empty()) return concat("It ", attack, ".");
  const Lines deeds = deeds_of(siege, creature, catalog);
  return deeds.empty() ? "It waits." : concat("Next it ", listed(deeds), ".");
}

std::string describe_creature(const Siege& siege, const Creature& creature, const Marks& marks,
                              const Catalog& catalog) {
  const Enemy& kind = catalog[creature.kind];
  const std::string_view note = kind.note != nullptr ? kind.note(creature) : "";
  return concat(kind.name, ": ", creature_numbers(siege, creature, catalog), ". ", text_of(kind),
                " ", note, note.empty() ? "" : " ",
                creature_intent(siege, creature, marks, catalog));
}

std::string describe_round(const Siege& siege, const Catalog& catalog) {
  const Battle& battle = siege.battle;
  std::string text = concat("Wave ", siege.wave, ", round ", battle.round(), ".");
  if (const int coming = enemies_to_come(battle, catalog); coming > 0) {
    text += concat(" ", coming, " more to come.");
  }
  const int rounds_left = (battle.enrage_tick - battle.tick + kRoundTicks - 1) / kRoundTicks;
  if (battle.is_enraged()) {
    text += " The enemy is enraged.";
  } else if (battle.enrage_tick > 0 && rounds_left <= kEnrageWarningRounds) {
    text += concat(" Enraged in ", counted(rounds_left, "round"), ".");
  }
  return text;
}

Lines describe_threats(const Siege& siege, const Marks& marks, const Catalog& catalog) {
  const Battle& battle = siege.battle;
  Lines lines;
  for (int index = 0; index < kTiles; ++index) {
    const Creature* creature = battle.creature_on(tile_at(index));
    const std::string attack = creature != nullptr ? attack_of(creature->serial, marks) : "";
    if (attack.empty()) continue;
    lines.push_back(concat(catalog[creature->kind].name, " in ", lane_name(creature->tile.lane),
                           " ", attack, "."));
  }
  if (lines.empty()) lines.emplace_back("No attack is marked.");

  Lines arrivals;
  for (int lane = 0; lane < kLanes; ++lane) {
    const LaneState& state = battle.lane(lane);
    const std::string name = lane_name(lane);
    if (battle.is_barred(lane)) lines.push_back(capitalised(name) + " is barred.");
    if (battle.is_smoked(lane)) lines.push_back(concat("Attacks on ", name, " miss."));
    if (state.mound) arrivals.push_back(concat(catalog[state.mound].name, " in ", name));
  }
  if (!arrivals.empty()) lines.push_back(concat("Arriving: ", listed(arrivals), "."));
  return lines;
}

}  // namespace molehold
