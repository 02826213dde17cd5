#include "screens/battlefield/combat_log.hpp"

#include <utility>

namespace molehold::field {

Lines CombatLog::add(std::span<const LogLine> lines) {
  constexpr std::size_t kLinesKept = 600;
  if (lines_.size() > kLinesKept) {
    lines_.erase(lines_.begin(), lines_.end() - kLinesKept / 2);
    first_new_ = 0;
  }
  Lines spoken;
  for (const LogLine& line : lines) {
    if (line.kind == EventKind::HeroMoved) first_new_ = lines_.size();
    if (!line.is_in_long_chain) spoken.push_back(line.text);
    lines_.push_back(line);
  }
  return spoken;
}

void CombatLog::recall(std::span<const Events> wave, const Catalog& catalog) {
  if (!wave.empty()) *this = {};
  for (const Events& events : wave) add(log_lines(events, catalog));
}

void CombatLog::begin_with(std::string words) {
  if (lines_.empty()) lines_.push_back({EventKind::WaveBegan, std::move(words), {}});
}

}  // namespace molehold::field
