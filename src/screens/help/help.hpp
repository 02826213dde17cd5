#pragma once

#include "app/model/model.hpp"

namespace molehold {

// How to play: a lesson on each page.
class Help : public StillScreen {
 public:
  explicit Help(Model& model);

  // Nothing happens if there is no such page.
  void turn_to(int page);

  void view() const override;
  [[nodiscard]] std::string_view key() const override { return "help"; }

 private:
  Effects& effects_;
  const Devices& devices_;
  int page_ = 0;
};

}  // namespace molehold
