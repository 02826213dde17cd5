#include "text/encounter.hpp"

#include "core/hero/attributes.hpp"
#include "core/hero/build.hpp"
#include "core/run/choices.hpp"
#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "text/records.hpp"

namespace molehold {
namespace {

using BargainResults = std::vector<BargainResult>;

void add_relics_traded(BargainResults& results, const Hero& before, const Hero& after,
                       const Catalog& catalog) {
  for (const Held<Relic>& held : before.relics) {
    const Relic& relic = catalog[held.id];
    if (!holds(after, held.id))
      results.push_back({tr("You lose {relic}.", {{"relic", name_of(relic)}}), true, &relic});
  }
  for (const Held<Relic>& held : after.relics) {
    const Relic& relic = catalog[held.id];
    if (holds(before, held.id)) continue;
    results.push_back(
        {tr("You gain {name}: {rule}", {{"name", name_of(relic)}, {"rule", text_of(relic)}}), false,
         &relic});
  }
}

void add_figures(BargainResults& results, const Hero& before, const Hero& after,
                 const Catalog& catalog) {
  const auto add = [&](int from, int to, Message words) {
    if (from != to)
      results.push_back({tr(words, {{"change", with_sign(to - from)}, {"total", to}}), to < from});
  };
  add(before.gold, after.gold, msg("{change} gold, to {total}."));
  add(before.strength, after.strength, msg("{change} strength, to {total}."));
  add(stats_of(before, catalog).max_health, stats_of(after, catalog).max_health,
      msg("{change} max health, to {total}."));
  add(before.health, after.health, msg("{change} health, to {total}."));
}

BargainResult charm_result(const Bargain& bargain) {
  const Charm& charm = *bargain.charm;
  const std::string name = name_of(charm);
  const std::string rule = text_of(charm);
  return {bargain.waves == kForGood
              ? tr("{name}, for good: {rule}", {{"name", name}, {"rule", rule}})
              : tr_n("{name}, for {count} wave: {rule}", "{name}, for {count} waves: {rule}",
                     bargain.waves, {{"name", name}, {"rule", rule}}),
          charm.curse, &charm};
}

const Bargain& bargain_at(const Run& run, int option, const Catalog& catalog) {
  return catalog[run.encounter].bargains.at(static_cast<std::size_t>(option));
}

}  // namespace

std::vector<BargainResult> results_of(const Run& run, int option, const Catalog& catalog) {
  Run after = run;
  choose(after, option, catalog);
  BargainResults results;
  add_relics_traded(results, run.hero, after.hero, catalog);
  add_figures(results, run.hero, after.hero, catalog);
  for (int slot = run.hero.potions.size(); slot < after.hero.potions.size(); ++slot) {
    const Trait& potion = catalog[after.hero.potions[slot]].trait;
    results.push_back({tr("A potion: {name}.", {{"name", name_of(potion)}}), false, &potion});
  }
  const Bargain& bargain = bargain_at(run, option, catalog);
  if (bargain.charm != nullptr) results.push_back(charm_result(bargain));
  if (results.empty()) results.push_back({tr("Nothing: you are at full health.")});
  return results;
}

std::string describe_bargain(const Run& run, int option, const Catalog& catalog) {
  Lines results;
  for (const BargainResult& result : results_of(run, option, catalog))
    results.push_back(result.words);
  return tr("{choice}: {results}", {{"choice", tr(bargain_at(run, option, catalog).label)},
                                    {"results", join_sentences(results)}});
}

}  // namespace molehold
