#pragma once

#include <span>
#include <vector>

#include "i18n/phrases.hpp"
#include "text/log.hpp"

namespace molehold::field {

// What has happened in this wave.
class CombatLog {
 public:
  // Returns the new lines' words, for a screen reader. A long chain is told by its total.
  Lines add(std::span<const LogLine> lines);
  // Goes back over what each command of the wave has done, for a fight that is taken up again.
  void recall(std::span<const Events> wave, const Catalog& catalog);
  // For a fight whose past is lost. It does nothing once there are lines.
  void begin_with(std::string words);
  void set_open(bool open) { is_open_ = open; }
  void set_unfolded(bool unfolded) { is_unfolded_ = unfolded; }

  [[nodiscard]] const std::vector<LogLine>& lines() const { return lines_; }
  // Whether the line came with the hero's last move, or after it.
  [[nodiscard]] bool is_new(std::size_t line) const { return line >= first_new_; }
  // Whether the whole log is on show.
  [[nodiscard]] bool is_open() const { return is_open_; }
  // Whether it then lists every hit of its long chains.
  [[nodiscard]] bool is_unfolded() const { return is_unfolded_; }

 private:
  std::vector<LogLine> lines_;
  std::size_t first_new_ = 0;
  bool is_open_ = false;
  bool is_unfolded_ = false;
};

}  // namespace molehold::field
