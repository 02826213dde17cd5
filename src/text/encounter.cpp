#include "text/encounter.hpp"

#include <algorithm>

#include "core/hero/attributes.hpp"
#include "core/hero/build.hpp"
#include "core/run/encounters.hpp"
#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "text/families.hpp"
#include "text/names.hpp"
#include "text/records.hpp"

namespace molehold {
namespace {

using BargainResults = std::vector<BargainResult>;

void add_relics_traded(BargainResults& results, const Hero& before, const Hero& after,
                       const Catalog& catalog) {
  for (const Held<Relic>& held : before.relics) {
    const Relic& relic = catalog[held.id];
    if (!holds(after, held.id))
      results.push_back({tr("You lose {relic}.", {{"relic", name_of(relic)}}), relic.icon, true});
  }
  for (const Held<Relic>& held : after.relics) {
    const Relic& relic = catalog[held.id];
    if (holds(before, held.id)) continue;
    results.push_back(
        {tr("You gain {name}: {rule}", {{"name", name_of(relic)}, {"rule", text_of(relic)}}),
         relic.icon});
  }
}

void add_figures(BargainResults& results, const Hero& before, const Hero& after,
                 const Catalog& catalog) {
  const auto add = [&](int from, int to, std::string_view icon, Message words) {
    if (from == to) return;
    results.push_back(
        {tr(words, {{"change", with_sign(to - from)}, {"total", to}}), icon, to < from});
  };
  add(before.gold, after.gold, "props/coin", msg("{change} gold, to {total}."));
  add(before.strength, after.strength, "props/sword", msg("{change} strength, to {total}."));
  add(stats_of(before, catalog).max_health, stats_of(after, catalog).max_health, "props/heart",
      msg("{change} max health, to {total}."));
  add(before.health, after.health, "props/heart", msg("{change} health, to {total}."));
}

void add_potions(BargainResults& results, const Hero& before, const Hero& after,
                 const Bargain& bargain, const Catalog& catalog) {
  for (int slot = before.potions.size(); slot < after.potions.size(); ++slot) {
    const Trait& potion = catalog[after.potions[slot]].trait;
    results.push_back(
        {tr("You gain {name}: {rule}", {{"name", name_of(potion)}, {"rule", text_of(potion)}}),
         potion.icon});
  }
  if (bargain.potions > 0 && after.gold > before.gold + bargain.gold) {
    results.push_back({tr("A potion that you have no room for comes as gold."), "props/potion"});
  }
}

std::string charm_term(const Charm& charm, int waves) {
  if (waves >= kForGood) return tr("{name}, for good", {{"name", name_of(charm)}});
  return tr_n("{name}, for {count} wave", "{name}, for {count} waves", waves,
              {{"name", name_of(charm)}});
}

// One that was held already lasts for the waves of both.
BargainResult charm_result(const Charm& charm, const Hero& after, const Catalog& catalog) {
  const auto* held =
      std::ranges::find(after.charms, catalog.charms.find(charm.key), &Held<Charm>::id);
  return {tr("{name}: {text}", {{"name", charm_term(charm, held->rank)}, {"text", text_of(charm)}}),
          charm.icon, charm.curse};
}

std::string trade_term(const Bargain& bargain) {
  switch (bargain.trade) {
    case Trade::None: break;
    case Trade::Sell: return tr("You lose your newest relic.");
    case Trade::ForRare: return tr("Your newest relic goes, and a rare one comes.");
    case Trade::ForKin:
      // TRANSLATORS: {family} is a family of relics, such as "Fire".
      return tr("A relic of your smallest family goes, and a {family} relic comes.",
                {{"family", bargain.family ? name_of(*bargain.family) : ""}});
  }
  return {};
}

const Bargain& bargain_at(const Run& run, int option, const Catalog& catalog) {
  return catalog[run.encounter].bargains.at(static_cast<std::size_t>(option));
}

}  // namespace

std::vector<BargainResult> results_of(const Run& run, int option, const Catalog& catalog) {
  const Bargain& bargain = bargain_at(run, option, catalog);
  if (check_bargain(run, option, catalog) != Refusal::None) {
    return {{describe_terms(bargain), "icons/scales"}};
  }
  Run after = run;
  strike_bargain(after, option, catalog);
  BargainResults results;
  add_relics_traded(results, run.hero, after.hero, catalog);
  add_figures(results, run.hero, after.hero, catalog);
  add_potions(results, run.hero, after.hero, bargain, catalog);
  if (bargain.charm != nullptr)
    results.push_back(charm_result(*bargain.charm, after.hero, catalog));
  return results;
}

std::string obstacle_to(const Run& run, int option, const Catalog& catalog) {
  return describe(check_bargain(run, option, catalog));
}

std::string describe_bargain(const Run& run, int option, const Catalog& catalog) {
  Lines results{obstacle_to(run, option, catalog)};
  for (const BargainResult& result : results_of(run, option, catalog))
    results.push_back(result.words);
  return tr("{choice}: {results}", {{"choice", tr(bargain_at(run, option, catalog).label)},
                                    {"results", join_sentences(results)}});
}

std::string describe_terms(const Bargain& bargain) {
  Lines terms{trade_term(bargain)};
  const auto add = [&](int change, Message words) {
    if (change != 0) terms.push_back(tr(words, {{"change", with_sign(change)}}));
  };
  add(bargain.gold, msg("{change} gold."));
  add(bargain.strength, msg("{change} strength."));
  add(bargain.max_health, msg("{change} max health."));
  add(bargain.health_percent, msg("{change}% health."));
  if (bargain.potions > 0)
    terms.push_back(tr_n("{count} potion.", "{count} potions.", bargain.potions));
  if (bargain.charm != nullptr) {
    // TRANSLATORS: Makes a sentence of "Sworn Sword, for 2 waves".
    terms.push_back(tr("{charm}.", {{"charm", charm_term(*bargain.charm, bargain.waves)}}));
  }
  return join_sentences(terms);
}

std::string charm_tag(const Charm& charm, int waves) {
  const std::string kind = charm.curse ? tr("Curse") : tr("Charm");
  // TRANSLATORS: {kind} is "Charm" or "Curse".
  if (waves >= kForGood) return tr("{kind} · for good", {{"kind", kind}});
  return tr_n("{kind} · {count} wave left", "{kind} · {count} waves left", waves, {{"kind", kind}});
}

Lines charm_names(const Hero& hero, const Catalog& catalog) {
  Lines names;
  for (const Held<Charm>& held : hero.charms) {
    const std::string name = name_of(catalog[held.id]);
    names.push_back(held.rank >= kForGood ? name
                                          : tr_n("{name} ({count} wave)", "{name} ({count} waves)",
                                                 held.rank, {{"name", name}}));
  }
  return names;
}

}  // namespace molehold
