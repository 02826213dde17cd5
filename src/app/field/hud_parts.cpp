#include "app/field/hud_parts.hpp"

#include "core/siege/lesson.hpp"

namespace molehold::field {
namespace {

bool matters(HudPart part, const Siege& siege, const FieldSummary& summary) {
  const Hero& hero = siege.hero;
  const Stats& stats = summary.stats;
  const bool has_skill = hero.magic >= stats.skill_cost;
  switch (part) {
    case HudPart::Log: return true;
    case HudPart::Wave: return siege.battle.round() > 2;
    case HudPart::Purse: return siege.score > 0;
    case HudPart::Level: return hero.level > 1;
    case HudPart::Stats: return has_skill || hero.health < stats.max_health;
    case HudPart::Meters: return hero.meters.critical.would_trigger(stats.critical_chance);
    case HudPart::Moves: return has_skill || !hero.potions.empty();
    case HudPart::Aids: return hero.health < stats.max_health;
    case HudPart::Menu: return summary.talent_points > 0;
  }
  return true;
}

}  // namespace

HudParts dim_at_first(const Siege& siege, const Catalog& catalog) {
  HudParts dim;
  if (!opens_with_lesson(siege, catalog)) return dim;
  for (const HudPart part : all_values<HudPart>()) dim.push_back(part);
  return dim;
}

void light_up(HudParts& dim, const Siege& siege, const FieldSummary& summary) {
  // The first round is for the field and the hearts alone.
  if (siege.moves == 0 && siege.battle.round() == 1) return;
  std::erase_if(dim, [&](HudPart part) { return matters(part, siege, summary); });
}

}  // namespace molehold::field
