#include "i18n/translation.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "i18n/take_until.hpp"

namespace molehold {
namespace {

constexpr char kFieldEnd = '\x1f';
constexpr char kRowEnd = '\x1e';

}  // namespace

Translation::Translation(std::string pack) : pack_(std::move(pack)), letters_(pack_) {
  std::string_view rows = take_until(letters_, '\0');
  plural_forms_ = take_until(rows, kRowEnd);
  code_ = take_until(plural_forms_, kFieldEnd);
  thousands_mark_ = take_until(plural_forms_, kFieldEnd);
  while (!rows.empty()) {
    std::string_view row = take_until(rows, kRowEnd);
    rows_.push_back({take_until(row, kFieldEnd), take_until(row, kFieldEnd), row});
  }
}

std::string_view Translation::wording(std::string_view context, std::string_view english) const {
  const std::string_view found = forms_of(context, english);
  return found.empty() ? english : found;
}

std::string_view Translation::plural_wording(PluralMessage message, std::int64_t count) const {
  std::string_view forms = forms_of({}, message.one);
  for (int passed = plural_form(count); passed > 0; --passed) take_until(forms, kFieldEnd);
  return forms.empty() ? Language::plural_wording(message, count) : take_until(forms, kFieldEnd);
}

std::string_view Translation::english_of(std::string_view words) const {
  for (const Row& row : rows_) {
    if (row.context.empty() && row.forms == words) return row.english;
  }
  return words;
}

int Translation::plural_form(std::int64_t count) const {
  const std::int64_t last_digits = std::abs(count % 100);
  const auto like = static_cast<std::size_t>(last_digits + (count / 100 != 0 ? 100 : 0));
  return like < plural_forms_.size() ? plural_forms_[like] - '0' : 0;
}

std::string Translation::number(std::int64_t value) const {
  std::string text = std::to_string(value);
  if (value / 10'000 == 0) return text;
  const std::size_t sign = value < 0 ? 1 : 0;
  for (std::size_t end = text.size(); end > sign + 3;) text.insert(end -= 3, thousands_mark_);
  return text;
}

std::string_view Translation::forms_of(std::string_view context, std::string_view english) const {
  auto row = std::ranges::lower_bound(rows_, english, {}, &Row::english);
  for (; row != rows_.end() && row->english == english; ++row) {
    if (row->context == context) return row->forms;
  }
  return {};
}

}  // namespace molehold
