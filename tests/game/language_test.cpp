// Choosing a language, and what the real packs say.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "content/catalog.hpp"
#include "draw/font.hpp"
#include "draw/text.hpp"
#include "headless/tour.hpp"
#include "i18n/language.hpp"
#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "support/samples.hpp"
#include "text/records.hpp"

namespace molehold::test {
namespace {

VisitOptions in_language(const std::string& code, FlakyStorage* storage = nullptr) {
  return {.address = {.seed = "words", .language = code}, .storage = storage};
}

TEST_CASE("the globe changes the language at once, and the choice is stored") {
  const LanguageScope restores(english());
  Visit visit;
  visit.press_all({"language", "language-ru"});
  CHECK(visit.state("language") == "ru");
  CHECK(visit.shows("Язык"));
  CHECK(visit.control("language-ru")->selected);
  CHECK(visit.platform().followed_language == "ru");
  CHECK(visit.platform().kept.entries.at("language") == "ru");

  visit.press("language-en");
  CHECK(visit.shows("Language"));
  CHECK(visit.platform().kept.entries.at("language") == "en");
}

TEST_CASE("a change of language in mid-run leaves no old word, and the run as it was") {
  const LanguageScope restores(english());
  const std::string saved = GENERATE("siege", "live", "choice", "shop");
  FlakyStorage storage;
  storage.entries["run"] = sample(1, "run-" + saved + ".json");
  Visit visit(in_language("pseudo", &storage));
  visit.press("continue");
  if (saved == "siege") visit.press_all({"lane-1", "hint"});
  visit.wait(3);
  if (visit.control("resume") == nullptr) visit.press("pause");
  const std::string hash = visit.state("hash");

  visit.press_all({"settings", "language"});
  visit.take_words();
  visit.press_all({"language-en", "back", "back"});
  CHECK(visit.state("hash") == hash);
  visit.press("resume");
  const auto check_words = [&] {
    for (const std::string& words : visit.take_words()) {
      INFO(saved << ": " << words);
      CHECK(words.find("øø") == std::string::npos);
    }
  };
  check_words();
  if (saved != "siege") return;
  visit.hover("lane-0");
  check_words();
  visit.press_all({"pause", "full-log"});
  check_words();
}

TEST_CASE("notices outlast a change of language, and a message follows it") {
  const LanguageScope restores(english());
  Visit visit;
  visit.press("language");
  const auto warning = [] { return describe(WriteResult::Full); };
  visit.game().deliver({Delivery::Kind::Notice, warning()});
  visit.game().deliver({Delivery::Kind::Notice, "No message at all."});
  for (const std::string code : {"de", "ru", "en"}) {
    const std::string before = warning();
    visit.press("language-" + code);
    REQUIRE(warning() != before);
    CHECK(visit.model().notices.waiting() == Lines{warning(), "No message at all."});
  }
}

TEST_CASE("a run is stored byte for byte the same in every language") {
  const LanguageScope restores(english());
  const auto stored_in = [](const std::string& code) {
    Visit visit(in_language(code));
    visit.press_all({"quick-start", "lane-0", "lane-1", "lane-2"});
    REQUIRE(visit.state("language") == code);
    return visit.platform().kept.entries.at("run");
  };
  const std::string code = GENERATE("de", "es", "fr", "pt-BR", "ru", "zh-Hans");
  CHECK(stored_in(code) == stored_in("en"));
}

TEST_CASE("plurals, numbers and dates follow the language") {
  const LanguageScope restores(english());
  const auto forms_of = [](std::initializer_list<int> counts) {
    std::string forms;
    for (const int count : counts) forms += std::to_string(current_language().plural_form(count));
    return forms;
  };
  SECTION("Russian") {
    const Visit visit(in_language("ru"));
    CHECK(forms_of({0, 1, 2, 5, 11, 12, 21, 22, 101, 111, 1001, 2014, -3}) == "2012220102021");
    CHECK(number_text(-1234567) == "-1\u00a0234\u00a0567");
    CHECK(local_date("2026-03-31") == "31.03.2026");
  }
  SECTION("French") {
    const Visit visit(in_language("fr"));
    CHECK(forms_of({0, 1, 2, 100, 101}) == "00111");
    CHECK(decimal_text(150, 2) == "1,50");
  }
  SECTION("German") {
    const Visit visit(in_language("de"));
    CHECK(forms_of({0, 1, 2, 101}) == "1011");
    CHECK(number_text(9999) == "9999");
    CHECK(number_text(100000) == "100.000");
  }
}

TEST_CASE("a message that a language lacks is English, with English plurals") {
  const LanguageScope restores(english());
  const Visit visit(in_language(GENERATE("ru", "zh-Hans")));
  CHECK(tr("{n} new {n|mole|moles}", {{"n", 21}}) == "21 new moles");
  CHECK(tr_n("{count} new vole", "{count} new voles", 21) == "21 new voles");
  CHECK(tr_n("{count} new vole", "{count} new voles", 1) == "1 new vole");
}

TEST_CASE("the price of each rare relic and heirloom is set apart as it is in English") {
  const LanguageScope restores(english());
  const auto figures_of_prices = [] {
    Lines figures;
    const auto add = [&](const auto& record) {
      std::string price = split_off_last_sentence(text_of(record)).last;
      INFO(name_of(record));
      CHECK_FALSE(price.empty());
      std::erase_if(price, [](char byte) { return byte < '0' || byte > '9'; });
      std::ranges::sort(price);
      figures.push_back(price);
    };
    for (const Heirloom* heirloom : standard_catalog().heirlooms) add(*heirloom);
    for (const Relic* relic : standard_catalog().relics) {
      if (relic->pedigree.rare) add(*relic);
    }
    return figures;
  };
  const Lines in_english = figures_of_prices();
  const Visit visit(in_language(GENERATE("de", "es", "fr", "pt-BR", "ru", "zh-Hans")));
  CHECK(figures_of_prices() == in_english);
}

TEST_CASE("a language brings its letters") {
  const LanguageScope restores(english());
  Visit visit(in_language(GENERATE("de", "es", "fr", "pt-BR", "ru", "zh-Hans")));
  visit.press_all({"language", "back", "quick-start"});
  visit.hover("lane-0");
  for (std::string words : visit.game().ui().proof()->texts()) {
    std::erase(words, '\n');
    INFO(words);
    CHECK(draw::can_write(words));
  }
}

TEST_CASE("Chinese breaks between characters, but keeps its marks and numbers with their words") {
  const LanguageScope restores(english());
  const Visit visit(in_language("zh-Hans"));
  const auto lines_of = [](std::string_view words, std::string_view widest) {
    const draw::Wrapped wrapped = draw::wrap(words, draw::line_width(widest, false), false);
    CHECK_FALSE(wrapped.split_a_word);
    return Lines(wrapped.lines.begin(), wrapped.lines.end());
  };
  CHECK(lines_of("敌人受到伤害", "敌人受到") == Lines{"敌人受到", "伤害"});
  CHECK(lines_of("受到伤害。敌人", "受到伤害") == Lines{"受到伤", "害。敌人"});
  CHECK(lines_of("敌人（伤害）", "敌人（伤") == Lines{"敌人（伤", "害）"});
  CHECK(lines_of("敌人受（伤）", "敌人受（") == Lines{"敌人受", "（伤）"});
  CHECK(lines_of("伤害+150%", "伤害+15") == Lines{"伤害", "+150%"});
  CHECK(lines_of("敌人第2波", "敌人第2") == Lines{"敌人", "第2波"});
  CHECK(lines_of("Mole-Queen -3", "Mole-Quee") == Lines{"Mole-", "Queen -3"});
}

}  // namespace
}  // namespace molehold::test
