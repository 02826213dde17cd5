#include <algorithm>

#include "i18n/tr.hpp"
#include "save/formats/replay.hpp"
#include "save/formats/saved_run.hpp"
#include "save/json/document.hpp"
#include "save/json/unicode.hpp"
#include "save/log/command_words.hpp"
#include "save/log/link.hpp"

namespace molehold {

void fields(auto& visit, SiegeTerms& terms) {
  visit("difficulty", terms.difficulty);
  visit("tempo", terms.tempo);
  visit("class", terms.hero_class);
  visit("omens", terms.omens);
  visit_since(2, visit, "lesson", terms.lesson);
  visit_since(2, visit, "heirloom", terms.heirloom);
}

void fields(auto& visit, RushTerms& terms) {
  visit("level", terms.level);
  visit("rules", terms.rules);
  visit("assisted", terms.assisted);
  visit("duration", terms.duration);
}

void fields(auto& visit, LearntTalent& talent) {
  visit("key", talent.key);
  visit("rank", talent.rank);
}

void fields(auto& visit, Build& build) {
  visit("class", build.hero_class);
  visit("subclass", build.subclass);
  visit("ability", build.ability);
  visit("level", build.level);
  visit("talents", build.talents);
  visit("gear", build.gear);
  visit("relics", build.relics);
  visit_since(2, visit, "heirloom", build.heirloom);
}

void fields(auto& visit, ReplayResult& result) {
  visit("score", result.score);
  visit("ending", result.ending);
  visit("wave", result.wave);
  visit("hash", result.hash);
  visit("build", result.build);
}

namespace {

constexpr std::string_view kReplayKind = "replay";
constexpr std::string_view kRunKind = "run";
constexpr std::size_t kMostBuildParts = 128;

// All but the commands, which a file spells out and a link packs.
void transfer(Archive& archive, Replay& replay) {
  archive("seed", replay.seed.text);
  archive("siege", replay.siege);
  archive("rush", replay.rush);
  archive("result", replay.result);
}

Json document_of(Replay replay) {
  Json document = start_document(kReplayKind, replay.rules, replay.format);
  Archive archive = Archive::writer(document, &catalog_of(replay));
  transfer(archive, replay);
  return document;
}

bool is_sound_build(const Build& build) {
  const auto are_keys = [](const auto& keys) {
    return std::all_of(keys.begin(), keys.end(), is_key);
  };
  return is_key(build.hero_class) && is_key_or_none(build.subclass) &&
         is_key_or_none(build.ability) && is_key_or_none(build.heirloom) && are_keys(build.gear) &&
         are_keys(build.relics) &&
         std::all_of(build.talents.begin(), build.talents.end(),
                     [](const LearntTalent& talent) { return is_key(talent.key); });
}

std::string fault_in_replay(const Replay& replay) {
  if (replay.siege.has_value() == replay.rush.has_value()) {
    return tr("it must be of either a Siege or a Mole Rush");
  }
  if (const std::optional<Build>& build = replay.result.build) {
    if (!is_sound_build(*build)) return tr("its build is damaged");
    if (build->talents.size() + build->gear.size() + build->relics.size() > kMostBuildParts) {
      return tr("its build should hold at most {most} {most|item|items}",
                {{"most", kMostBuildParts}});
    }
  }
  if (replay.rush && !is_valid(setup_of(*replay.rush, replay.seed))) {
    return should_be_within("rush.duration", 1, kLongestRushTicks);
  }
  if (!replay.siege) return {};
  const SiegeTerms& terms = *replay.siege;
  const Catalog& catalog = catalog_of(replay);
  const bool known = is_playable(replay);
  if (!is_key(terms.hero_class) || (known && !catalog.classes.find(terms.hero_class))) {
    return fault_at("siege.class", msg("{field} is not a known class"));
  }
  if (!is_key_or_none(terms.heirloom)) {
    return fault_at("siege.heirloom", msg("{field} is not a known name"));
  }
  if (known && !terms.heirloom.empty() && !catalog.heirlooms.find(terms.heirloom)) {
    return tr("{field} is the unknown \"{key}\"",
              {{"field", verbatim("siege.heirloom")}, {"key", verbatim(terms.heirloom)}});
  }
  if (terms.omens < 0 || (known && terms.omens > catalog.omens.size())) {
    return should_be_within("siege.omens", 0, catalog.omens.size());
  }
  return {};
}

Read<Replay> read_all_but_commands(const Json& document) {
  const Read<Heading> heading = read_heading(document, kReplayKind);
  if (!heading) return heading.failure();
  for (const char* needed : {"seed", "result"}) {
    if (document.find(needed) == nullptr)
      return Failure{fault_at(needed, msg("it has no {field}"))};
  }
  Replay replay;
  replay.rules = heading->rules;
  replay.format = heading->format;
  Archive archive = Archive::reader(document, &catalog_of(replay));
  transfer(archive, replay);
  if (!archive.fault().empty()) return Failure{archive.fault()};

  const Read<Seed> seed = read_seed(replay.seed.text);
  if (!seed) return seed.failure();
  replay.seed = *seed;
  const std::string fault = fault_in_replay(replay);
  if (!fault.empty()) return Failure{fault};
  return replay;
}

Failure unknown_command(std::size_t place) {
  return {
      fault_at("commands[" + std::to_string(place) + "]", msg("{field} is not a known command"))};
}

// The crash panel can only hand over the run as it was stored.
Read<Replay> read_from_run(const Json& document) {
  const Read<SavedRun> run = read_run(document);
  if (!run) return run.failure();
  std::optional<Replay> replay = replay_of(run->label, resume(*run));
  if (!replay || run->pages_apart > 0)
    return Failure{tr("it is a saved run without all its commands")};
  return std::move(*replay);
}

Read<Replay> read_file(const Json& document) {
  if (kind_of(document) == kRunKind) return read_from_run(document);
  Read<Replay> replay = read_all_but_commands(document);
  if (!replay || !is_playable(*replay)) return replay;
  std::vector<std::string> commands;
  Archive archive = Archive::reader(document);
  archive("commands", commands);
  if (!archive.fault().empty()) return Failure{archive.fault()};
  if (commands.size() > kMostCommands)
    return Failure{should_hold_at_most("commands", kMostCommands)};
  for (const std::string& words : commands) {
    const std::optional<Command> command = read_command(words, catalog_of(*replay));
    if (!command) return unknown_command(replay->commands.size());
    replay->commands.push_back(*command);
  }
  return replay;
}

// Empty unless the file holds a link in place of JSON.
std::string link_in(std::string_view file) {
  std::string text = file.size() > kLargestFileBytes ? "" : text_of_file(file).value_or("");
  // A damaged export holds links too, after its first member's name.
  const std::size_t json = std::max(text.find('{'), text.find("\":"));
  return text.starts_with("http") || holds_link(text.substr(0, json)) ? text : "";
}

}  // namespace

std::string write_replay(const Replay& replay) {
  Json document = document_of(replay);
  std::vector<std::string> commands;
  commands.reserve(replay.commands.size());
  for (const Command command : replay.commands)
    commands.push_back(spell(command, catalog_of(replay)));
  Archive::writer(document)("commands", commands);
  return write_json(document, Layout::Indented);
}

std::string write_link(const Replay& replay) {
  return seal_link({write_json(document_of(replay), Layout::Compact), replay.commands});
}

Read<Replay> read_replay(std::string_view file_or_link) {
  const Read<Json> document = read_json(file_or_link);
  if (document) return read_file(*document);
  const std::string link = link_in(file_or_link);
  return link.empty() ? document.failure() : read_link(link);
}

Read<Replay> read_link(std::string_view link) {
  const Read<Parcel> parcel = open_link(link);
  if (!parcel) return parcel.failure();
  const Read<Json> document = read_json(parcel->text);
  if (!document) return document.failure();
  Read<Replay> replay = read_all_but_commands(*document);
  if (!replay || !is_playable(*replay)) return replay;
  for (const Command command : parcel->commands) {
    if (!is_well_formed(command, catalog_of(*replay)))
      return unknown_command(replay->commands.size());
    replay->commands.push_back(command);
  }
  return replay;
}

bool looks_like_replay(std::string_view file) {
  const Read<Json> document = read_json(file);
  if (!document) return !link_in(file).empty();
  return kind_of(*document) == kReplayKind || kind_of(*document) == kRunKind;
}

}  // namespace molehold
