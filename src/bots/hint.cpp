#include "bots/hint.hpp"

#include <algorithm>

#include "bots/judge.hpp"
#include "bots/purpose.hpp"
#include "core/siege/forecast.hpp"
#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "text/field.hpp"
#include "text/names.hpp"

namespace molehold {
namespace {

// Counted and not timed, so that a hint is the same on every machine.
constexpr int kRoundsPerStep = 500;

int wounds_in(const Preview& preview) {
  int wounds = 0;
  for (const Event& event : preview.events) {
    if (event.kind == EventKind::HeroHurt) add_to(wounds, event.amount);
  }
  return wounds;
}

// A hint tells what the move does, alone or with a second reason to make it.
struct Wordings {
  Message alone;
  Message sparing;
  Message setting_up;
};

// In the order in which they are worth telling.
constexpr std::array<std::pair<EventKind, Wordings>, 7> kWordingsByEvent{{
    // TRANSLATORS: In every hint, {move} is the hero's move, such as "Bow", and {name} a creature.
    {EventKind::Died,
     {msg("{move} in lane {lane}: it kills {name}."),
      msg("{move} in lane {lane}: it kills {name} and spares you {damage} damage."),
      msg("{move} in lane {lane}: it kills {name} and sets up the next rounds.")}},
    {EventKind::Cancelled,
     {msg("{move} in lane {lane}: it stops {name}."),
      msg("{move} in lane {lane}: it stops {name} and spares you {damage} damage."),
      msg("{move} in lane {lane}: it stops {name} and sets up the next rounds.")}},
    {EventKind::HeroParried,
     {msg("{move} in lane {lane}: it parries {name}."),
      msg("{move} in lane {lane}: it parries {name} and spares you {damage} damage."),
      msg("{move} in lane {lane}: it parries {name} and sets up the next rounds.")}},
    {EventKind::Struck,
     {msg("{move} in lane {lane}: it wears down {name}."),
      msg("{move} in lane {lane}: it wears down {name} and spares you {damage} damage."),
      msg("{move} in lane {lane}: it wears down {name} and sets up the next rounds.")}},
    {EventKind::WardGained,
     {msg("{move} in lane {lane}: it wards you."),
      msg("{move} in lane {lane}: it wards you and spares you {damage} damage."),
      msg("{move} in lane {lane}: it wards you and sets up the next rounds.")}},
    {EventKind::HeroHealed,
     {msg("{move} in lane {lane}: it heals you."),
      msg("{move} in lane {lane}: it heals you and spares you {damage} damage."),
      msg("{move} in lane {lane}: it heals you and sets up the next rounds.")}},
    {EventKind::Afflicted,
     {msg("{move} in lane {lane}: it hampers {name}."),
      msg("{move} in lane {lane}: it hampers {name} and spares you {damage} damage."),
      msg("{move} in lane {lane}: it hampers {name} and sets up the next rounds.")}},
}};
// TRANSLATORS: {kills} is a number of enemies, two or more.
constexpr Wordings kKillsSeveral{
    msg("{move} in lane {lane}: it kills {kills}."),
    msg("{move} in lane {lane}: it kills {kills} and spares you {damage} damage."),
    msg("{move} in lane {lane}: it kills {kills} and sets up the next rounds.")};
constexpr Wordings kBidesTime{
    msg("{move} in lane {lane}: it bides your time."),
    msg("{move} in lane {lane}: it bides your time and spares you {damage} damage."),
    msg("{move} in lane {lane}: it bides your time and sets up the next rounds.")};

struct Deed {
  Wordings wordings;
  EnemyId target;
  int kills = 0;
};

Deed deed_in(const Preview& preview, const Catalog& catalog) {
  const auto is = [](EventKind kind) { return [kind](const Event& e) { return e.kind == kind; }; };
  Events events = preview.events;
  // What a shield suffers is the knock's doing.
  events.erase(std::ranges::find(events, EventKind::Shielded, &Event::kind), events.end());
  std::erase_if(events,
                [&](const Event& e) { return e.enemy && catalog[e.enemy].side == Side::Friend; });
  const auto kills =
      static_cast<int>(std::count_if(events.begin(), events.end(), is(EventKind::Died)));
  if (kills > 1) return {.wordings = kKillsSeveral, .kills = kills};

  for (const auto& [kind, wordings] : kWordingsByEvent) {
    const auto event = std::find_if(events.begin(), events.end(), is(kind));
    if (event != events.end()) return {.wordings = wordings, .target = event->enemy};
  }
  return {.wordings = kBidesTime};
}

std::string explain_move(const Turn& best, const Siege& siege, const Catalog& catalog) {
  const Preview preview = preview_move(siege, best.move, catalog);

  int worst_wounds = 0;
  for (const Move other : legal_moves(siege, catalog)) {
    worst_wounds = std::max(worst_wounds, wounds_in(preview_move(siege, other, catalog)));
  }
  const int spared = worst_wounds - wounds_in(preview);
  const Deed deed = deed_in(preview, catalog);
  Message why = deed.wordings.alone;
  if (best.worth < Judge::kDefeat / 2) {
    why = msg("{move} in lane {lane}: it holds out longest.");
  } else if (spared > 0) {
    why = deed.wordings.sparing;
  } else if (best_of(rate_moves(siege, {.rounds = 1}, catalog)).move != best.move) {
    why = deed.wordings.setting_up;
  }
  return tr(why, {{"move", move_name(siege, best.move, catalog)},
                  {"lane", lane_number(best.move.lane)},
                  {"name", deed.target ? name_of(catalog[deed.target]) : ""},
                  {"kills", deed.kills},
                  {"damage", spared}});
}

std::string explain_knock(const Preview& knock, const Preview& round, const Catalog& catalog) {
  const auto kills_an_enemy = [&](const Event& event) {
    return event.kind == EventKind::Died && catalog[event.enemy].side == Side::Enemy;
  };
  switch (purpose_of(knock, round, catalog)) {
    case Purpose::Collision:
      // TRANSLATORS: This and the next few say why a hint's knock is good. "It" is the creature.
      return std::ranges::any_of(knock.events, kills_an_enemy) ? tr("The collision is deadly.")
                                                               : tr("The collision hurts both.");
    case Purpose::Shield: {
      const auto shot = std::ranges::find(round.events, EventKind::Shielded, &Event::kind);
      return tr("It takes {name}'s shot.", {{"name", name_of(catalog[shot->enemy])}});
    }
    case Purpose::Swing: return tr("It loses its attack.");
    case Purpose::Ground: return tr("The ground there does the rest.");
    case Purpose::LineUp: break;
  }
  return tr("It is better placed there.");
}

}  // namespace

Hint explain_turn(const Turn& turn, const Siege& siege, const Catalog& catalog) {
  if (!turn.knock) return {turn.move, explain_move(turn, siege, catalog), std::nullopt};
  const Preview knock = preview_knock(siege, *turn.knock, catalog);
  Lines why{describe_knock(siege, *turn.knock, catalog)};
  if (clears_the_wave(knock, catalog)) {
    why.push_back(tr("That clears the wave."));
  } else {
    why.push_back(explain_knock(knock, preview_move(knock.after, turn.move, catalog), catalog));
    why.push_back(explain_move(turn, knock.after, catalog));
  }
  return {turn.move, join_sentences(why), turn.knock};
}

std::optional<Hint> HintSearch::step() {
  const int enough = turns_.rounds_played() + kRoundsPerStep;
  while (!turns_.done() && turns_.rounds_played() < enough) turns_.step();
  if (!turns_.done()) return std::nullopt;
  return explain_turn(turns_.best(), siege_, *catalog_);
}

Hint find_hint(const Siege& siege, const Catalog& catalog) {
  for (HintSearch search(siege, catalog);;) {
    if (const std::optional<Hint> hint = search.step()) return *hint;
  }
}

}  // namespace molehold
