#include "app/run/next_game.hpp"

#include <utility>

#include "app/run/daily.hpp"
#include "content/catalog.hpp"
#include "i18n/tr.hpp"

namespace molehold {
namespace {

int rules_named(const std::string& text, Notices& notices) {
  for (int rules = 1; rules <= kRulesVersion; ++rules) {
    if (text == std::to_string(rules)) return rules;
  }
  if (!text.empty()) {
    notices.post(
        tr("The address asks for rules that this version lacks. It has rules 1 to {newest}, "
           "and will use the newest.",
           {{"newest", kRulesVersion}}));
  }
  return kRulesVersion;
}

HeirloomId heirloom_named(const std::string& key, const Catalog& catalog, Notices& notices) {
  const HeirloomId heirloom = catalog.heirlooms.find(key);
  if (!heirloom && !key.empty() && key != "none") {
    notices.post(tr("The address asks for an heirloom that these rules lack, so there is none."));
  }
  return heirloom;
}

}  // namespace

NextGame::NextGame(const Launch& launch, Settings& settings, const Calendar& calendar,
                   Notices& notices)
    : rules(rules_named(launch.rules, notices)),
      heirloom(heirloom_named(launch.heirloom, catalog(), notices)),
      settings_(settings),
      calendar_(calendar),
      notices_(notices),
      entropy_{launch.entropy},
      seed_text_(launch.seed),
      addressed_heirloom_(heirloom) {}

const Catalog& NextGame::catalog() const { return catalog_for(rules); }

std::optional<Seed> NextGame::seed() const {
  if (replays_seed_) return replays_seed_;
  const Read<Seed> typed = read_seed(seed_text_);
  return typed ? std::optional(*typed) : std::nullopt;
}

void NextGame::set_seed(std::string text) {
  seed_text_ = std::move(text);
  replays_seed_.reset();
  seed_is_the_address_ = false;
}

void NextGame::withdraw() {
  if (!seed_is_the_address_) set_seed({});
  heirloom = addressed_heirloom_;
  replays_assisted_.reset();
}

RunTerms NextGame::run_as(ClassId hero_class) const {
  return {.setup = {.difficulty = difficulty,
                    .tempo = settings_.tempo,
                    .hero_class = hero_class,
                    .omens = omens,
                    .heirloom = heirloom},
          .seed = seed(),
          .rules = rules};
}

RunTerms NextGame::run_of(Pairing pairing, Difficulty level) const {
  RunTerms terms = run_as(pairing.hero_class);
  terms.setup.heirloom = pairing.heirloom;
  terms.setup.difficulty = level;
  terms.rules = kRulesVersion;
  return terms;
}

void NextGame::draw_heirloom(ClassId hero_class, const Progress& progress) {
  heirloom = surprise_for({hero_class, heirloom}, progress, entropy_, catalog());
}

RunTerms NextGame::run_after(const Session& session, const RunLabel& label) const {
  if (label.day != 0) return daily_run();
  return {.setup = session.run().setup, .seed = seed(), .rules = session.catalog().rules};
}

// Everyone plays the same game, so it has the newest rules whatever the address asks for.
RunTerms NextGame::daily_run() const {
  const int today = calendar_.today();
  const Setup setup = daily_siege(today, catalog_for(kRulesVersion));
  return {.setup = setup, .seed = seed_of(setup.seed), .day = today};
}

RunTerms NextGame::run_of(const Replay& replay) {
  const Catalog& catalog = catalog_of(replay);
  return {.setup = setup_of(replay.siege.value_or(SiegeTerms{}), replay.seed, catalog),
          .seed = replay.seed,
          .rules = catalog.rules};
}

Seed NextGame::begin_run(const RunTerms& terms) {
  Seed used = terms.seed ? *terms.seed : new_seed();
  set_seed({});
  heirloom = addressed_heirloom_ = {};
  rules = kRulesVersion;
  return used;
}

RushSetup NextGame::rush(int day) const {
  RushSetup setup =
      day != 0 ? daily_rush(day) : RushSetup{.level = rush_level, .rules = rush_rules};
  setup.assisted = replays_assisted_.value_or(settings_.assisted);
  return setup;
}

void NextGame::set_assisted(bool assisted) {
  replays_assisted_.reset();
  settings_.assisted = assisted;
}

void NextGame::take_rush(const RushTerms& terms, const Seed& seed) {
  set_seed({});
  replays_seed_ = seed;
  replays_assisted_ = terms.assisted;
  rush_level = terms.level;
  rush_rules = terms.rules;
}

Seed NextGame::begin_rush() {
  seed_is_the_address_ = false;
  const std::optional<Seed> chosen = seed();
  return chosen ? *chosen : new_seed();
}

Seed NextGame::new_seed() {
  if (seed_text_.find_first_not_of(' ') != std::string::npos) {
    notices_.post(tr("That seed was not used: {cause}.",
                     {{"cause", read_seed(std::exchange(seed_text_, {})).failure().cause}}));
  }
  return seed_of(static_cast<std::uint64_t>(entropy_.below(kNewSeeds)));
}

}  // namespace molehold
