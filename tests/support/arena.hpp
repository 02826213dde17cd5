#pragma once

#include <string_view>

#include "content/catalog.hpp"
#include "core/hero/attributes.hpp"
#include "core/run/commands.hpp"
#include "core/siege/forecast.hpp"
#include "core/siege/rules.hpp"

namespace molehold {

struct ArenaSetup {
  std::string_view hero_class = "huntress";
  Difficulty difficulty = Difficulty::Normal;
  int wave = 1;
  Tempo tempo = Tempo::Tactics;
};

// An empty field on which a test sets a situation and then plays it through real commands. The wave
// never ends by itself, and the meters are held empty so that no attack is critical, glances or is
// dodged unless the test calls `free_meters`. Creatures are known by serial. A key that names
// nothing, or a command that is refused, throws and so fails the test.
class Arena {
 public:
  explicit Arena(const ArenaSetup& setup = {});

  // Setting the scene.
  int spawn(std::string_view key, Tile tile);
  int spawn(std::string_view key, Tile tile, int health);
  // Any subclass, ability, talent, item, relic, heirloom or omen. A talent brings its class,
  // subclass or ability only if the test gives those too.
  Arena& give(std::string_view key, int rank = 1);
  Arena& free_meters();
  Arena& let_wave_end();
  // The marks phase, as if everyone had just arrived.
  Arena& take_aim();
  // Runs the hooks of a wave's start.
  Arena& start_wave();
  Fight fight();  // for setting statuses, ground and the like through the rules

  // Each plays one round. Skill and ability first top up what they cost.
  void attack(int lane);
  void skill(int lane);
  void ability(int lane);
  void potion(int lane, int slot = 0);
  void play(Command command);
  // No time passes. It first tops up the Mallet.
  void knock(Tile tile, Direction direction);
  // Time passes without a move.
  void wait_ticks(int ticks);
  void wait_rounds(int count = 1) { wait_ticks(rounds(count)); }

  // Reading the result.
  Hero& hero() { return game.run.hero; }
  Battle& battle() { return game.run.battle; }
  [[nodiscard]] Stats stats() const;
  [[nodiscard]] Marks marks() const;
  Creature& creature(int serial);
  [[nodiscard]] bool alive(int serial) const;
  [[nodiscard]] int health(int serial) const;  // 0 once it is gone
  [[nodiscard]] bool has(int serial, Status status) const;
  [[nodiscard]] std::string_view key_at(Tile tile) const;  // empty for an empty tile
  [[nodiscard]] std::string_view ground_at(Tile tile) const;
  [[nodiscard]] int count(std::string_view key) const;

  // Over all `events`, which a test may clear. Serial 0 means any creature.
  [[nodiscard]] int count(EventKind kind, int serial = 0) const;
  [[nodiscard]] int total(EventKind kind, int serial = 0) const;
  [[nodiscard]] int damage_to(int serial) const { return total(EventKind::Struck, serial); }
  [[nodiscard]] int damage_taken() const { return total(EventKind::HeroHurt); }

  const Catalog& catalog = standard_catalog();
  Game game;
  Events events;

 private:
  void hold_meters();
  bool meters_held_ = true;
};

}  // namespace molehold
