#pragma once

#include <optional>

#include "core/run/commands.hpp"

namespace molehold {

// Limits on a bot's build, for asking whether anything is compulsory.
struct Regimen {
  std::optional<Upgrade> forbidden_row;
  std::optional<Upgrade> favourite_row;  // bought to its cap before anything else
  TalentId forbidden_talent;
};

// The purchase that adds the most strength for its price, blurred by a seeded taste so that builds
// differ; none when nothing is worth buying.
std::optional<Command> best_purchase(const Game& game, const Regimen& regimen, Random& taste,
                                     const Catalog& catalog);

}  // namespace molehold
