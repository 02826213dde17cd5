#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/model/catalog.hpp"
#include "core/model/event.hpp"

// The hits of one command, summed up, and what there is to know about a single one.
namespace molehold {

// Hits on enemies and on things, from whatever quarter.
struct Chain {
  int hits = 0;
  int effects = 0;  // the hits that were not the move's own
  int damage = 0;
  int kills = 0;

  // Returns whether the event is one of its hits.
  bool add(const Event& event, const Catalog& catalog);
  // Too long to follow hit by hit, so it is told and shown by its total.
  [[nodiscard]] bool is_long() const { return effects >= 5; }
};
Chain chain_in(std::span<const Event> events, const Catalog& catalog);

// "12 hits deal 340 and kill 4."
std::string describe_chain(Chain chain);

// Whether a Struck event is of a collision: the Mallet's own, or one that a relic causes.
bool is_collision(const Event& hit, const Catalog& catalog);

// Whether Term events that come before this kind are its own, and not those of the next.
bool closes_working(EventKind kind);

// Whether the event at `index` is a hit on a boss that the end of its phase has cut short.
bool is_cut_short(std::span<const Event> events, std::size_t index);

}  // namespace molehold
