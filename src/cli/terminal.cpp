#include "cli/terminal.hpp"

#include <optional>
#include <sstream>

#include "bots/hint.hpp"
#include "cli/arguments.hpp"
#include "cli/terminal_pages.hpp"
#include "core/hero/talents.hpp"
#include "core/siege/arrivals.hpp"
#include "core/siege/forecast.hpp"
#include "core/siege/mallet.hpp"
#include "core/siege/moves.hpp"
#include "text/hero.hpp"
#include "text/log.hpp"
#include "text/names.hpp"

namespace molehold::cli {
namespace {

Lines words_in(std::string_view line) {
  std::istringstream stream(lower_case(line));
  Lines words;
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

std::string refusal_line(Refusal refusal) { return describe(refusal) + "\n"; }

// Players count from 1. What is no number becomes a place that the rules refuse.
int place_in(const Lines& words, std::size_t index) {
  const int number = index < words.size() ? parse_number(words[index]).value_or(0) : 0;
  return number > 0 ? number - 1 : -1;
}

Command command_for_number(int place, Phase phase) {
  if (phase == Phase::Choice) return {CommandKind::Choose, place};
  if (phase != Phase::Shop) return {CommandKind::Attack, place};
  if (place < kCountOf<Upgrade>) return {CommandKind::Buy, place};
  return {CommandKind::BuyGood, place - kCountOf<Upgrade>};
}

std::optional<Command> parse(const Lines& words, Phase phase, const Catalog& catalog) {
  const std::string& verb = words[0];
  const std::string_view noun = words.size() > 1 ? std::string_view(words[1]) : "";
  if (parse_number(verb)) return command_for_number(place_in(words, 0), phase);
  if (verb == "s" || verb == "skill") return Command{CommandKind::Skill, place_in(words, 1)};
  if (verb == "a" || verb == "ability") return Command{CommandKind::Ability, place_in(words, 1)};
  if (verb == "p" || verb == "potion") {
    return Command{CommandKind::Potion, place_in(words, 2), place_in(words, 1)};
  }
  if (verb == "r" || verb == "rewind") return Command{CommandKind::Rewind};
  if (verb == "learn") return Command{CommandKind::Learn, catalog.talents.find(noun).index};
  if (verb == "class") return Command{CommandKind::ChangeClass, catalog.classes.find(noun).index};
  if (verb == "next") return Command{CommandKind::NextWave, static_cast<int>(Tunnel::Shallow)};
  if (verb == "deep") return Command{CommandKind::NextWave, static_cast<int>(Tunnel::Deep)};
  if (verb == "endless") return Command{CommandKind::GoEndless};
  return {};
}

}  // namespace

std::string Terminal::screen() const {
  return knock_ ? pending_knock_page(session_.run(), *knock_, session_.catalog())
                : main_page(session_);
}

std::string Terminal::respond(std::string_view line) {
  const Lines words = words_in(line);
  if (words.empty()) return screen();
  const std::string& verb = words[0];
  const Run& run = session_.run();
  const Catalog& catalog = session_.catalog();

  if (verb == "?" || verb == "help") return help_page();
  if (verb == "hero") return hero_page(facing_next_fight(run), catalog);
  if (verb == "look") return creatures_page(field(), catalog);
  if (verb == "route") return route_page(run, catalog);
  if (verb == "talents") return talents_page(run.hero, catalog);
  if (verb == "suggest") return spend_talent_points();
  if (verb == "k" || verb == "knock") return aim_knock(words);
  if (verb == "u" || verb == "undo") return take_back_knock();
  if (knock_ && (verb == "r" || verb == "rewind")) return take_back_knock();
  if (verb == "confirm") return confirm_knock();
  if (verb == "hint") {
    const Refusal refusal = session_.submit({CommandKind::Hint});
    return refusal == Refusal::None ? find_hint(field(), catalog).why + "\n"
                                    : refusal_line(refusal);
  }
  if (verb == "q" || verb == "quit") {
    quit_ = true;
    return "";
  }
  const std::optional<Command> command = parse(words, run.phase, catalog);
  return command ? submit(*command) : concat("'", verb, "' is no command. Type ? for help.\n");
}

bool Terminal::has_ended() const {
  const bool is_lost = session_.run().phase == Phase::Defeat &&
                       session_.check({CommandKind::Rewind}) != Refusal::None;
  return quit_ || is_lost;
}

Siege Terminal::field() const {
  if (!knock_) return session_.run();
  return preview_knock(session_.run(), *knock_, session_.catalog()).after;
}

// Each word that is added takes the next step: the Mallet, the creature, the direction.
std::string Terminal::aim_knock(const Lines& words) {
  const Run& run = session_.run();
  const Catalog& catalog = session_.catalog();
  if (run.phase != Phase::Siege) return refusal_line(Refusal::NotNow);
  if (const Refusal refusal = check_mallet(run, catalog); refusal != Refusal::None) {
    return refusal_line(refusal);
  }
  if (words.size() < 3) return knock_targets_page(run, catalog);

  Knock knock{{place_in(words, 1), parse_number(words[2]).value_or(-1)}};
  if (const Refusal refusal = check_knock_target(run, knock.tile, catalog);
      refusal != Refusal::None) {
    return refusal_line(refusal);
  }
  if (words.size() == 3) return knock_directions_page(run, knock.tile, catalog);

  if (!parse_key(words[3], knock.direction)) return "A knock goes up, down or back.\n";
  if (const Refusal refusal = check_knock(run, knock, catalog); refusal != Refusal::None) {
    return refusal_line(refusal);
  }
  knock_ = knock;
  return screen();
}

std::string Terminal::take_back_knock() {
  if (!knock_) return "No knock is pending.\n";
  knock_.reset();
  return screen();
}

std::string Terminal::confirm_knock() {
  if (!knock_) return "No knock is pending.\n";
  if (!is_wave_cleared(field().battle, session_.catalog())) return "Make your move, or undo.\n";
  const Command knock = command_for(*knock_);
  knock_.reset();
  return submit(knock);
}

std::string Terminal::submit(Command command) {
  Events events;
  if (knock_ && command.is_move()) {
    // A move that is refused must leave the knock pending.
    const Siege knocked = field();
    if (is_wave_cleared(knocked.battle, session_.catalog())) return "Confirm the knock, or undo.\n";
    const Refusal refusal = check_move(knocked, move_in(command), session_.catalog());
    if (refusal != Refusal::None) return refusal_line(refusal);
    session_.submit(command_for(*knock_), {&events});
    knock_.reset();
  }
  const Refusal refusal = session_.submit(command, {&events});
  if (refusal != Refusal::None) return refusal_line(refusal);
  // A raid needs a pointer, and skipping it pays in full.
  if (session_.run().phase == Phase::Raid) session_.submit({CommandKind::SkipRaid}, {&events});

  std::string text;
  for (const LogLine& line : log_lines(events, session_.catalog()))
    text += concat("  ", line.text, "\n");
  return concat(text, "\n", screen());
}

std::string Terminal::spend_talent_points() {
  const Hero& hero = session_.run().hero;
  const Catalog& catalog = session_.catalog();
  while (const TalentId talent = suggest_talent(hero, catalog)) {
    if (session_.submit({CommandKind::Learn, talent.index}) != Refusal::None) break;
  }
  return talents_page(hero, catalog);
}

}  // namespace molehold::cli
