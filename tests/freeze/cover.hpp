#pragma once

#include <string>
#include <vector>

#include "save/census.hpp"

namespace molehold::freeze {

// Of many candidates, picks a cheap few that together use every wanted part.
class Cover {
 public:
  // `subject` is such as "games", for the error.
  Cover(std::string subject, const census::Uses& wanted);

  void offer(const census::Uses& uses, std::size_t cost);
  // By every candidate so far.
  [[nodiscard]] const census::Uses& unused() const { return unused_; }
  // Their places among the offers, in order. Until there are `fewest`, it covers the parts again
  // with other candidates. Throws, and names them, if any parts are unused.
  [[nodiscard]] std::vector<std::size_t> pick(std::size_t fewest = 1) const;

 private:
  struct Candidate {
    std::vector<std::size_t> parts;  // places in `wanted_`
    std::size_t cost = 0;
  };

  std::string subject_;
  std::vector<std::string> wanted_;  // sorted
  census::Uses unused_;
  std::vector<Candidate> candidates_;
};

}  // namespace molehold::freeze
