#include "app/puzzles/lesson_words.hpp"

#include <algorithm>
#include <array>

namespace molehold {
namespace {

constexpr auto kLessonWords = std::to_array<LessonWords>({
    {"take-aim", msg_in("lesson", "Take aim"), msg("You attack down one lane."),
     msg("Each round is one choice: which lane?"), LessonWords::Hand::Attack},
    {"step-aside", msg_in("lesson", "Step aside"),
     msg("Red lanes get hit, and you stand in the lane you attack."),
     msg("One choice is both your attack and your defence.")},
    {"strike-first", msg_in("lesson", "Strike first"),
     msg("A Skeleton at the wall hits every lane. But you move first."),
     msg("The dead do not swing.")},
    {"push", msg_in("lesson", "Push"), msg("The Warrior’s Hammer pushes whatever it hits."),
     msg("A push off the wall cancels a swing.")},
    {"skill", msg_in("lesson", "Use your skill"),
     msg("You have the Magic for your skill. Pick it, then aim."),
     msg("A skill reaches what your weapon cannot.")},
    {"hourglass", msg_in("lesson", "Now and later"),
     msg("A red number lands now. One with an hourglass lands later."),
     msg("Stop what lands now, and then what lands next.")},
    {"knock", msg_in("lesson", "The Mallet"), msg("A knock is free: you still get your move."),
     msg("Knocked off the wall, an enemy loses its swing."), LessonWords::Hand::Knock},
    {"collision", msg_in("lesson", "Collision"),
     msg("Knock one creature into another, and both are hurt."),
     msg("A collision and a move can strike two lanes in one round.")},
    {"line-up", msg_in("lesson", "Line them up"),
     msg("The Mage’s Bolt also hits the tiles beside its target."),
     msg("Knock first, so that your move finds more to hit.")},
    {"powder", msg_in("lesson", "Powder"),
     msg("A keg blows up all that is round it. It can be knocked, too."),
     msg("Bring the keg to the crowd, and then break it.")},
    {"shield", msg_in("lesson", "A living shield"),
     msg("Knocked into a free tile, a creature is dazed, and takes shots."),
     msg("The dazed take the shots meant for their lane.")},
    {"friendly-fire", msg_in("lesson", "Friendly fire"),
     msg("A shot hurts a dazed creature even more than it would hurt you."),
     msg("Their archers can fight for you.")},
});

}  // namespace

const LessonWords* lesson_words(std::string_view key) {
  const auto found = std::ranges::find(kLessonWords, key, &LessonWords::key);
  return found != kLessonWords.end() ? &*found : nullptr;
}

}  // namespace molehold
