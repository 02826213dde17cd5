#include "freeze/cover.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace molehold::freeze {

Cover::Cover(std::string subject, const census::Uses& wanted)
    : subject_(std::move(subject)), wanted_(wanted.begin(), wanted.end()), unused_(wanted) {}

void Cover::offer(const census::Uses& uses, std::size_t cost) {
  Candidate& candidate = candidates_.emplace_back(Candidate{{}, cost});
  for (const std::string& part : uses) {
    const auto place = std::ranges::lower_bound(wanted_, part);
    if (place == wanted_.end() || *place != part) continue;
    candidate.parts.push_back(static_cast<std::size_t>(place - wanted_.begin()));
    unused_.erase(part);
  }
}

std::vector<std::size_t> Cover::pick(std::size_t fewest) const {
  if (!unused_.empty()) {
    throw std::runtime_error(concat("None of ", static_cast<int>(candidates_.size()), " ", subject_,
                                    " uses:\n  ",
                                    joined(Lines(unused_.begin(), unused_.end()), "\n  ")));
  }
  std::vector<bool> used(wanted_.size());
  const auto worth = [&](const Candidate& candidate) {
    const auto fresh =
        std::ranges::count_if(candidate.parts, [&](std::size_t part) { return !used[part]; });
    return static_cast<double>(fresh) / static_cast<double>(candidate.cost);
  };
  std::vector<Candidate> left = candidates_;
  std::vector<std::size_t> picked;
  for (bool covered = false; !covered || picked.size() < fewest;) {
    const auto best = std::ranges::max_element(left, {}, worth);
    if (worth(*best) > 0) {
      for (const std::size_t part : std::exchange(best->parts, {})) used[part] = true;
      picked.push_back(static_cast<std::size_t>(best - left.begin()));
    } else if (std::ranges::count(used, true) > 0) {
      covered = true;
      used.assign(used.size(), false);
    } else {
      throw std::runtime_error(concat("There are too few ", subject_, " to pick from"));
    }
  }
  std::ranges::sort(picked);
  return picked;
}

}  // namespace molehold::freeze
