#pragma once

#include <fstream>
#include <iterator>
#include <string>

#include "tests_dir.hpp"

namespace molehold {

inline std::string sample_path(int format, const std::string& name) {
  return MOLEHOLD_TESTS_DIR "/save/samples/format-" + std::to_string(format) + "/" + name;
}

inline std::string sample(int format, const std::string& name) {
  std::ifstream file(sample_path(format, name), std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace molehold
