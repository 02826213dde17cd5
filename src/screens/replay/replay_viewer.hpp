#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "app/navigation/action.hpp"
#include "screens/replay/replay_player.hpp"
#include "screens/run_flow.hpp"

namespace molehold {

// Plays a replay that is verified. Of any other it shows what it can, and says why no more.
class ReplayViewer : public Screen {
 public:
  ReplayViewer(Model& model, Read<Replay> replay);

  // ---- These need a player.
  void play_or_pause();
  void step();
  void step_back();
  void open_review();
  void change_speed() { gear_ = (gear_ + 1) % kGears.size(); }
  // Forwards or back, by so many of the scrubber's stops.
  void skip(int stops);
  void edit_round();
  void focus_scrubber() { effects_.focus("scrubber"); }
  void scrub(const Gesture& gesture);
  void drag_scrubber(const Gesture& gesture);
  void drop_scrubber() { is_dragged_ = false; }

  // ---- These need a replay that could be read.
  void show_details(bool shown) { details_open_ = shown; }
  void share_link();
  void save_file();
  void play_seed();

  void leave();
  void tick(Tick tick) override;

  void view() const override;
  [[nodiscard]] std::string_view key() const override { return "replay"; }
  void add_state(Json& state) const override;
  void set_mood(Mood& mood) const override;

  // The part of the scrubber's box that stands for the whole of the replay.
  static Rect track_in(Rect scrubber);

 private:
  struct Gear {
    Message name;
    float speed;
  };
  static constexpr auto kGears = std::to_array<Gear>({{msg_in("speed", "1×"), 1},
                                                      {msg_in("speed", "2×"), 2},
                                                      {msg_in("speed", "4×"), 4},
                                                      {msg_in("speed", "½×"), 0.5F}});

  // Why it cannot be played; empty if it can.
  [[nodiscard]] std::string problem() const;

  void view_unplayable() const;
  // Cuts its buttons off the left of `row`.
  void view_transport(Rect& row) const;
  void view_scrubber(Rect box) const;

  Navigation& navigation_;
  Effects& effects_;
  NextGame& next_game_;
  RunFlow flow_;
  Read<Replay> replay_;
  Verification verification_;
  std::optional<ReplayPlayer> player_;  // only for a replay that is verified
  Clock clock_;
  std::size_t gear_ = 0;
  bool playing_ = true;
  bool is_dragged_ = false;
  bool details_open_ = false;
};

}  // namespace molehold
