#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/model/catalog.hpp"
#include "core/model/event.hpp"

// Which parts of the hero's build are at work in a list of events.
namespace molehold {

// An heirloom, relic, charm, talent or item that the hero holds.
struct BuildPiece {
  enum class Kind : std::uint8_t { Heirloom, Relic, Charm, Curse, Other };

  const Trait* trait = nullptr;
  Kind kind = Kind::Other;
  std::optional<Family> family{};

  explicit operator bool() const { return trait != nullptr; }
  bool operator==(const BuildPiece&) const = default;
};
using BuildPieces = std::vector<BuildPiece>;

// The heirloom, and then the relics.
BuildPieces treasures_of(const Hero& hero, const Catalog& catalog);
// Those, and then the charms.
BuildPieces tray_of(const Hero& hero, const Catalog& catalog);

struct Firing {
  BuildPiece piece;
  std::size_t event = 0;
  // Otherwise it has changed a hit or a blow that something else caused.
  bool causes = false;
  // That damage before and after it. Both are 0 for a piece that works through the hero's stats.
  int before = 0;
  int after = 0;
};
// In the order of the events.
std::vector<Firing> firings_in(std::span<const Event> events, const Hero& hero,
                               const Catalog& catalog);

// Once each, in the order that they first fire.
BuildPieces pieces_fired(std::span<const Event> events, const Hero& hero, const Catalog& catalog);

// A kill's own gold names whatever killed as its cause, but is not that record's doing.
bool is_bounty(std::span<const Event> events, std::size_t index);

}  // namespace molehold
