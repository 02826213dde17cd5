// Records the corpus and the bench games of the newest rules. `npm run freeze` runs it.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <stdexcept>

#include "bots/signature.hpp"
#include "content/catalog.hpp"
#include "freeze/recording.hpp"
#include "save/json/archive.hpp"
#include "save/record_list.hpp"
#include "support/corpus.hpp"

namespace molehold::freeze {
namespace {

std::string links_of(std::span<const Replay> games) {
  std::string text;
  for (const Replay& game : games)
    text += concat(game.result.score, " ", hex_of(game.result.hash), " ", write_link(game), "\n");
  return text;
}

// The census has seen to it that there is one.
std::string replay_file(std::span<const Replay> games, auto is_wanted) {
  return write_replay(*std::ranges::find_if(games, is_wanted));
}

auto is_in(Tempo tempo) {
  return [=](const Replay& game) { return game.siege && game.siege->tempo == tempo; };
}

bool is_mayhem(const Replay& game) { return game.rush && game.rush->rules == RushRules::Mayhem; }

void write_file(const std::string& path, const std::string& text) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << text << std::flush)) throw std::runtime_error("Cannot write " + path);
  std::cout << path << ": " << std::ranges::count(text, '\n') << " lines, " << text.size()
            << " bytes\n";
}

void freeze_newest_rules() {
  const Catalog& catalog = standard_catalog();
  const std::string folder = corpus_folder(catalog.rules);
  const std::string bench_games =
      std::filesystem::weakly_canonical(
          concat(MOLEHOLD_TESTS_DIR "/../src/bots/bench_games/rules-", catalog.rules, ".txt"))
          .string();
  for (const std::string& path : {folder, bench_games}) {
    if (std::filesystem::exists(path)) throw std::runtime_error(path + " is there already.");
  }

  // Nothing is written until all is recorded, so that a failure leaves the edition open.
  const std::vector<Replay> games = record_games();
  const std::map<std::string, std::string> files{
      {"links.txt", links_of(games)},
      {"replay-tactics.json", replay_file(games, is_in(Tempo::Tactics))},
      {"replay-live.json", replay_file(games, is_in(Tempo::Live))},
      {"replay-mayhem.json", replay_file(games, is_mayhem)},
      {"saves.txt", record_saves(games)},
      {"positions.txt", record_positions(games)},
      {"records.txt", joined(census::records_of(catalog), "\n") + "\n"},
      {"browser.json", record_browser()},
      {"signature.txt", hex_of(bench_signature(catalog)) + "\n"}};
  write_file(bench_games, record_bench_games(catalog));
  std::filesystem::create_directory(folder);
  for (const auto& [name, text] : files) write_file(folder + name, text);
}

}  // namespace
}  // namespace molehold::freeze

int main() {
  try {
    molehold::freeze::freeze_newest_rules();
    return 0;
  } catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
  }
}
