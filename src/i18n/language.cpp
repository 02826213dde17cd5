#include "i18n/language.hpp"

#include "i18n/pseudo.hpp"

namespace molehold {
namespace {

constinit const Language kEnglish;
constinit const Language* spoken = &kEnglish;

}  // namespace

std::string_view Language::code() const { return "en"; }

std::string_view Language::wording(std::string_view /*context*/, std::string_view english) const {
  return english;
}

std::string_view Language::plural_wording(PluralMessage message, std::int64_t count) const {
  return count == 1 ? message.one : message.other;
}

std::string_view Language::english_of(std::string_view words) const { return words; }
int Language::plural_form(std::int64_t count) const { return count == 1 ? 0 : 1; }
std::string Language::number(std::int64_t value) const { return std::to_string(value); }
std::string Language::verbatim(std::string_view text) const { return std::string(text); }

const Language& english() { return kEnglish; }

const Language* find_language(std::string_view code) {
  for (const Language* language : {&english(), &pseudo_language()}) {
    if (language->code() == code) return language;
  }
  return nullptr;
}

const Language& current_language() { return *spoken; }
void use_language(const Language& language) { spoken = &language; }

}  // namespace molehold
