#include "sound/library.hpp"

#include "embedded/sound_files.hpp"
#include "sound/parser.hpp"

namespace molehold {

std::string load_library(Library& library) {
  // The band comes first, since every other score plays its instruments.
  for (const bool band : {true, false}) {
    for (const auto& file : embedded::sound_files()) {
      if ((file.name == "instruments") != band) continue;
      const std::string error = parse_score(file.text, library);
      if (!error.empty()) return std::string(file.name) + ".score, " + error;
    }
  }
  return {};
}

}  // namespace molehold
