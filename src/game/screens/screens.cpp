#include "game/screens/screens.hpp"

namespace molehold {

ViewMaker maker_of(Screen screen) {
  switch (screen) {
    case Screen::Difficulty: return make_difficulty_view;
    case Screen::Story: return make_story_view;
    case Screen::Daily: return make_daily_view;
    case Screen::Settings: return make_settings_view;
    case Screen::Help: return make_help_view;
    case Screen::Credits: return make_credits_view;

    // The field
    case Screen::Siege:
      return make_siege_view;

      // Before, between and after the waves
    case Screen::Hero: return make_hero_view;
    case Screen::Choice: return make_choice_view;
    case Screen::Shop: return make_shop_view;
    case Screen::Talents: return make_talents_view;
    case Screen::Codex: return make_codex_view;
    case Screen::Victory:
    case Screen::Defeat:
      return make_results_view;

      // Mole Rush
    case Screen::RushStart:
    case Screen::Rush:
    case Screen::RushOver: return make_rush_view;
    case Screen::Raid:
      return make_raid_view;

      // What is kept
    case Screen::Scores: return make_scores_view;
    case Screen::Data: return make_data_view;
    case Screen::Replay: return make_replay_view;

    default: return make_title_view;
  }
}

}  // namespace molehold
