#pragma once

#include "app/screen.hpp"
#include "game/screens/view.hpp"

namespace molehold {

ViewMaker maker_of(Screen screen);

std::unique_ptr<View> make_title_view(App& app);
std::unique_ptr<View> make_difficulty_view(App& app);
std::unique_ptr<View> make_story_view(App& app);
std::unique_ptr<View> make_daily_view(App& app);
std::unique_ptr<View> make_settings_view(App& app);
std::unique_ptr<View> make_help_view(App& app);
std::unique_ptr<View> make_credits_view(App& app);

std::unique_ptr<View> make_siege_view(App& app);

std::unique_ptr<View> make_hero_view(App& app);
std::unique_ptr<View> make_choice_view(App& app);
std::unique_ptr<View> make_shop_view(App& app);
std::unique_ptr<View> make_talents_view(App& app);
std::unique_ptr<View> make_results_view(App& app);
std::unique_ptr<View> make_codex_view(App& app);

std::unique_ptr<View> make_rush_view(App& app);
std::unique_ptr<View> make_raid_view(App& app);

std::unique_ptr<View> make_scores_view(App& app);
std::unique_ptr<View> make_data_view(App& app);
std::unique_ptr<View> make_replay_view(App& app);

}  // namespace molehold
