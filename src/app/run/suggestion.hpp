#pragma once

#include <cstdint>
#include <optional>

#include "core/base/random.hpp"
#include "save/formats/profile.hpp"

// Which class, heirloom and difficulty would add to a player's stamps.
namespace molehold {

struct Pairing {
  ClassId hero_class;
  HeirloomId heirloom;  // or none

  bool operator==(const Pairing&) const = default;
};

std::optional<Difficulty> best_win(const Progress& progress, Pairing pairing,
                                   const Catalog& catalog);

struct Suggestion {
  enum class Reason : std::uint8_t { Harder, ClassNeverWon, HeirloomNeverHeld, NeverWon };

  Pairing pairing;
  Difficulty difficulty = Difficulty::Normal;
  Reason reason = Reason::NeverWon;
};

// After a run, whose win `progress` must hold. A defeat keeps its class, and a win leads to another
// or to a harder difficulty. Empty once every pairing has won on Hard.
std::optional<Suggestion> suggest_after(const Setup& last, bool won, const Progress& progress,
                                        const Catalog& catalog);

// Any heirloom but the pairing's own, and if there is one, one with which its class has not won.
HeirloomId surprise_for(Pairing pairing, const Progress& progress, Random& random,
                        const Catalog& catalog);

}  // namespace molehold
