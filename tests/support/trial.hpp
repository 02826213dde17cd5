#pragma once

#include <string_view>
#include <vector>

#include "support/arena.hpp"

namespace molehold {

// An Arena with round figures, so that a record's percentages can be read straight off the field:
// the hero deals 100 and has 1000 health, and is at the level cap, where no kill changes either.
class Trial : public Arena {
 public:
  static constexpr int kPlenty = 10'000;

  explicit Trial(std::string_view hero_class = "huntress");

  // A Skeleton that stays where it is put, unless it is pushed.
  int post(Tile tile, int health = kPlenty);
  int wounded_post(Tile tile, int health);
  std::vector<int> posts(int lane, int first_column, int count);
  int walker(Tile tile);  // a Skeleton that marches
  // Each lands one blow of 100 in the coming round: from the wall on every lane, or from afar on
  // one.
  int swinger(int lane);
  int shooter(Tile tile, int aimed_lane);

  void afflict(int serial, Status status);  // for the whole wave
  void make_next_attack_critical();
  int& gauge() { return hero().subclass.counter; }
  int column_of(int serial) { return creature(serial).tile.column; }

  // The numbers of another record, and of the class's two moves.
  [[nodiscard]] Values numbers(std::string_view key) const;
  [[nodiscard]] Values weapon() const;
  [[nodiscard]] Values special() const;

  // What has happened since `events` was cleared.
  [[nodiscard]] int dealt_by(std::string_view cause, int serial = 0) const;
  [[nodiscard]] int rounds_of(Status status, int serial) const;
  [[nodiscard]] int count_with(Status status) const;

  // How long the ground lasts, counted from the latest move; 0 if it is not there.
  int rounds_of(std::string_view ground, Tile tile);
  // Lets time pass until the tile is bare, and returns the rounds that it took.
  int rounds_until_bare(Tile tile);

  // The ability if the hero has one, or else an attack.
  void ability_or_attack(int lane);

  void restore_round_figures();
};

// Plays a situation without the record, when `own` is false and all 0, and then with it at each
// rank. The hero has the class, subclass or ability that the record belongs to.
void with_and_without(std::string_view key, void (*situation)(Trial& trial, Values own));

// What a figure should be, from the record's numbers and the figure without the record.
using Expectation = int (*)(Values own, int without);

// The same, for a situation that returns the one figure that the record should change. At each rank
// it must be as expected, and further from the figure without the record than at the rank before.
// What every class may have is played by the Mage, whose bolt deals the same at any distance.
void compare(std::string_view key, Expectation expected,
             int (*situation)(Trial& trial, Values own));

template <int Number = 0, int Times = 1>
int adds(Values own, int without) {
  return without + Times * own[Number];
}
template <int Number = 0, int Times = 1>
int adds_percent(Values own, int without) {
  return percent_of(without, 100 + Times * own[Number]);
}
template <int Number = 0, int Times = 1>
int cuts_percent(Values own, int without) {
  return without - percent_of(without, Times * own[Number]);
}
// A percentage of the hero's max health.
template <int Number = 0, int Times = 1>
int adds_health(Values own, int without) {
  return adds<Number, 10 * Times>(own, without);
}

}  // namespace molehold
