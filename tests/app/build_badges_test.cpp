// The badges of builds, heirlooms, regions, bosses and events, each won by a bot that aims for it.

#include <catch2/catch_test_macros.hpp>
#include <functional>

#include "app/badges/badge_tracker.hpp"
#include "app/history/history_recorder.hpp"
#include "app/run/met_tracker.hpp"
#include "bots/bot.hpp"
#include "content/catalog.hpp"
#include "core/hero/build.hpp"
#include "core/run/choices.hpp"
#include "save/storage/profile_store.hpp"
#include "support/flaky_storage.hpp"

namespace molehold {
namespace {

constexpr int kMostRuns = 72;  // of a career

// How much a player wants a relic.
using Taste = std::function<int(const Pedigree&, const Hero&)>;

Command pick_by(const Taste& taste, const Run& run) {
  const auto appeal = [&](RelicId id) { return taste(standard_catalog()[id].pedigree, run.hero); };
  const auto* best = std::ranges::max_element(run.relic_offer, {}, appeal);
  return {CommandKind::Choose, static_cast<int>(best - run.relic_offer.begin())};
}

// A player's runs, scored and checked for badges as the game does it.
class Career {
 public:
  void play(const Setup& setup, const Taste& taste = {}) {
    const Catalog& catalog = standard_catalog();
    Session session(setup, catalog);
    Bot bot = make_bot(BotKind::Greedy, setup.seed);
    MetTracker met;
    Progress seen;
    while (!session.run().is_over()) {
      const Run& run = session.run();
      merge(seen, met.newly_met(session, {}, seen));
      const bool picks = taste && run.phase == Phase::Choice &&
                         pending_choice(run, catalog).kind == ChoiceKind::Relic;
      REQUIRE(session.submit(picks ? pick_by(taste, run)
                                   : next_command(bot, session.game(), catalog)) == Refusal::None);
    }
    store_.merge({.scores = {}, .progress = seen});
    const HistoryRecorder recorder(session);
    const Standing standing{session.run(), catalog, store_.profile().progress};
    for (const Badge* badge :
         BadgeTracker(recorder.history()).new_badges(standing, recorder.history())) {
      store_.award_badge(badge->key);
    }
    store_.record(score_of({.id = setup.seed}, session, 0));
  }

  [[nodiscard]] bool holds(std::string_view badge) const {
    return store_.profile().progress.has_badge(badge);
  }

 private:
  FlakyStorage storage_;
  DocumentStore documents_{storage_};
  ProfileStore store_{documents_};
};

bool is_won_within_a_career(std::string_view badge, const std::function<Setup(int)>& terms,
                            const Taste& taste = {}) {
  Career career;
  for (int run = 0; run < kMostRuns && !career.holds(badge); ++run) {
    Setup setup = terms(run);
    setup.seed = static_cast<std::uint64_t>(run) + 1;
    career.play(setup, taste);
  }
  return career.holds(badge);
}

Setup plain_and_easy(int run) {
  return {.difficulty = Difficulty::Easy, .hero_class = ClassId{run % 6}};
}

int kin_of(const Pedigree& relic, const Hero& hero) {
  return relics_of(hero, relic.family, standard_catalog());
}

TEST_CASE("the badges of builds are won by drafting for them") {
  const auto is_won = [](std::string_view badge, const Taste& taste) {
    return is_won_within_a_career(badge, plain_and_easy, taste);
  };
  CHECK(is_won("runaway", kin_of));
  CHECK(is_won("engine-room", kin_of));
  CHECK(is_won("close-family", kin_of));
  CHECK(is_won("dabbler", [](auto& relic, auto& hero) { return -kin_of(relic, hero); }));
  CHECK(is_won("devils-bargain", [](auto& relic, auto& /*hero*/) { return relic.rare ? 1 : 0; }));
  CHECK(is_won("hammer-and-tongs",
               [](auto& relic, auto& /*hero*/) { return relic.on_mallet ? 1 : 0; }));
}

TEST_CASE("the badges of heirlooms are won over a career, and never by plain runs") {
  const auto each_heirloom = [](Difficulty difficulty) {
    return [=](int run) {
      return Setup{.difficulty = difficulty,
                   .hero_class = ClassId{run / 12},
                   .heirloom = HeirloomId{run % 12}};
    };
  };
  CHECK(is_won_within_a_career("family-silver", each_heirloom(Difficulty::Easy)));
  CHECK(is_won_within_a_career("full-attic", each_heirloom(Difficulty::Easy)));
  CHECK(is_won_within_a_career("rightful-heir", each_heirloom(Difficulty::Hard), kin_of));
  CHECK(is_won_within_a_career("hand-me-down", [](int run) {
    Setup setup = plain_and_easy(run);
    setup.heirloom = HeirloomId{run / 6};
    return setup;
  }));

  Career plain;
  for (int run = 0; run < 4; ++run) plain.play(plain_and_easy(run));
  REQUIRE(plain.holds("first-light"));
  CHECK_FALSE(plain.holds("family-silver"));
  CHECK_FALSE(plain.holds("hand-me-down"));
}

TEST_CASE("the badges of regions, bosses and events are won over a career") {
  std::vector<std::string_view> lacking{"run-of-the-mill", "right-of-way", "bonspiel",
                                        "mind-the-gap",    "no-vacancy",   "abdication",
                                        "scrap-iron",      "early-bird",   "rogues-gallery",
                                        "well-met",        "charmed-life"};
  Career career;
  for (int run = 0; run < kMostRuns && !lacking.empty(); ++run) {
    Setup setup = plain_and_easy(run);
    setup.seed = static_cast<std::uint64_t>(run) + 1;
    career.play(setup);
    std::erase_if(lacking, [&](std::string_view badge) { return career.holds(badge); });
  }
  for (const std::string_view badge : lacking) FAIL_CHECK(badge);
}

}  // namespace
}  // namespace molehold
