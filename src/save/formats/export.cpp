#include "save/formats/export.hpp"

#include <algorithm>
#include <chrono>

#include "content/catalog.hpp"
#include "i18n/tr.hpp"
#include "save/json/document.hpp"
#include "save/json/unicode.hpp"
#include "save/log/packing.hpp"
#include "text/names.hpp"

namespace molehold {

void fields(auto& visit, SetAside& aside) {
  visit("key", aside.key);
  visit("text", aside.text);
}

namespace {

constexpr std::string_view kExportKind = "export";

// Each part is a whole document, just as it is stored.
struct ExportDocument {
  std::int64_t date = 0;
  std::optional<Json> scores;
  std::optional<Json> progress;
  std::optional<Json> settings;
  std::optional<Json> run;
  std::optional<Json> other_run;
  std::vector<SetAside> set_aside;
};

void fields(auto& visit, ExportDocument& all) {
  visit("date", all.date);
  visit("scores", all.scores);
  visit("progress", all.progress);
  visit("settings", all.settings);
  visit("run", all.run);
  visit("other_run", all.other_run);
  visit("set_aside", all.set_aside);
}

// Damaged data may be any bytes, and JSON must be UTF-8.
SetAside legible(SetAside aside) {
  if (decode_utf8(aside.text)) return aside;
  for (char& byte : aside.text) {
    if (static_cast<unsigned char>(byte) >= 0x80) byte = '?';
  }
  return aside;
}

std::optional<Json> write_whole_run(const std::optional<SavedRun>& run) {
  if (!run) return std::nullopt;
  RunLabel label = run->label;
  if (run->log.size() > kMostCommands) label.log_is_whole = false;
  return write_run(label, run->game, run->log, catalog_for(run->rules));
}

std::string describe_saved(const Run& run, const Catalog& catalog) {
  return tr("A saved run: {class}, level {level}, wave {wave} on {difficulty}",
            {{"class", name_of(catalog[run.hero.hero_class.id])},
             {"level", run.hero.level},
             {"wave", run.wave},
             {"difficulty", name_of(run.setup.difficulty)}});
}

}  // namespace

std::string write_export(const Export& all) {
  ExportDocument document{all.date,
                          write_scores(all.profile.scores),
                          write_progress(all.profile.progress),
                          all.settings,
                          write_whole_run(all.run),
                          write_whole_run(all.other_run),
                          {}};
  for (const SetAside& aside : all.set_aside) document.set_aside.push_back(legible(aside));
  return write_json(write_document(kExportKind, document), Layout::Indented);
}

std::vector<SetAside> take_overflow(Export& all) {
  std::vector<SetAside> overflow;
  while (!all.set_aside.empty() && write_export(all).size() > kLargestFileBytes) {
    const auto largest = std::ranges::max_element(
        all.set_aside, {}, [](const SetAside& aside) { return aside.text.size(); });
    overflow.push_back(std::move(*largest));
    all.set_aside.erase(largest);
  }
  return overflow;
}

Read<Export> read_export(const Json& document) {
  const Read<ExportDocument> parts = read_document<ExportDocument>(document, kExportKind);
  if (!parts) return parts.failure();
  if (!parts->scores || !parts->progress)
    return Failure{tr("its scores or its progress is missing")};
  const Read<Scores> scores = read_scores(*parts->scores);
  if (!scores) return in_part(msg("in its scores, {cause}"), scores.failure());
  const Read<Progress> progress = read_progress(*parts->progress);
  if (!progress) return in_part(msg("in its progress, {cause}"), progress.failure());

  Export all{parts->date, {*scores, *progress}, {}, parts->settings, parts->set_aside};
  for (const auto& [part, saved] :
       {std::pair{&parts->run, &all.run}, std::pair{&parts->other_run, &all.other_run}}) {
    if (!*part) continue;
    Read<SavedRun> run = read_run(**part);
    if (run) {
      if (run->pages_apart > 0) (*run).label.log_is_whole = false;
      *saved = std::move(*run);
    } else if (run.failure().newer) {
      all.run_is_newer = true;
    } else {
      return in_part(msg("in its run, {cause}"), run.failure());
    }
  }
  return all;
}

std::vector<std::string> summary_of(const Profile& profile, const Run* run,
                                    const Catalog& catalog) {
  std::vector<std::string> lines{
      tr("{scores} {scores|high score|high scores} and {runs} {runs|past run|past runs}",
         {{"scores", profile.scores.best.size()}, {"runs", profile.scores.history.size()}}),
      tr("{badges} {badges|badge|badges} and {omens} {omens|omen|omens} unlocked",
         {{"badges", profile.progress.badges.size()}, {"omens", profile.progress.omens_unlocked}})};
  if (const std::size_t solved = profile.progress.puzzles.size(); solved > 0) {
    lines.push_back(
        tr_n("{count} puzzle solved", "{count} puzzles solved", static_cast<int>(solved)));
  }
  lines.push_back(run != nullptr ? describe_saved(*run, catalog) : tr("No saved run"));
  return lines;
}

std::string date_text(std::int64_t seconds) {
  using namespace std::chrono;
  const sys_seconds moment{std::chrono::seconds{std::clamp<std::int64_t>(seconds, 0, kLastDate)}};
  const year_month_day date{floor<days>(moment)};
  const auto two_digits = [](unsigned number) { return std::to_string(100 + number).substr(1); };
  return concat(static_cast<int>(date.year()), "-", two_digits(static_cast<unsigned>(date.month())),
                "-", two_digits(static_cast<unsigned>(date.day())));
}

}  // namespace molehold
