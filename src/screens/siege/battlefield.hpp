#pragma once

#include <optional>

#include "app/field/hud_parts.hpp"
#include "app/field/pending_knock.hpp"
#include "app/field/playback.hpp"
#include "screens/run/run_screen.hpp"
#include "screens/siege/coach.hpp"
#include "screens/siege/combat_log.hpp"
#include "screens/siege/creature_study.hpp"
#include "screens/siege/mallet_hand.hpp"
#include "screens/siege/move_picker.hpp"

namespace molehold::field {

// The Siege screen. It sends the player's moves to the run, and keeps its parts in step with it.
class Battlefield : public RunScreen {
 public:
  explicit Battlefield(Model& model);

  // ---- Making a move

  // Picking the picked move again puts it back.
  void pick(MoveKind kind, int slot, const Gesture& gesture);
  void put_back();
  void point_at(int lane);
  void point_away();
  // A finger's first tap only previews.
  void press_lane(int lane, const Gesture& gesture);
  // While a knock is pending, it takes back only that.
  void rewind();
  void ask_for_hint(const Gesture& gesture);

  // ---- Making a knock, in three steps or by a drag (battlefield_mallet.cpp)

  void toggle_mallet();
  void choose_target(int serial);
  void point_towards(Direction direction) { mallet_.point(direction); }
  void point_nowhere() { mallet_.point(std::nullopt); }
  void knock_towards(Direction direction);
  void step_back();
  // The serial is 0 for a drag that began on no creature.
  void drag(int serial, bool upright, const Gesture& gesture);
  void drop(bool upright, const Gesture& gesture);
  void end_drag();
  void take_knock_back();
  void confirm_knock();

  // ---- Reading the field

  void hover(int serial) { study_.hover(serial); }
  void study(int serial);
  void close_card();
  void close_bubble();
  void set_log_open(bool open);
  void set_log_unfolded(bool unfolded) { log_.set_unfolded(unfolded); }
  // The dialog of effects has a page for the relics, and then one for each lane.
  static constexpr int kRelicsPage = 0;
  void open_effects(int page);
  // At the lane that was last previewed.
  void open_working() { open_effects(1 + picker_.last_previewed_lane()); }
  void close_effects() { effects_page_.reset(); }
  void set_text_view(bool in_text);
  void skip_ending() { is_ending_skipped_ = true; }

  // ---- As a screen

  void tick(Tick tick) override;
  void uncover() override;
  void view() const override;
  [[nodiscard]] std::string_view key() const override { return "siege"; }
  void add_state(Json& state) const override;
  [[nodiscard]] bool lingers() const override;

  // ---- For its views

  // The run, as any pending knock leaves it.
  [[nodiscard]] const Siege& field() const { return pending_ ? pending_->field : run(); }
  [[nodiscard]] const MalletHand& mallet() const { return mallet_; }
  [[nodiscard]] const std::optional<PendingKnock>& pending_knock() const { return pending_; }
  [[nodiscard]] bool awaits_confirmation() const { return pending_ && pending_->ends_the_fight; }
  // That of a hint, or of a first run's lesson.
  [[nodiscard]] std::optional<Knock> suggested_knock() const;
  [[nodiscard]] Dangers dangers() const {
    return with_shields(summary_.dangers, picker_.options());
  }
  [[nodiscard]] const Playback& playback() const { return playback_; }
  [[nodiscard]] const FieldSummary& summary() const { return summary_; }
  [[nodiscard]] const MovePicker& picker() const { return picker_; }
  [[nodiscard]] const CreatureStudy& creature_study() const { return study_; }
  [[nodiscard]] const Coach& coach() const { return coach_; }
  [[nodiscard]] const CombatLog& log() const { return log_; }
  [[nodiscard]] std::optional<int> effects_page() const { return effects_page_; }
  [[nodiscard]] bool is_in_text() const { return settings_.text_view; }
  // The run has moved on, and the last round is playing out.
  [[nodiscard]] bool is_decided() const { return run().phase != Phase::Siege; }
  [[nodiscard]] const RoundPreview* preview() const {
    const bool takes_a_move = !is_decided() && !mallet_.is_raised() && !awaits_confirmation();
    return takes_a_move ? picker_.preview() : nullptr;
  }

 private:
  [[nodiscard]] std::optional<Music> music() const override;

  void play(Command command);
  void skip_ahead();
  void suggest(const Hint& hint);
  void advise();
  void light_hud();
  void catch_up();
  void follow_run();
  void tell_of(const Events& events);
  void announce_with_field(Lines spoken);

  [[nodiscard]] std::optional<Knock> lesson() const;
  void begin_drag(int serial);
  void clear_the_view();
  void lower_mallet();
  void knock(Knock knock);
  void make_pending_knock();

  Settings& settings_;
  Effects& effects_;
  Notices& notices_;
  const Devices& devices_;

  Playback playback_;
  FieldSummary summary_;
  MovePicker picker_;
  CreatureStudy study_;
  Coach coach_;
  CombatLog log_;
  MalletHand mallet_;
  HudParts dim_;
  std::optional<PendingKnock> pending_;
  std::optional<int> effects_page_;
  Events unshown_;                  // of a knock that has just been made
  bool is_drag_under_way_ = false;  // even one that was refused

  // Of the run, when it was last followed.
  std::size_t commands_seen_ = 0;
  int tick_seen_ = 0;
  bool is_ending_skipped_ = false;
};

// The id of a lane's control.
std::string lane_id(int lane);

}  // namespace molehold::field
