#include "cli/replay_operand.hpp"

#include <filesystem>

#include "cli/arguments.hpp"
#include "cli/files.hpp"
#include "save/log/link.hpp"

namespace molehold::cli {

CheckedReplay open_replay(const std::string& operand) {
  std::error_code too_long_a_name;
  const bool is_link = holds_link(operand) && !std::filesystem::exists(operand, too_long_a_name);
  const std::string subject = is_link ? "the link" : concat("'", operand, "'");
  const Read<Replay> read = read_replay(is_link ? operand : read_file(operand, kLargestFileBytes));
  if (!read) throw BadInput(concat("cannot open ", subject, ": ", read.failure().cause));

  const Verification verification = verify(*read);
  if (verification.verdict == Verdict::Mismatch) {
    throw BadInput(concat("cannot verify ", subject, ": ", verification.cause));
  }
  return {*read, verification};
}

}  // namespace molehold::cli
