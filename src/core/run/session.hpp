#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/clock.hpp"
#include "core/run/commands.hpp"

namespace molehold {

// A game being played: it logs the commands, which with the setup are its replay, and it owns the
// loop. Its host only supplies time and input.
class Session {
 public:
  Session(const Setup& setup, const Catalog& catalog, Events* events = nullptr);

  // Goes on from a saved game.
  Session(const Game& game, std::vector<Command> log, const Catalog& catalog);

  // In Live tempo one move that comes too early is kept, and made when the hero is ready.
  Refusal submit(Command command, Listeners listeners = {});

  // Runs the ticks that are due, if the run's clock is running.
  void advance(std::int64_t elapsed_micros, Listeners listeners = {});

  [[nodiscard]] Refusal check(Command command) const;
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Run& run() const { return game_.run; }
  [[nodiscard]] const Catalog& catalog() const { return *catalog_; }
  [[nodiscard]] const std::vector<Command>& log() const { return log_; }
  [[nodiscard]] const std::optional<Command>& early_move() const { return early_move_; }

 private:
  void remember(Command command);

  const Catalog* catalog_;
  Game game_;
  std::vector<Command> log_;
  std::optional<Command> early_move_;
  Clock clock_;
};

}  // namespace molehold
