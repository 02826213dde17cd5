#include "cli/replay_operand.hpp"
#include "cli/tool.hpp"
#include "save/json/archive.hpp"

namespace molehold::cli {
namespace {

Json replay(const Arguments& arguments, Console& /*console*/) {
  const auto [read, verification] = open_replay(arguments.operand);
  const ReplayResult& ending = verification.result;
  Json result = Json::object({{"score", ending.score},
                              {"hash", hex_of(ending.hash)},
                              {"verdict", key_of(verification.verdict)},
                              {"mode", read.siege ? "siege" : "rush"},
                              {"seed", read.seed.text},
                              {"rules", read.rules},
                              {"ending", key_of(ending.ending)}});
  if (ending.build) {
    result.set("wave", ending.wave);
    result.set("class", ending.build->hero_class);
    result.set("level", ending.build->level);
  }
  if (verification.verdict == Verdict::Verified) {
    result.set("link", write_link(read));
  } else {
    result.set("note", verification.cause);
  }
  return result;
}

}  // namespace

Tool replay_tool() {
  return {"replay", "FILE", "play a replay file or link back, and verify its result", {}, replay};
}

}  // namespace molehold::cli
