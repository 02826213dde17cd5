#include "app/app.hpp"

#include <utility>

#include "content/catalog.hpp"
#include "text/seed.hpp"

namespace molehold {
namespace {

constexpr std::int64_t kSecondsPerDay = std::int64_t{24} * 60 * 60;
// A new seed is short enough to read out to a friend.
constexpr int kNewSeeds = 1'000'000'000;

Screen step_towards_title(Screen screen) {
  return screen == Screen::Story || screen == Screen::Hero ? Screen::Difficulty : Screen::Title;
}

}  // namespace

App::App(Storage& storage, Launch launch)
    : seed_text(std::move(launch.seed_text)),
      storage_(&storage),
      unix_seconds_(launch.unix_seconds),
      entropy_{launch.entropy} {}

void App::go(Screen screen) {
  stays_.clear();
  paused_ = false;
  open(screen);
}

void App::open(Screen screen) { stays_.push_back({screen, ++stay_count_}); }

void App::back() {
  if (stays_.size() == 1) return go(step_towards_title(screen()));
  stays_.pop_back();
}

void App::interrupt() {
  if (clock_is_running()) paused_ = true;
}

bool App::clock_is_running() const {
  const Screen base = stays_.front().screen;
  if (base == Screen::Rush) return true;
  return (base == Screen::Siege || base == Screen::Raid) && has_run() && is_clock_running(run());
}

void App::ask(Question question) { question_ = std::move(question); }

void App::answer(bool yes) {
  const std::optional<Question> answered = std::exchange(question_, std::nullopt);
  if (answered && yes) answered->on_yes(*this);
}

void App::notify(std::string words) { notices_.push_back(std::move(words)); }
std::vector<std::string> App::take_notices() { return std::exchange(notices_, {}); }

int App::today() const { return static_cast<int>(unix_seconds() / kSecondsPerDay); }

std::uint64_t App::take_seed() {
  const std::optional<std::uint64_t> typed = seed_from_text(std::exchange(seed_text, {}));
  return typed ? *typed : static_cast<std::uint64_t>(entropy_.below(kNewSeeds));
}

const Catalog& App::catalog() { return standard_catalog(); }

}  // namespace molehold
