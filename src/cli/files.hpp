#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Both throw BadInput, naming the file and the cause.

namespace molehold::cli {

// Reads no more than one byte past `limit`, which is enough for its reader to refuse it.
std::string read_file(const std::string& path, std::size_t limit);
void write_file(const std::string& path, std::string_view bytes);

}  // namespace molehold::cli
