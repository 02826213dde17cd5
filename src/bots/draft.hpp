#pragma once

#include "core/hero/talents.hpp"
#include "core/run/run.hpp"

namespace molehold {

// How a bot picks relics and talents.
enum class Drafting : std::uint8_t {
  Random,
  Solo,     // the relic that is worth most by itself, and the suggested talent
  Synergy,  // whichever adds most to what the hero already holds
};
constexpr auto keys_of(Drafting /*unused*/) { return make_keys("random", "solo", "synergy"); }

// Neither of these takes `Random`. The place of the best relic on offer:
int draft_relic(Drafting draft, const Run& run, const Catalog& catalog);
// `open` holds talents of one tier, in the order that Suggest takes them.
TalentId draft_talent(Drafting draft, const Hero& hero, const TalentIds& open,
                      const Catalog& catalog);

}  // namespace molehold
