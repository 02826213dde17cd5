#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/message.hpp"

namespace molehold {

// All that differs between languages. This class is English itself, so another overrides what it
// changes and falls back to English for a message that it lacks.
class Language {
 public:
  constexpr Language() = default;
  Language(const Language&) = delete;
  Language& operator=(const Language&) = delete;
  constexpr virtual ~Language() = default;

  [[nodiscard]] virtual std::string_view code() const;  // as in ?lang=CODE

  // A message's wording, with its places still open. It lasts until the next call of either.
  [[nodiscard]] virtual std::string_view wording(std::string_view context,
                                                 std::string_view english) const;
  [[nodiscard]] virtual std::string_view plural_wording(PluralMessage message,
                                                        std::int64_t count) const;
  // The English of the message without a context that it words like this, or else these words.
  [[nodiscard]] virtual std::string_view english_of(std::string_view words) const;

  // Which of the language's plural forms a count takes, from 0.
  [[nodiscard]] virtual int plural_form(std::int64_t count) const;
  [[nodiscard]] virtual std::string number(std::int64_t value) const;
  [[nodiscard]] virtual std::string verbatim(std::string_view text) const;
};

const Language& english();

// Of those that need no pack, the one of that code, or null.
const Language* find_language(std::string_view code);

// The one that `tr` speaks: English until another is chosen, which must outlive its use.
const Language& current_language();
void use_language(const Language& language);

// Speaks a language until the end of a block.
class LanguageScope {
 public:
  explicit LanguageScope(const Language& language) { use_language(language); }
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;
  ~LanguageScope() { use_language(*outer_); }

 private:
  const Language* outer_ = &current_language();
};

}  // namespace molehold
