#pragma once

#include <span>
#include <vector>

#include "app/history/run_history.hpp"

namespace molehold {

// An amount that came of a command, and whose it is unless a relic has made it larger.
struct Gain {
  int RelicCredit::* measure = nullptr;
  const Event* event = nullptr;
  RecordRef owner;
  int amount = 0;
};

// Remembers, through a wave, who laid each thing that goes on working: ground, burning and other
// statuses, wards, and kegs.
class Owners {
 public:
  // Reads on, and returns the gains in these events.
  std::vector<Gain> read(std::span<const Event> events, const Catalog& catalog);

 private:
  struct Claim {
    int serial = 0;  // or 0 for the ground on `tile`
    Tile tile;
    RecordRef what;  // as an event would name it
    RecordRef owner;
  };
  struct Ward {
    RecordRef owner;
    int amount = 0;
  };

  [[nodiscard]] RecordRef owner_of(RecordRef what, const Event& event) const;
  void claim(const Claim& claim);
  void note_claims(const Event& event, const Catalog& catalog);
  void spend_ward(const Event& event, std::vector<Gain>& gains);

  std::vector<Claim> claims_;
  std::vector<Ward> wards_;  // the oldest first
  Claim wreck_;              // the last summoned thing to break
};

}  // namespace molehold
