#include "app/settings/language_choice.hpp"

#include <utility>

#include "i18n/language.hpp"
#include "i18n/tr.hpp"

namespace molehold {
namespace {

std::string failure_to_download() {
  return tr("That language did not download. Check your connection, and choose it again.");
}

}  // namespace

void LanguageChoice::choose(std::string code) {
  notices_.withdraw(failure_to_download());
  wanted_ = std::move(code);
  effects_.add(effect::Speak{wanted_});
}

void LanguageChoice::pack_came(const std::string& code) {
  if (code == awaited()) choose(code);
}

void LanguageChoice::pack_failed(const std::string& code) {
  if (code != awaited()) return;
  wanted_.clear();
  notices_.post(failure_to_download());
}

std::string_view LanguageChoice::awaited() const {
  return wanted_ == current_language().code() ? std::string_view() : wanted_;
}

}  // namespace molehold
