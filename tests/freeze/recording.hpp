#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/run/session.hpp"
#include "save/formats/replay.hpp"

// The parts of a corpus of the newest rules: see docs/editions.md. Each is the same whenever the
// rules and the bots are, and each throws if it cannot be made whole.

namespace molehold::freeze {

// Sieges, and then Mole Rushes.
std::vector<Replay> record_games();

// These give the text of a file.
std::string record_saves(std::span<const Replay> games);
std::string record_positions(std::span<const Replay> games);
std::string record_browser();

// Plays a Siege again. `watch(session)` sees it before each command, and at its end.
void revisit(const Replay& game, auto watch) {
  const Catalog& catalog = catalog_of(game);
  if (!game.siege) return;
  Session session(setup_of(*game.siege, game.seed, catalog), catalog);
  watch(session);
  for (const Command command : game.commands) {
    session.submit(command);
    watch(session);
  }
}

}  // namespace molehold::freeze
