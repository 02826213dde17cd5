#include "app/output/notices.hpp"

#include <algorithm>

#include "i18n/language.hpp"

namespace molehold {

void Notices::post(std::string words) {
  if (std::ranges::find(waiting_, words) != waiting_.end()) return;
  effects_.announce(words);
  waiting_.push_back(std::move(words));
}

void Notices::tick(float seconds) {
  if (waiting_.empty()) return;
  seconds_shown_ += seconds;
  if (seconds_left() <= 0) dismiss();
}

void Notices::dismiss() {
  if (!waiting_.empty()) waiting_.erase(waiting_.begin());
  seconds_shown_ = 0;
}

void Notices::withdraw(const std::string& words) {
  const auto found = std::ranges::find(waiting_, words);
  if (found == waiting_.begin()) return dismiss();
  if (found != waiting_.end()) waiting_.erase(found);
}

void Notices::reword(const Language& old) {
  for (std::string& words : waiting_) {
    words = std::string(current_language().wording("", old.english_of(words)));
  }
  seconds_shown_ = 0;
}

float Notices::seconds_left() const {
  constexpr float kSecondsToNotice = 2.5F;
  constexpr float kLettersPerSecond = 22;
  if (waiting_.empty()) return 0;
  return kSecondsToNotice + static_cast<float>(waiting_.front().size()) / kLettersPerSecond -
         seconds_shown_;
}

}  // namespace molehold
