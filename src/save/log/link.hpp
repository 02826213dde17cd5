#pragma once

#include <string>
#include <string_view>

#include "save/json/read.hpp"
#include "save/log/packing.hpp"

// The fragment of a link is "#replay=FORMAT.PACKED.CHECKSUM". A position has a mark of its own.

namespace molehold {

inline constexpr std::string_view kLinkMark = "#replay=";

std::string seal_link(const Parcel& parcel, std::string_view mark = kLinkMark);

// These take any text with a link in it, however it has been escaped, wrapped or quoted on its way.
bool holds_link(std::string_view text, std::string_view mark = kLinkMark);
Read<Parcel> open_link(std::string_view text, std::string_view mark = kLinkMark);

}  // namespace molehold
