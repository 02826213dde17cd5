#pragma once

#include <array>
#include <vector>

#include "core/base/keyed_array.hpp"
#include "core/siege/forecast.hpp"
#include "text/firings.hpp"

// The rules' marks and previews, summed up by creature and by lane, as the field shows them.
namespace molehold::field {

// The next attack of one creature, or all that it makes within the coming round.
struct Threat {
  Mark first;
  int count = 1;

  [[nodiscard]] bool is_imminent() const { return first.moves_away() <= 1; }
};

struct LaneDanger {
  int now = 0;  // before the hero's defences
  int later = 0;
  int shielded = 0;  // that the picked move there would leave to a shield
};

struct Dangers {
  std::vector<Threat> threats;
  std::array<LaneDanger, kLanes> lanes{};

  [[nodiscard]] LaneDanger lane(int index) const { return lanes[static_cast<std::size_t>(index)]; }
};
Dangers sum_up(const Marks& marks);

// What a round does to one creature.
struct Fate {
  int serial = 0;
  int damage = 0;
  bool struck = false;
  bool critical = false;
  bool glancing = false;
  bool blocked = false;
  bool cut_short = false;  // by the end of its phase
  bool killed = false;
  bool pushed = false;
  bool attacks = false;
  bool shoots_shield = false;
  bool slides = false;
  bool hides = false;
  bool leaves = false;
  Tile pushed_to;  // or slid
  int healed = 0;
  int warded = 0;
  KeyedArray<Status, bool> afflictions{};
};

// All that a preview's events come to.
struct Outcome {
  std::vector<Fate> fates{};
  Events setbacks{};  // to the hero's side, other than to health and ward; one of each kind
  Events summons{};
  std::vector<Patch> new_ground{};
  BuildPieces fired{};
  bool is_fatal = false;
  int health_lost = 0;
  int ward_lost = 0;
  bool dodges = false;
  bool parries = false;

  // A creature that nothing befalls has an empty one.
  [[nodiscard]] Fate fate_of(int serial) const;
};
Outcome outcome_of(const Preview& preview, const Catalog& catalog);

struct RoundPreview : Outcome {
  Move move;
  Lanes lanes = kNoLanes;  // on which it falls
  Preview result;
};
RoundPreview look_ahead(const Siege& siege, Move move, const Catalog& catalog);

}  // namespace molehold::field
