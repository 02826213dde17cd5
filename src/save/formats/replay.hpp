#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/run/session.hpp"
#include "core/rush/session.hpp"
#include "save/json/document.hpp"
#include "save/seed/seed.hpp"

// A replay names content by key and never by Id, so that it still opens when the content is
// unknown.

namespace molehold {

struct SiegeTerms {
  Difficulty difficulty = Difficulty::Normal;
  Tempo tempo = Tempo::Tactics;
  std::string hero_class;
  int omens = 0;
  bool lesson = false;
  std::string heirloom{};  // empty for none
};

struct RushTerms {
  RushLevel level = RushLevel::Beginner;
  RushRules rules = RushRules::Classic;
  bool assisted = false;
  int duration = kRushTicks;
};

struct LearntTalent {
  std::string key;
  int rank = 0;

  bool operator==(const LearntTalent&) const = default;
};

struct Build {
  std::string hero_class;
  std::string subclass;  // empty for none, as are the next two
  std::string ability;
  std::string heirloom;
  int level = 1;
  std::vector<LearntTalent> talents;
  std::vector<std::string> gear;
  std::vector<std::string> relics;

  bool operator==(const Build&) const = default;
};

// Mole Rush ends in `TimeUp`.
enum class Ending : std::uint8_t { Unfinished, Victory, Defeat, TimeUp };
constexpr auto keys_of(Ending /*unused*/) {
  return make_keys("unfinished", "victory", "defeat", "time-up");
}

struct ReplayResult {
  int score = 0;
  Ending ending = Ending::Unfinished;
  int wave = 0;  // 0 in Mole Rush
  std::uint64_t hash = 0;
  std::optional<Build> build;  // in Siege

  bool operator==(const ReplayResult&) const = default;
};

struct Replay {
  int rules = kRulesVersion;
  int format = kFormatVersion;  // that it came in, so that sharing it again gives the same link
  Seed seed;
  std::optional<SiegeTerms> siege;  // exactly one of these two
  std::optional<RushTerms> rush;
  std::vector<Command> commands;  // Mole Rush has waits and whacks; none unless it is playable
  ReplayResult result;
};

// Unless its rules are newer than these.
bool is_playable(const Replay& replay);
// That of its own rules, or the newest for rules that are newer still.
const Catalog& catalog_of(const Replay& replay);

Replay replay_of(const Session& session, std::string_view seed_text = {});
Replay replay_of(const RushSession& session, std::string_view seed_text = {});

ReplayResult result_of(const Run& run, const Catalog& catalog);
ReplayResult result_of(const Rush& rush);

// What starts the same game. A class that the catalog lacks gives way to the first, and an
// heirloom to none.
Setup setup_of(const SiegeTerms& terms, const Seed& seed, const Catalog& catalog);
RushSetup setup_of(const RushTerms& terms, const Seed& seed);

std::string write_replay(const Replay& replay);

// What follows the page's address in a link: "#replay=…".
std::string write_link(const Replay& replay);

// Takes the bytes of a replay file, or a link with or without its address.
Read<Replay> read_replay(std::string_view file_or_link);
Read<Replay> read_link(std::string_view link);

// Whether the file is meant as one, sound or not.
bool looks_like_replay(std::string_view file);

}  // namespace molehold
