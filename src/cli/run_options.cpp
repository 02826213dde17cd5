#include "cli/run_options.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "cli/files.hpp"
#include "content/catalog.hpp"
#include "save/formats/replay.hpp"

namespace molehold::cli {
namespace {

// Unicode's NFC, so that keyboards that spell a word differently give one seed. What is not UTF-8
// is left for `read_seed` to refuse.
std::string composed(const std::string& typed) {
  // NOLINTBEGIN(*-reinterpret-cast): utf8proc takes and gives bytes.
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> text(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(typed.c_str())), &std::free);
  return text ? reinterpret_cast<const char*>(text.get()) : typed;
  // NOLINTEND(*-reinterpret-cast)
}

}  // namespace

const Catalog& catalog_from(const Arguments& arguments) {
  if (const int asked = parse_number(arguments.text("rules")).value_or(0); asked > kRulesVersion) {
    throw BadInput(concat(
        "rules ", asked, " are newer than this program, which knows --rules 1 to ", kRulesVersion));
  }
  return catalog_for(arguments.number("rules", kRulesVersion, 1, kRulesVersion));
}

std::vector<Option> with_run_options(std::vector<Option> options) {
  options.insert(options.begin(),
                 {kRulesOption,
                  {"difficulty", "NAME", "easy, normal (the default) or hard"},
                  {"class", "NAME", "a key from `content`"},
                  {"heirloom", "KEY", "a key from `content`; none by default"},
                  {"seed", "TEXT", "the same as the page's ?seed="},
                  {"tempo", "NAME", "tactics (the default) or live"},
                  {"omens", "N", "how many omens hold, from 0 to 10"},
                  {"save-replay", "FILE", "write the replay of the run; of several, the first"}});
  return options;
}

Seed seed_from(const Arguments& arguments, std::string_view otherwise) {
  const Read<Seed> seed = read_seed(composed(arguments.text("seed", otherwise)));
  if (!seed) throw BadInput("--seed cannot be used: " + seed.failure().cause);
  return *seed;
}

Setup setup_from(const Arguments& arguments, const Seed& seed, const Catalog& catalog) {
  Setup setup{.seed = seed.number,
              .difficulty = arguments.choice("difficulty", Difficulty::Normal),
              .tempo = arguments.choice("tempo", Tempo::Tactics),
              .omens = arguments.number("omens", 0, 0, catalog.omens.size())};
  if (arguments.has("class")) {
    setup.hero_class = find_record(catalog.classes, "class", arguments.text("class"));
  }
  if (arguments.has("heirloom") && lower_case(arguments.text("heirloom")) != "none") {
    if (catalog.heirlooms.empty())
      throw BadInput(concat("rules ", catalog.rules, " have no heirlooms"));
    setup.heirloom = find_record(catalog.heirlooms, "heirloom", arguments.text("heirloom"));
  }
  return setup;
}

void save_replay_if_asked(const Arguments& arguments, const Session& session, const Seed& seed) {
  if (!arguments.has("save-replay")) return;
  write_file(arguments.text("save-replay"), write_replay(replay_of(session, seed.text)));
}

}  // namespace molehold::cli
