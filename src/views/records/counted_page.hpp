#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "save/formats/met.hpp"
#include "views/records/description.hpp"

namespace molehold {

// Writes a page whose headings say how many of the records beneath them the player has met.
class CountedPage {
 public:
  explicit CountedPage(const Progress& progress) : progress_(progress) {}

  // It counts all that follows, up to the next of its kind.
  void heading(Description heading);
  // It counts what follows, up to the next heading of either kind.
  void subheading(Description heading);

  void add(Description description, const auto& record) {
    add_counted(std::move(description), !is_new(progress_, record));
  }
  void add_uncounted(Description description) { page_.push_back(std::move(description)); }

  Descriptions finish();

 private:
  struct OpenHeading {
    std::size_t place = 0;
    int met = 0;
    int total = 0;
  };

  void add_counted(Description description, bool is_met);
  void close_down_to(std::size_t depth);

  const Progress& progress_;
  Descriptions page_;
  std::vector<OpenHeading> open_;
};

}  // namespace molehold
