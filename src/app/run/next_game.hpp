#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/output/notices.hpp"
#include "app/run/calendar.hpp"
#include "app/run/suggestion.hpp"
#include "app/settings/settings.hpp"
#include "core/base/random.hpp"
#include "platform/platform.hpp"
#include "save/formats/saved_run.hpp"

namespace molehold {

// All that a run starts from. A screen shows the same value that it starts the run with.
struct RunTerms {
  Setup setup;                 // but for its seed
  std::optional<Seed> seed{};  // empty for a new one
  int rules = kRulesVersion;
  int day = 0;  // of a daily run
};

// The terms of the next game, by whichever way it is started. What the player chooses holds for
// the visit, but a seed, an heirloom, older rules and a replay's speed are only for the game at
// hand.
class NextGame {
 public:
  NextGame(const Launch& launch, Settings& settings, const Calendar& calendar, Notices& notices);

  Difficulty difficulty = Difficulty::Normal;
  int omens = 0;
  RushLevel rush_level = RushLevel::Beginner;
  RushRules rush_rules = RushRules::Classic;
  int rules = kRulesVersion;
  HeirloomId heirloom;  // in the catalog of those rules

  [[nodiscard]] const Catalog& catalog() const;

  // ---- The seed

  [[nodiscard]] const std::string& seed_text() const { return seed_text_; }
  // Empty if there is none, or none that can be used.
  [[nodiscard]] std::optional<Seed> seed() const;
  void set_seed(std::string text);
  // The player has turned back to the title. Only what the address gave waits for another game.
  void withdraw();

  // ---- Siege

  [[nodiscard]] RunTerms run_as(ClassId hero_class) const;
  // Under the newest rules, whatever the address asks for.
  [[nodiscard]] RunTerms run_of(Pairing pairing, Difficulty level) const;
  void draw_heirloom(ClassId hero_class, const Progress& progress);
  // On the same terms but for the seed. After a daily run, or its practice, it is today's.
  [[nodiscard]] RunTerms run_after(const Session& session, const RunLabel& label) const;
  [[nodiscard]] RunTerms daily_run() const;
  // Needs a Siege replay. Its omens hold even if they are locked.
  [[nodiscard]] static RunTerms run_of(const Replay& replay);
  // Returns its seed, and uses up the seed, the heirloom and the rules that were chosen.
  Seed begin_run(const RunTerms& terms);

  // ---- Mole Rush

  // But for its seed, unless it is the daily game of this day.
  [[nodiscard]] RushSetup rush(int day = 0) const;
  void set_assisted(bool assisted);
  // A replay's terms, which leave the settings as they are.
  void take_rush(const RushTerms& terms, const Seed& seed);
  // Returns its seed. One that was chosen holds for each game until it is withdrawn.
  Seed begin_rush();

  // Tells one game from all others, even those of the same seed.
  std::uint64_t new_id() { return entropy_.next(); }

 private:
  Seed new_seed();

  Settings& settings_;
  const Calendar& calendar_;
  Notices& notices_;
  Random entropy_;
  std::string seed_text_;
  std::optional<Seed> replays_seed_;  // as it was stored: reading its text again may change it
  std::optional<bool> replays_assisted_;
  HeirloomId addressed_heirloom_;
  bool seed_is_the_address_ = true;
};

}  // namespace molehold
