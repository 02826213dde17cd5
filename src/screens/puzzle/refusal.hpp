#pragma once

#include <string>
#include <utility>

#include "app/navigation/screen.hpp"
#include "save/json/read.hpp"

namespace molehold {

// Stands in for the puzzle's screen when a position cannot be opened, and says why.
class PuzzleRefusal : public Screen {
 public:
  explicit PuzzleRefusal(Failure failure) : failure_(std::move(failure)) {}

  void view() const override;
  [[nodiscard]] std::string_view key() const override { return "puzzle"; }
  void add_state(Json& state) const override;

 private:
  [[nodiscard]] std::string problem() const;

  Failure failure_;
};

}  // namespace molehold
