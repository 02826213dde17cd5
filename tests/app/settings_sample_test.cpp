#include <catch2/catch_test_macros.hpp>

#include "app/storage/stores.hpp"
#include "save/json/document.hpp"
#include "support/samples.hpp"

namespace molehold {
namespace {

TEST_CASE("Every setting in the sample of each format keeps its value") {
  for (int format = 1; format <= kFormatVersion; ++format) {
    const Read<Json> stored = read_json(sample(format, "settings.json"));
    REQUIRE(static_cast<bool>(stored));
    const Read<Settings> settings = read_settings(*stored);
    REQUIRE(static_cast<bool>(settings));
    const Json again = write_settings(*settings);
    for (const Json& setting : stored->items) {
      if (setting.name == "format" || setting.name == "rules") continue;
      CAPTURE(format, setting.name);
      const Json* kept = again.find(setting.name);
      REQUIRE(kept != nullptr);
      CHECK(write_json(*kept, Layout::Compact) == write_json(setting, Layout::Compact));
    }
  }
}

}  // namespace
}  // namespace molehold
