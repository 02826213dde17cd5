#pragma once

#include <string>
#include <vector>

#include "app/output/effects.hpp"

namespace molehold {

class Language;

// Lines that show over any screen, one after another, each for long enough to read.
class Notices {
 public:
  explicit Notices(Effects& effects) : effects_(effects) {}

  void post(std::string words);
  void tick(float seconds);
  // Ends the one that is showing.
  void dismiss();
  // Ends one that is no longer true, whether it is showing or waiting.
  void withdraw(const std::string& words);
  // The language has changed from this one. Each that is one whole message is put into the new one.
  // Any other, such as one with a name or a number filled in, stays as it is.
  void reword(const Language& old);

  // The first is showing.
  [[nodiscard]] const std::vector<std::string>& waiting() const { return waiting_; }
  [[nodiscard]] float seconds_shown() const { return seconds_shown_; }
  [[nodiscard]] float seconds_left() const;

 private:
  Effects& effects_;
  std::vector<std::string> waiting_;
  float seconds_shown_ = 0;
};

}  // namespace molehold
