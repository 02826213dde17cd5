#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/model/event.hpp"
#include "core/run/session.hpp"

// What happened in a run, wave by wave. It is never stored: the log is replayed to find it.
namespace molehold {

// What is counted. Kills are of enemies, summoned ones too.
enum class Count : std::uint8_t {
  Dealt,  // damage, with its overkill
  Taken,  // health lost to blows
  Moves,
  LaneChanges,
  MiddleLaneMoves,
  Skills,
  Potions,
  Whiffs,
  Dodges,
  Parries,
  Pushes,
  Kills,
  KillsAtWall,
  KillsAtEntry,
  KillsByEffect,
  KillsByOwnSide,
  KillsByRegion,  // by its rule of the field
  BossKillsByPotion,
  StepsToWall,
  Enragings,
  Rewinds,
  FatalRewinds,
  Purchases,  // these two in the shop after the wave
  ClassChanges,
  Last = ClassChanges,
};

struct Counts {
  std::array<int, static_cast<std::size_t>(Count::Last) + 1> values{};

  int& operator[](Count count) { return values[static_cast<std::size_t>(count)]; }
  int operator[](Count count) const { return values[static_cast<std::size_t>(count)]; }
};

// Damage, and what dealt it.
struct Share {
  RecordRef who;  // none for damage that no record dealt
  int amount = 0;
};
// The largest first.
using Shares = std::vector<Share>;
void credit(Shares& shares, Share share);

// What a relic or an heirloom has done: see credits.hpp.
struct RelicCredit {
  RecordRef who;
  int damage = 0;   // added, with its overkill
  int health = 0;   // saved or healed
  int gold = 0;     // won, or saved in the shop
  int firings = 0;  // the commands in which it did anything
};
using RelicCredits = std::vector<RelicCredit>;

// Adds each of its numbers to those that the same record already has.
void add_credit(RelicCredits& credits, const RelicCredit& credit);

struct WaveRecord {
  int wave = 1;
  Tunnel tunnel = Tunnel::Shallow;
  bool cleared = false;
  const Region* region = nullptr;
  std::string_view boss{};  // its key, once it is slain

  Counts counts;
  Counts round;       // since the hero's last move
  Counts best_round;  // the most of each
  Lanes round_kill_lanes = kNoLanes;
  int most_kill_lanes = 0;  // in one round
  int hardest_hit = 0;
  int best_combo = 0;
  Shares dealers;
  Shares attackers;
  RelicCredits credits;

  // The hero.
  int lowest_health = 0;
  int max_health = 0;
  int weapon_shortfall = 0;
  int talents = 0;
  int most_gold = 0;

  // What came after it.
  std::vector<RecordRef> gifts;
  int gift_gold = 0;
  int raid_gold = 0;
};

// Adds what these events tell.
void note_events(WaveRecord& record, std::span<const Event> events, const Catalog& catalog);

// Never empty. A round that was taken back leaves no trace but the count of Rewinds.
using RunHistory = std::vector<WaveRecord>;

int total(const RunHistory& history, Count count);
// Over all waves.
Shares ranking(const RunHistory& history, Shares WaveRecord::* shares);
RelicCredits all_credits(const RunHistory& history);

}  // namespace molehold
