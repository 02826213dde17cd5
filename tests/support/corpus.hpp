#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include "core/model/setup.hpp"
#include "tests_dir.hpp"

namespace molehold {

inline std::string corpus_folder(int rules) {
  return MOLEHOLD_TESTS_DIR "/save/corpus/rules-" + std::to_string(rules) + "/";
}

// Empty if there is none.
inline std::string corpus_file(int rules, const std::string& name) {
  std::ifstream file(corpus_folder(rules) + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// Only the newest edition can be open, which it is until it has a corpus.
inline int last_frozen_rules() {
  return std::filesystem::exists(corpus_folder(kRulesVersion)) ? kRulesVersion : kRulesVersion - 1;
}

}  // namespace molehold
