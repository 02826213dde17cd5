#include "screens/replay/descriptions.hpp"

#include "core/run/choices.hpp"
#include "screens/dotted.hpp"
#include "screens/terms.hpp"
#include "text/encounter.hpp"
#include "text/names.hpp"
#include "text/shop.hpp"
#include "views/records/heirlooms.hpp"

namespace molehold {
namespace {

template <class Record>
std::string name_for(const std::string& key, const Catalog& catalog) {
  const Id<Record> id = catalog.find<Record>(key);
  return id ? name_of(catalog[id]) : verbatim(key);
}

void add_list(std::vector<Particular>& lines, const std::string& title, const Lines& names) {
  if (!names.empty()) lines.push_back({title, comma_listed(names)});
}

std::string taking_of(Tunnel tunnel) {
  switch (tunnel) {
    case Tunnel::Shallow: return tr("Takes the shallow tunnel");
    case Tunnel::Deep: return tr("Takes the deep tunnel");
  }
  return {};
}

}  // namespace

std::string terms_of(const Replay& replay, const Catalog& catalog) {
  Lines parts;
  if (const std::optional<RushTerms>& rush = replay.rush) {
    parts = {tr("Mole Rush"), name_of(rush->level), name_of(rush->rules)};
    if (rush->assisted) parts.push_back(tr("Half speed"));
  } else if (const std::optional<SiegeTerms>& siege = replay.siege) {
    parts = {name_for<HeroClass>(siege->hero_class, catalog),
             heirloom_name(siege->heirloom, catalog), name_of(siege->difficulty),
             name_of(siege->tempo)};
    if (siege->omens > 0) parts.push_back(tr_n("{count} omen", "{count} omens", siege->omens));
  }
  return dotted(parts);
}

std::string outcome_of(const ReplayResult& result) {
  switch (result.ending) {
    case Ending::Victory: return tr("Victory");
    case Ending::Defeat: return tr("Fell in wave {wave}", {{"wave", result.wave}});
    case Ending::TimeUp: return tr("Time up");
    case Ending::Unfinished: break;
  }
  return result.wave > 0 ? tr("Unfinished, in wave {wave}", {{"wave", result.wave}})
                         : tr("Unfinished");
}

std::vector<Particular> particulars_of(const Replay& replay, const Catalog& catalog) {
  std::vector<Particular> lines{{tr("Seed"), name_of(replay.seed)}};
  if (!replay.result.build) return lines;
  const Build& build = *replay.result.build;

  Lines hero{
      tr("Level {level} {class}",
         {{"level", build.level}, {"class", name_for<HeroClass>(build.hero_class, catalog)}})};
  if (!build.subclass.empty()) hero.push_back(name_for<Subclass>(build.subclass, catalog));
  if (!build.ability.empty()) hero.push_back(name_for<Ability>(build.ability, catalog));
  Lines gear;
  for (const std::string& key : build.gear) gear.push_back(name_for<Item>(key, catalog));
  Lines relics;
  for (const std::string& key : build.relics) relics.push_back(name_for<Relic>(key, catalog));
  Lines talents;
  for (const auto& [key, rank] : build.talents) {
    talents.push_back(
        tr("{talent} ({rank})", {{"talent", name_for<Talent>(key, catalog)}, {"rank", rank}}));
  }
  add_list(lines, tr("Hero"), hero);
  if (!build.heirloom.empty())
    lines.push_back({tr("Heirloom"), heirloom_name(build.heirloom, catalog)});
  add_list(lines, tr("Gear"), gear);
  add_list(lines, tr("Relics"), relics);
  add_list(lines, tr("Talents"), talents);
  return lines;
}

std::string errand_of(Command command, const Run& run, const Catalog& catalog) {
  const int value = command.value;
  // TRANSLATORS: This and the next few say what the player of a replay does between two waves.
  const auto buys = [](const std::string& ware) { return tr("Buys {ware}", {{"ware", ware}}); };
  switch (command.kind) {
    case CommandKind::Learn:
      return tr("Learns {talent}", {{"talent", name_of(catalog[TalentId{value}])}});
    case CommandKind::Buy: return buys(row_name(static_cast<Upgrade>(value)));
    case CommandKind::BuyGood: return buys(name_of(catalog[run.stall[value].item.id]));
    case CommandKind::ChangeClass:
      return tr("Turns {class}", {{"class", name_of(catalog[ClassId{value}])}});
    case CommandKind::Choose:
      if (pending_choice(run, catalog).kind == ChoiceKind::Encounter) {
        return describe_bargain(run, value, catalog);
      }
      return tr("Chooses {option}",
                {{"option", name_of(*pending_choice(run, catalog).options[value])}});
    case CommandKind::NextWave: return taking_of(static_cast<Tunnel>(value));
    case CommandKind::StartRaid: return tr("Fights off the raid");
    case CommandKind::SkipRaid: return tr("Skips the raid");
    case CommandKind::GoEndless: return tr("Goes on to Endless");
    default: return {};
  }
}

}  // namespace molehold
