#include "save/formats/replay.hpp"

#include <algorithm>

#include "content/catalog.hpp"
#include "core/base/hash.hpp"

namespace molehold {
namespace {

Build build_of(const Hero& hero, const Catalog& catalog) {
  const auto key = [&](const auto& held) { return std::string(catalog.key(held.id)); };
  Build build;
  build.hero_class = key(hero.hero_class);
  build.subclass = key(hero.subclass);
  build.ability = key(hero.ability);
  build.heirloom = key(hero.heirloom);
  build.level = hero.level;
  for (const Held<Talent>& talent : hero.talents) {
    build.talents.push_back({key(talent), talent.rank});
  }
  for (const Held<Item>& item : {hero.weapon, hero.armour, hero.ring}) {
    if (item) build.gear.push_back(key(item));
  }
  for (const Held<Relic>& relic : hero.relics) build.relics.push_back(key(relic));
  return build;
}

Ending ending_of(const Run& run) {
  if (!run.is_over()) return Ending::Unfinished;
  return run.phase == Phase::Victory ? Ending::Victory : Ending::Defeat;
}

}  // namespace

bool is_playable(const Replay& replay) { return is_known_rules(replay.rules); }

const Catalog& catalog_of(const Replay& replay) {
  return catalog_for(std::min(replay.rules, kRulesVersion));
}

Replay replay_of(const Session& session, std::string_view seed_text) {
  const Setup& setup = session.run().setup;
  Replay replay;
  replay.seed = seed_of(setup.seed, seed_text);
  replay.rules = session.catalog().rules;
  replay.siege = {.difficulty = setup.difficulty,
                  .tempo = setup.tempo,
                  .hero_class = std::string(session.catalog().key(setup.hero_class)),
                  .omens = setup.omens,
                  .lesson = setup.lesson,
                  .heirloom = std::string(session.catalog().key(setup.heirloom))};
  replay.commands = session.log();
  replay.result = result_of(session.run(), session.catalog());
  return replay;
}

Replay replay_of(const RushSession& session, std::string_view seed_text) {
  const RushSetup& setup = session.rush.setup;
  Replay replay;
  replay.seed = seed_of(setup.seed, seed_text);
  replay.rush = {setup.level, setup.rules, setup.assisted, setup.duration};
  replay.result = result_of(session.rush);

  int tick = 0;
  const auto wait_until = [&](int later) {
    if (later > tick) replay.commands.push_back({CommandKind::Wait, later - tick});
    tick = later;
  };
  for (const Whack& made : session.whacks) {
    wait_until(made.tick);
    replay.commands.push_back({CommandKind::Whack, made.hole});
  }
  wait_until(session.rush.tick);
  return replay;
}

ReplayResult result_of(const Run& run, const Catalog& catalog) {
  return {run.score, ending_of(run), run.wave, hash_of(run, catalog), build_of(run.hero, catalog)};
}

ReplayResult result_of(const Rush& rush) {
  return {
      rush.score, is_over(rush) ? Ending::TimeUp : Ending::Unfinished, 0, hash_fields(rush), {}};
}

Setup setup_of(const SiegeTerms& terms, const Seed& seed, const Catalog& catalog) {
  const ClassId hero_class = catalog.classes.find(terms.hero_class);
  return {.seed = seed.number,
          .difficulty = terms.difficulty,
          .tempo = terms.tempo,
          .hero_class = hero_class ? hero_class : ClassId{0},
          .omens = std::clamp(terms.omens, 0, catalog.omens.size()),
          .lesson = terms.lesson,
          .heirloom = catalog.heirlooms.find(terms.heirloom)};
}

RushSetup setup_of(const RushTerms& terms, const Seed& seed) {
  return {seed.number, terms.level, terms.rules, terms.assisted, terms.duration};
}

}  // namespace molehold
