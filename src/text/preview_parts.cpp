#include "text/preview_parts.hpp"

#include <algorithm>

#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "text/chain.hpp"
#include "text/log.hpp"
#include "text/names.hpp"
#include "text/preview.hpp"
#include "text/records.hpp"

namespace molehold {
namespace {

// What the round does to one creature.
struct Fate {
  int serial = 0;
  EnemyId kind;
  int damage = 0;
  bool attacks = false;
  bool dies = false;
  bool loses_attack = false;
};

// Events that are told as a list of names.
constexpr std::array<std::pair<EventKind, Message>, 9> kListedKinds{{
    // TRANSLATORS: What a move will do. Here and in the next few, {list} names creatures.
    {EventKind::Blocked, msg("Blocked by {list}.")},
    {EventKind::Cancelled, msg("Cancels the attack of {list}.")},
    {EventKind::Pushed, msg("Pushes {list}.")},
    {EventKind::Summoned, msg("Summoned: {list}.")},
    {EventKind::Healed, msg("Healed: {list}.")},
    {EventKind::Warded, msg("Warded: {list}.")},
    {EventKind::Hid, msg("Out of reach: {list}.")},
    {EventKind::Surfaced, msg("Within reach: {list}.")},
    {EventKind::Left, msg("Gone: {list}.")},
}};

// Events that are told by their line of the log.
constexpr std::array kLoggedKinds{
    EventKind::ChainStopped, EventKind::Enraged,   EventKind::LaneBarred, EventKind::LaneSmoked,
    EventKind::PhaseBegan,   EventKind::Announced, EventKind::LevelGained};

// The hero's numbers, each with its words for an amount.
constexpr std::array<std::pair<EventKind, Message>, 6> kAccounts{{
    // TRANSLATORS: This and the next few are parts of the list in "You gain {list}."
    {EventKind::WardGained, msg("{amount} ward")},
    {EventKind::MagicChanged, msg("{amount} Magic")},
    {EventKind::EnergyChanged, msg("{amount} energy")},
    {EventKind::KnocksChanged, msg("{amount} {amount|knock|knocks}")},
    {EventKind::GoldChanged, msg("{amount} gold")},
    {EventKind::Scored, msg("{amount} {amount|point|points}")},
}};

// Equal parts are said once: "Skeleton ×3 and Archer".
std::string tallied(const Lines& parts) {
  Lines tally;
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    if (std::find(parts.begin(), part, *part) != part) continue;
    const auto times = std::count(part, parts.end(), *part);
    tally.push_back(times == 1 ? *part
                               : tr("{name} ×{times}", {{"name", *part}, {"times", times}}));
  }
  return listed(tally);
}

void add_list(Lines& sentences, Message sentence, const Lines& parts) {
  if (!parts.empty()) sentences.push_back(tr(sentence, {{"list", tallied(parts)}}));
}

void add_once(Lines& sentences, const std::string& sentence) {
  if (std::ranges::count(sentences, sentence) == 0) sentences.push_back(sentence);
}

std::vector<Fate> fates_in(const Events& events) {
  std::vector<Fate> fates;
  for (const Event& event : events) {
    if (!event.enemy) continue;
    auto fate = std::ranges::find(fates, event.serial, &Fate::serial);
    if (fate == fates.end()) fate = fates.insert(fate, {event.serial, event.enemy});
    if (event.kind == EventKind::Struck) add_to(fate->damage, event.amount);
    if (event.kind == EventKind::Attacked || event.kind == EventKind::Shielded) {
      fate->attacks = true;
    }
    if (event.kind == EventKind::Died) {
      fate->dies = true;
      fate->loses_attack = event.lanes != kNoLanes;
    }
  }
  return fates;
}

// The names of the creatures that such events concern, once each, but for those that die.
Lines survivors_of(const Events& events, const Catalog& catalog, auto wanted) {
  Lines names;
  std::vector<int> passed;
  for (const Event& event : events) {
    if (event.kind == EventKind::Died) passed.push_back(event.serial);
  }
  for (const Event& event : events) {
    if (!wanted(event) || std::ranges::count(passed, event.serial) > 0) continue;
    passed.push_back(event.serial);
    names.push_back(name_of(catalog[event.enemy]));
  }
  return names;
}

int total_of(const Events& events, EventKind kind) {
  int total = 0;
  for (const Event& event : events) add_to(total, event.kind == kind ? event.amount : 0);
  return total;
}

void tell_movements(Lines& sentences, const Events& events, const Catalog& catalog) {
  const auto is_enemy = [&](const Event& e) { return catalog[e.enemy].side == Side::Enemy; };
  // TRANSLATORS: These creatures will arrive at the wall.
  add_list(sentences, msg("At the wall: {list}."),
           survivors_of(events, catalog, [&](const Event& e) {
             return (e.kind == EventKind::Stepped || e.kind == EventKind::Shoved) &&
                    e.to.column == kWallColumn && e.tile.column != kWallColumn && is_enemy(e);
           }));
  for (const Event& event : events) {
    if (event.kind != EventKind::Shoved || is_enemy(event)) continue;
    add_once(sentences, tr("{name} slides to {place}.", {{"name", name_of(catalog[event.enemy])},
                                                         {"place", place_name(event.to)}}));
  }
}

}  // namespace

void tell_casualties(Lines& sentences, const Events& events, const Catalog& catalog) {
  Lines killed;
  Lines forestalled;
  Lines too_late;
  Lines hurt;
  Lines lost;
  Lines battered;
  for (const Fate& fate : fates_in(events)) {
    const std::string name = name_of(catalog[fate.kind]);
    // What befalls a friend is no feat of the hero's.
    const bool is_friend = catalog[fate.kind].side == Side::Friend;
    if (!fate.dies) {
      if (fate.damage == 0) continue;
      (is_friend ? battered : hurt)
          .push_back(tr("{damage} to {name}", {{"damage", fate.damage}, {"name", name}}));
    } else if (is_friend) {
      lost.push_back(name);
    } else if (fate.attacks) {
      too_late.push_back(name);
    } else {
      (fate.loses_attack ? forestalled : killed).push_back(name);
    }
  }
  const auto add_kills = [&](PluralMessage sentence, const Lines& names) {
    if (!names.empty()) {
      sentences.push_back(tr_n(sentence, std::ssize(names), {{"list", tallied(names)}}));
    }
  };
  // TRANSLATORS: What the move will do. {list} names creatures.
  add_list(sentences, msg("Kills {list}."), killed);
  add_kills(msg_n("Kills {list} before it attacks.", "Kills {list} before they attack."),
            forestalled);
  add_kills(msg_n("Kills {list} after it attacks.", "Kills {list} after they attack."), too_late);
  // TRANSLATORS: {list} is such as "3 to Archer and 2 to Ogre".
  add_list(sentences, msg("Deals {list}."), hurt);
  add_list(sentences, msg("You lose {list}."), lost);
  // TRANSLATORS: {list} is such as "3 to Traveler".
  add_list(sentences, msg("Harm to your side: {list}."), battered);
  tell_phase_ends(sentences, events, catalog);
}

void tell_phase_ends(Lines& sentences, const Events& events, const Catalog& catalog) {
  for (std::size_t i = 0; i < events.size(); ++i) {
    if (!is_cut_short(events, i)) continue;
    add_once(sentences, tr("That ends {name}'s phase, so it loses no more this round.",
                           {{"name", name_of(catalog[events[i].enemy])}}));
  }
}

void tell_shields(Lines& sentences, const Preview& preview, const Catalog& catalog) {
  const Battle& battle = preview.after.battle;
  for (const Mark& mark : find_marks(preview.after, catalog)) {
    const Creature* shield = battle.creature_with(mark.shield);
    const Creature* shooter = battle.creature_with(mark.serial);
    if (shield == nullptr || shooter == nullptr) continue;
    // TRANSLATORS: {shield} is a dazed creature.
    sentences.push_back(tr("{shield} would take {name}'s shot, for {damage}.",
                           {{"shield", name_of(catalog[shield->kind])},
                            {"name", name_of(catalog[shooter->kind])},
                            {"damage", mark.shield_damage}}));
  }
}

bool tell_wounds(Lines& sentences, const Events& events, const Catalog& catalog) {
  Lines wounds;
  for (const Event& event : events) {
    if (event.kind != EventKind::HeroHurt && event.kind != EventKind::HealthSpent) continue;
    if (event.amount <= 0) continue;
    const std::string name = event.enemy ? name_of(catalog[event.enemy]) : name_of(event.cause);
    wounds.push_back(tr("{damage} from {name}", {{"damage", event.amount}, {"name", name}}));
  }
  // TRANSLATORS: {list} is such as "2 from Ghost and 3 from Archer".
  add_list(sentences, msg("You take {list}."), wounds);
  return !wounds.empty();
}

void tell_losses_and_escapes(Lines& sentences, const Events& events, const Catalog& catalog) {
  Lines dodged;
  Lines stopped;
  for (const Event& event : events) {
    const auto account = std::ranges::find(kAccounts, event.kind, [](auto& a) { return a.first; });
    if (account != kAccounts.end() && is_loss(event)) {
      // TRANSLATORS: {loss} is such as "12 gold", and {cause} a creature or a relic.
      sentences.push_back(tr("You lose {loss} to {cause}.",
                             {{"loss", tr(account->second, {{"amount", -event.amount}})},
                              {"cause", name_of(event.cause)}}));
    }
    if (event.kind == EventKind::HeroDodged) dodged.push_back(name_of(catalog[event.enemy]));
    if (event.kind == EventKind::HeroParried) stopped.push_back(name_of(catalog[event.enemy]));
  }
  for (const Event& event : events) {
    if (event.kind == EventKind::Shielded) add_once(sentences, describe_event(event, catalog));
  }
  if (const int absorbed = total_of(events, EventKind::WardSpent); absorbed > 0) {
    sentences.push_back(tr("Your ward absorbs {amount}.", {{"amount", absorbed}}));
  }
  add_list(sentences, msg("You dodge {list}."), dodged);
  // TRANSLATORS: The hero will parry these creatures' blows.
  add_list(sentences, msg("You stop {list}."), stopped);
  if (const int healed = total_of(events, EventKind::HeroHealed); healed > 0) {
    sentences.push_back(tr("You heal {amount}.", {{"amount", healed}}));
  }
}

void tell_changes(Lines& sentences, const Events& events, const Catalog& catalog) {
  for (const EventKind kind : kLoggedKinds) {
    for (const Event& event : events) {
      if (event.kind == kind) add_once(sentences, describe_event(event, catalog));
    }
  }
  for (const auto& listed_kind : kListedKinds) {
    // The Mallet's own push is what the player asked for.
    add_list(sentences, listed_kind.second, survivors_of(events, catalog, [&](const Event& e) {
               return e.kind == listed_kind.first &&
                      !(e.kind == EventKind::Pushed && e.cause == RecordRef(engine_rules::kMallet));
             }));
  }
  for (const Status status : all_values<Status>()) {
    const Lines names = survivors_of(events, catalog, [&](const Event& e) {
      return e.kind == EventKind::Afflicted && e.status == status;
    });
    if (names.empty()) continue;
    // TRANSLATORS: Such as "Stunned: Ogre and Archer."
    sentences.push_back(
        tr("{status}: {list}.", {{"status", name_of(status)}, {"list", tallied(names)}}));
  }
  Lines grounds;
  for (const Event& event : events) {
    if (event.kind == EventKind::GroundLaid) grounds.push_back(name_of(event.subject));
  }
  // TRANSLATORS: {list} names kinds of ground, such as "Fire ×3".
  add_list(sentences, msg("Leaves {list}."), grounds);
  tell_movements(sentences, events, catalog);
}

void tell_accounts(Lines& sentences, const Events& events) {
  Lines spent;
  Lines gained;
  for (const auto& [kind, words] : kAccounts) {
    int cost = 0;
    int gain = 0;
    for (const Event& event : events) {
      if (event.kind != kind || is_loss(event)) continue;
      add_to(event.amount < 0 ? cost : gain, std::abs(event.amount));
    }
    if (cost > 0) spent.push_back(tr(words, {{"amount", cost}}));
    if (gain > 0) gained.push_back(tr(words, {{"amount", gain}}));
  }
  add_list(sentences, msg("You spend {list}."), spent);
  add_list(sentences, msg("You gain {list}."), gained);
}

}  // namespace molehold
