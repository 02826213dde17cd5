#pragma once

#include <string>
#include <vector>

#include "i18n/language.hpp"

namespace molehold {

// A language from a pack of scripts/assets/languages.js. That holds rows of UTF-8, then a zero
// byte, then the packed drawings of its letters. A row ends with \x1e, and \x1f divides its fields.
//
//   The first row: the code, the mark between thousands, and the plural form of 0 to 199 as digits.
//   Each other row, sorted by its first two fields: the English, its context, and each plural form.
class Translation final : public Language {
 public:
  explicit Translation(std::string pack);

  [[nodiscard]] std::string_view code() const override { return code_; }
  [[nodiscard]] std::string_view wording(std::string_view context,
                                         std::string_view english) const override;
  [[nodiscard]] std::string_view plural_wording(PluralMessage message,
                                                std::int64_t count) const override;
  [[nodiscard]] std::string_view english_of(std::string_view words) const override;
  [[nodiscard]] int plural_form(std::int64_t count) const override;
  // Thousands are marked from 10,000 up.
  [[nodiscard]] std::string number(std::int64_t value) const override;

  [[nodiscard]] std::string_view letters() const { return letters_; }

 private:
  struct Row {
    std::string_view english;
    std::string_view context;
    std::string_view forms;
  };

  // Empty if the message is not translated.
  [[nodiscard]] std::string_view forms_of(std::string_view context, std::string_view english) const;

  std::string pack_;
  std::string_view code_;
  std::string_view thousands_mark_;
  std::string_view plural_forms_;
  std::string_view letters_;
  std::vector<Row> rows_;
};

}  // namespace molehold
