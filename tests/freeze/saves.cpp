#include "content/catalog.hpp"
#include "freeze/cover.hpp"
#include "freeze/recording.hpp"
#include "save/formats/saved_run.hpp"

namespace molehold::freeze {

// Each line is the number of a game, from 1, and a save from part of the way through it.
std::string record_saves(std::span<const Replay> games) {
  const Catalog& catalog = standard_catalog();
  Cover cover("saves", census::all_parts_of_saves(catalog));
  std::set<census::Uses> kinds;  // one of each will do
  Lines lines;
  int number = 0;
  for (const Replay& game : games) {
    const RunLabel label{.id = static_cast<std::uint64_t>(++number), .seed_text = game.seed.text};
    revisit(game, [&](const Session& session) {
      const census::Uses uses = census::uses_of(session.game(), catalog);
      if (session.log().empty() || !kinds.insert(uses).second) return;
      const Json save = write_run(label, session.game(), session.log(), catalog);
      lines.push_back(concat(number, " ", write_json(save, Layout::Compact), "\n"));
      cover.offer(uses, lines.back().size());
    });
  }
  std::string text;
  for (const std::size_t place : cover.pick()) text += lines[place];
  return text;
}

}  // namespace molehold::freeze
