#pragma once

#include <string>

#include "core/run/session.hpp"

namespace molehold::cli {

// The page for the run's phase.
std::string main_page(const Session& session);

std::string knock_targets_page(const Siege& siege, const Catalog& catalog);
std::string knock_directions_page(const Siege& siege, Tile tile, const Catalog& catalog);
std::string pending_knock_page(const Siege& siege, Knock knock, const Catalog& catalog);
std::string route_page(const Run& run, const Catalog& catalog);
std::string help_page();
std::string creatures_page(const Siege& siege, const Catalog& catalog);
std::string hero_page(const Siege& siege, const Catalog& catalog);
std::string talents_page(const Hero& hero, const Catalog& catalog);

}  // namespace molehold::cli
