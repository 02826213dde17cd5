#pragma once

#include <string>

#include "core/run/session.hpp"

namespace molehold::cli {

// The page for the run's phase.
std::string main_page(const Session& session);

std::string help_page();
std::string creatures_page(const Siege& siege, const Catalog& catalog);
std::string hero_page(const Siege& siege, const Catalog& catalog);
std::string talents_page(const Hero& hero, const Catalog& catalog);

}  // namespace molehold::cli
