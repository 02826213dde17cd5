#pragma once

#include "core/model/siege.hpp"
#include "platform/geometry.hpp"
#include "screens/talents/talent_draft.hpp"

// The parts of the talent screen's view.
namespace molehold {

// The four tiers. The focus studies a talent; on touch, a first tap does.
void show_tiers(Rect box, const TalentDraft& draft, TalentId studied);

// A card is laid out upright from this height, and as a line of a list below it.
inline constexpr float kLeastTalentHeight = 90;
void show_talent_card(Rect box, const TalentDraft& draft, TalentId talent, TalentId studied);

// What the talent does now and at its next rank, and what keeps it locked.
void show_talent(Rect box, const TalentDraft& draft, TalentId talent);

// Level, stats with their meanings, and all that the hero holds.
void show_hero_sheet(Rect box, const Siege& siege, const Catalog& catalog);

}  // namespace molehold
