#include "content/enemies/positions.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kPenguinSlides{msg("{name} slides on its belly."),
                                      msg_in("caption", "slides on its belly")};

bool has_a_clear_run(const Fight& fight, const Creature& penguin) {
  return !at_wall(penguin) && first_ahead_of(fight, penguin.tile) == nullptr;
}

// Its counter is set while it has seen a clear lane, so that a slide is always shown a move ahead.
void eye_the_lane(Fight& fight, Creature& penguin, Values /*self*/) {
  penguin.counter = has_a_clear_run(fight, penguin) ? 1 : 0;
}

void slide_or_waddle(Fight& fight, Creature& penguin, Values /*self*/) {
  if (penguin.counter == 0 || !has_a_clear_run(fight, penguin)) {
    march(fight, penguin);
    return;
  }
  announce(fight, penguin, kPenguinSlides);
  step_to(fight, penguin, {penguin.tile.lane, kWallColumn});
}

Message tell_run(const Creature& penguin) {
  return penguin.counter != 0 ? msg("Its lane is clear, and it is about to slide.") : Message{};
}

std::string_view show_run(const Creature& penguin) {
  return penguin.counter != 0 ? "penguin-ready" : "";
}

}  // namespace

extern constexpr Enemy kPenguin{
    .key = "penguin",
    .name = "Penguin",
    .text =
        "With nobody in front of it, it slides all the way to the wall. Its fish slaps its own "
        "lane and those beside it.",
    .effect = "slash",
    .health = 6,
    .damage = 3,
    .windup_ticks = 80,
    .threat = 11,
    .first_wave = 4,
    .aim_follows = true,
    .move = slide_or_waddle,
    .look_around = eye_the_lane,
    .aim = aim_a_sweep,
    .note = tell_run,
    .guise = show_run,
};

}  // namespace molehold::enemies
