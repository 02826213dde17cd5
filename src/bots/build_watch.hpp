#pragma once

#include "bots/bot.hpp"

namespace molehold {

// What a study keeps of how a run's build played.
struct BuildSummary {
  int most_kills = 0;  // in one turn, summons aside
  // The attacks of the last wave on anyone but a boss, and what each dealt to its first target by
  // the round's end, overkill too.
  int last_attacks = 0;
  int last_damage = 0;
  int last_boss_rounds = 0;
  int heirloom_turns = 0;  // in which the bot would have played otherwise without its heirloom
};

// Is shown each command of a run before it is applied.
class BuildWatch {
 public:
  // Weighing the heirloom costs two more searches a round.
  explicit BuildWatch(bool weighs_heirloom) : weighs_heirloom_(weighs_heirloom) {}

  void see(const Run& run, Command command, const Bot& bot, const Catalog& catalog);
  BuildSummary finish(const Run& run);

 private:
  void end_turn(const Run& run);

  bool weighs_heirloom_;
  int kills_before_ = 0;
  BuildSummary summary_;
};

}  // namespace molehold
