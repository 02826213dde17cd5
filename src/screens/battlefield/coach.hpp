#pragma once

#include <optional>
#include <string>

#include "app/field/tips.hpp"
#include "app/output/effects.hpp"
#include "app/settings/devices.hpp"
#include "bots/hint.hpp"

namespace molehold::field {

// Says one tip or hint at a time: until the next move, and for long enough to be read.
class Coach {
 public:
  Coach(Settings& settings, const Devices& devices, Effects& effects)
      : settings_(settings), devices_(devices), effects_(effects) {}

  void tick(float seconds) { age_ += seconds; }
  // Ends what a move has outdated. A new tip waits until the field is at rest.
  void follow(const Siege& siege, const FieldSummary& summary, const Catalog& catalog,
              bool at_rest);
  // The field has changed, as it does in Live with no move. A warning that no longer holds goes,
  // and a hint is sought anew: it stays only while it names the same move.
  void reconsider(const Siege& siege, const FieldSummary& summary, const Catalog& catalog);
  void dismiss();
  // Tips speak of moves, so while the Mallet is in hand one waits out of sight. A hint stays.
  void set_aside(bool aside);

  // Says these words once, in place of any tip, for as long as it is given them.
  void teach(Tip tip);
  // Dismisses what it has taught, and is ready to say that again.
  void forget();
  // Says why something cannot be done.
  void explain(Tip tip);

  // A knock makes way for a new tip. If it is taken back, those given since count as unseen.
  void note_knock(Knock knock);
  void take_knock_back();

  void seek_hint(const Siege& siege, const Catalog& catalog);
  void drop_hint();
  // One step of the search. The last gives the hint, and says why.
  std::optional<Hint> work_on_hint(const Siege& siege);

  // How to do things with the device in use.
  [[nodiscard]] DeviceTips device_tips(Tempo tempo) const;
  [[nodiscard]] const std::optional<Tip>& tip() const { return tip_; }
  [[nodiscard]] std::string words() const { return tip_ ? tip_->words : ""; }
  [[nodiscard]] float age() const { return age_; }
  [[nodiscard]] bool is_hinting() const { return hinted_.has_value(); }
  [[nodiscard]] std::optional<Knock> hinted_knock() const { return hinted_knock_; }
  [[nodiscard]] bool is_seeking() const { return search_.has_value(); }

 private:
  void say(Tip tip, float reading_time);

  Settings& settings_;
  const Devices& devices_;
  Effects& effects_;
  std::optional<HintSearch> search_;
  std::optional<Tip> tip_;
  std::optional<Tip> aside_;
  std::optional<Move> hinted_;         // when the tip is a hint
  std::optional<Knock> hinted_knock_;  // until it is made
  std::string taught_;
  std::size_t seen_before_knock_ = 0;
  int moves_before_knock_ = -1;
  float age_ = 0;
  float reading_time_ = 0;
  int moves_ = -1;  // the hero's, when a tip was last looked for
};

}  // namespace molehold::field
