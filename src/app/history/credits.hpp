#pragma once

#include <span>

#include "app/history/owners.hpp"
#include "core/run/commands.hpp"

// Finds what each relic, and the heirloom, has done for the hero. docs/playing.md gives the method.
namespace molehold {

// For a command that led from `before` to `after` by these events.
void credit_command(RelicCredits& credits, Owners& owners, const Game& before, Command command,
                    const Run& after, std::span<const Event> events, const Catalog& catalog);

}  // namespace molehold
