#include "game/screens/screens.hpp"

namespace molehold {

ViewMaker maker_of(Screen screen) {
  switch (screen) {
    case Screen::Difficulty: return make_difficulty_view;
    case Screen::Story: return make_story_view;

    // The field
    case Screen::Siege:
      return make_siege_view;

      // Before, between and after the waves

      // Mole Rush

      // What is kept

    default: return make_title_view;
  }
}

}  // namespace molehold
