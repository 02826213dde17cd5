#include <algorithm>
#include <stdexcept>

#include "bots/play.hpp"
#include "content/catalog.hpp"
#include "freeze/recording.hpp"
#include "save/formats/met.hpp"
#include "save/log/command_words.hpp"
#include "save/storage/profile_store.hpp"
#include "save/storage/run_store.hpp"
#include "support/flaky_storage.hpp"
#include "text/format.hpp"

namespace molehold::freeze {
namespace {

constexpr std::int64_t kDayOfPlay = 1'798'156'800;
constexpr std::size_t kMovesLeft = 5;
constexpr std::uint64_t kMostSeeds = 1000;

Session lost_on_hard(std::uint64_t seed, BotKind kind) {
  Session session({.seed = seed, .difficulty = Difficulty::Hard, .heirloom = HeirloomId{0}},
                  standard_catalog());
  Bot bot = make_bot(kind, seed);
  bot.knocks = Knocks::Random;
  play_out(bot, session);
  return session;
}

// A page test can press plain moves whatever the screens between waves come to look like.
bool ends_in_plain_moves(const Session& session) {
  const std::span log(session.log());
  return session.run().phase == Phase::Defeat && log.size() > kMovesLeft &&
         std::ranges::all_of(log.last(kMovesLeft), &Command::is_move);
}

Json storage_after(const Session& earlier, const Session& left) {
  FlakyStorage storage;
  DocumentStore documents(storage);
  ProfileStore profile(documents);
  profile.record(score_of({.id = 1, .seed_text = std::to_string(earlier.run().setup.seed)}, earlier,
                          kDayOfPlay));
  Profile news;
  for (const std::string& entry : held_or_faced(left.run(), left.catalog()))
    news.progress.meet(entry);
  profile.merge(news);
  RunStore(documents).begin({.id = 2, .seed_text = std::to_string(left.run().setup.seed)}, left);
  return storage.as_json();
}

std::string browser_file(const Session& earlier, const Session& whole) {
  const Catalog& catalog = whole.catalog();
  const std::span log(whole.log());
  Session left(whole.run().setup, catalog);
  for (const Command command : log.first(log.size() - kMovesLeft)) left.submit(command);
  Lines commands;
  for (const Command command : log.last(kMovesLeft)) commands.push_back(spell(command, catalog));
  const Run& saved = left.run();
  const Json file =
      Json::object({{"storage", storage_after(earlier, left)},
                    {"earlierScore", earlier.run().score},
                    {"saved", Json::object({{"wave", saved.wave},
                                            {"round", saved.battle.round()},
                                            {"hash", hex_of(hash_of(saved, catalog))}})},
                    {"commands", Json::list(commands)},
                    {"end", Json::object({{"score", whole.run().score},
                                          {"hash", hex_of(hash_of(whole.run(), catalog))}})}});
  return write_json(file, Layout::Indented);
}

}  // namespace

// What the game's own stores hold after one run is lost, and a better one is left in mid-wave.
std::string record_browser() {
  for (std::uint64_t seed = 1; seed <= kMostSeeds; ++seed) {
    const Session earlier = lost_on_hard(seed + kMostSeeds, BotKind::Random);
    const Session whole = lost_on_hard(seed, BotKind::Novice);
    const int score = earlier.run().score;
    if (whole.run().wave >= 3 && ends_in_plain_moves(whole) && score > 0 &&
        whole.run().score > score)
      return browser_file(earlier, whole);
  }
  throw std::runtime_error("The novice lost no run on Hard that would do for browser.json");
}

}  // namespace molehold::freeze
