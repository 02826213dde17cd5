#include "content/enemies/behaviours.hpp"

namespace molehold::enemies {
namespace {

constexpr Announcement kGrubGrows{msg("{name} grows into a Sapper."),
                                  msg_in("caption", "grows into a Sapper")};

// A grub's counter is its age in rounds.
void grow(Fight& fight, Creature& grub, Values self) {
  if (++grub.counter < self[0]) return;
  announce(fight, grub, kGrubGrows);
  dismiss(fight, grub);
  summon(fight, "sapper", grub.tile);
}

}  // namespace

extern constexpr Enemy kGrub{
    .key = "grub",
    .name = "Grub",
    .text = "Grows into a Sapper after {0} {0|round|rounds}.",
    .effect = "slash",
    .numbers = {3},
    .health = 2,
    .damage = 1,
    .threat = 3,
    .on_round_end = grow,
};

}  // namespace molehold::enemies
