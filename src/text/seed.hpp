#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace molehold {

// The seed that a player's UTF-8 text stands for, or nothing for blank text. A whole number stands
// for itself. Case and surrounding spaces do not matter. Shared seeds rely on this never changing.
std::optional<std::uint64_t> seed_from_text(std::string_view text);

}  // namespace molehold
