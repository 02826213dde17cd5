#include "screens/replay/replay_viewer.hpp"

#include <utility>

#include "app/navigation/soundscape.hpp"
#include "i18n/tr.hpp"
#include "puzzles/staging.hpp"
#include "screens/list.hpp"
#include "screens/share.hpp"
#include "text/format.hpp"

namespace molehold {

ScreenPtr ReplayScreen::make(Model& model) const {
  return std::make_unique<ReplayViewer>(model, replay);
}

ReplayViewer::ReplayViewer(Model& model, Read<Replay> replay)
    : navigation_(model.navigation),
      effects_(model.effects),
      next_game_(model.next_game),
      flow_(model),
      replay_(std::move(replay)) {
  if (!replay_) return;
  verification_ = verify(*replay_);
  if (verification_.verdict == Verdict::Verified) player_.emplace(*replay_, model);
}

void ReplayViewer::play_or_pause() {
  if (player_->timeline().at_end()) player_->seek(0);
  playing_ = !playing_;
}

void ReplayViewer::step() {
  playing_ = false;
  player_->step();
}

void ReplayViewer::step_back() {
  playing_ = false;
  player_->step_back();
}

void ReplayViewer::open_review() {
  playing_ = false;
  navigation_.open(ReviewScreen{*replay_});
}

void ReplayViewer::skip(int stops) {
  constexpr int kStops = 20;
  const Timeline& timeline = player_->timeline();
  player_->seek(timeline.time() + stops * (timeline.length() / kStops + 1));
}

void ReplayViewer::scrub(const Gesture& gesture) {
  const Rect track = track_in(gesture.box);
  const float share = limit((gesture.at.x - track.x) / track.w, 0, 1);
  player_->seek(static_cast<int>(share * to_float(player_->timeline().length())));
  focus_scrubber();
}

void ReplayViewer::drag_scrubber(const Gesture& gesture) {
  is_dragged_ = true;
  scrub(gesture);
}

void ReplayViewer::set_mood(Mood& mood) const {
  mood.music = player_ ? region_music(player_->run(), player_->catalog()) : Music::Battle;
}

void ReplayViewer::share_link() { share(*replay_, effects_); }

void ReplayViewer::save_file() { effects_.add(effect::GiveFile{file_of(*replay_)}); }

void ReplayViewer::edit_round() {
  if (!player_) return;
  playing_ = details_open_ = false;
  navigation_.open(EditorScreen{position_of(player_->run(), player_->catalog())});
}

void ReplayViewer::play_seed() {
  effects_.add(effect::ForgetLink{});
  const std::optional<RushTerms>& rush = replay_->rush;
  if (!rush) return flow_.start(NextGame::run_of(*replay_));
  next_game_.take_rush(*rush, replay_->seed);
  navigation_.go(RushScreen{});
}

void ReplayViewer::leave() {
  effects_.add(effect::ForgetLink{});
  navigation_.back();
}

void ReplayViewer::tick(Tick tick) {
  if (!player_) return;
  const float speed = kGears[gear_].speed;
  if (playing_ && !details_open_ && !is_dragged_) {
    player_->advance(clock_.advance(static_cast<std::int64_t>(to_float(tick.play_micros) * speed)));
    playing_ = !player_->timeline().at_end();
  }
  player_->animate(tick.seconds, speed);
}

void ReplayViewer::add_state(Json& state) const {
  Json replay = Json::object({{"verdict", replay_ ? key_of(verification_.verdict) : "unreadable"},
                              {"problem", problem()},
                              {"seed", replay_->seed.text},
                              {"final_score", verification_.result.score}});
  if (player_) {
    replay.set("score", player_->score());
    replay.set("time", player_->timeline().time());
    replay.set("length", player_->timeline().length());
    replay.set("playing", playing_);
  }
  state.set("replay", std::move(replay));
}

Rect ReplayViewer::track_in(Rect scrubber) { return scrubber.inset(12, 0).middle(scrubber.w, 12); }

std::string ReplayViewer::problem() const {
  if (!replay_) {
    const Failure& failure = replay_.failure();
    return join_sentences(
        {tr("This replay cannot be opened: {cause}.", {{"cause", failure.cause}}),
         failure.newer ? tr("Reload the page to update.") : tr("Ask for it to be sent again.")});
  }
  switch (verification_.verdict) {
    case Verdict::Verified: break;
    case Verdict::OtherRules:
      return tr(
          "This was played under newer rules, so it cannot be played back until you reload the "
          "page to update. This is its recorded result.");
    case Verdict::Mismatch:
      return tr("This replay does not check out: {cause}. This is only what it claims.",
                {{"cause", verification_.cause}});
  }
  return {};
}

}  // namespace molehold
