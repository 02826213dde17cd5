#pragma once

#include "app/navigation/navigation.hpp"
#include "app/settings/settings.hpp"
#include "core/model/catalog.hpp"
#include "core/model/siege.hpp"
#include "sound/soundscape.hpp"

namespace molehold {

// The music that the open screens ask for, at the player's volumes.
Soundscape soundscape_of(const Navigation& navigation, const Settings& settings);

// The piece of the region in which this wave is fought.
Music region_music(const Siege& siege, const Catalog& catalog);

}  // namespace molehold
