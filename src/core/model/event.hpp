#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/base/message.hpp"
#include "core/model/creature.hpp"
#include "core/model/hits.hpp"
#include "core/model/record_ref.hpp"

namespace molehold {

// The fields that each kind fills in, beyond `tick`, `cause` and `effect`. "Creature" stands for
// `serial`, `enemy` and `tile`, and "other" for `other_serial`, `other_enemy` and `to`.
enum class EventKind : std::uint8_t {
  // The hero.
  HeroMoved,      // source: the kind of move; tile.lane to to.lane; subject: the move
  Whiffed,        // the attack hit nothing
  HeroHurt,       // creature: the attacker; amount: health lost; extra: health left
  HeroDodged,     // creature
  HeroParried,    // creature
  HeroEvaded,     // creature: its attack fell on other lanes, or on smoke
  HealthSpent,    // amount
  WardSpent,      // amount
  WardGained,     // amount
  HeroHealed,     // amount
  MagicChanged,   // amount, signed
  EnergyChanged,  // amount, signed
  KnocksChanged,  // amount, signed: the Mallet's charges
  GoldChanged,    // amount, signed; creature, if a kill paid it
  Scored,         // amount; extra: the combo; creature, if a kill scored it
  LevelGained,    // amount: the new level
  HeroFell,

  // Creatures.
  Arrived,     // creature; amount: its health
  Summoned,    // creature; amount: its health
  Stepped,     // creature; to
  Shoved,      // creature; to: moved by an arrival, or by a trade of places
  Pushed,      // creature; to
  Knocked,     // creature; to: the Mallet's swing, which Pushed or Collided follows
  Collided,    // creature: the one knocked; other: the one in its way
  Aimed,       // creature; lanes
  Attacked,    // creature; lanes; amount: its damage before the hero's defences
  Shielded,    // in place of Attacked. Creature: the shooter; other: the shield; lanes; amount
  Cancelled,   // creature: its attack will not come
  Trampled,    // creature: it hits what blocks its way, on `to`
  Struck,      // creature; amount; extra: health left; source; critical; glancing
  Blocked,     // creature; source: the strike did nothing
  Healed,      // creature; amount; extra: health now
  Warded,      // creature; amount
  Afflicted,   // creature; status; amount: ticks
  Hid,         // creature
  Surfaced,    // creature
  Announced,   // creature; announcement
  PhaseBegan,  // creature; amount: the phase; announcement
  Died,        // creature; lanes: of an attack that it was winding up
  Left,        // creature

  // The field and the run.
  Burst,       // an effect shown on `tile`, with or without a target
  GroundLaid,  // tile; subject: the ground
  LaneSmoked,  // lanes
  LaneBarred,  // lanes
  SiteActed,   // tile and to: the ends of a site of the region's rule; announcement
  Enraged,
  ChainStopped,  // amount: the reactions after which it took no more
  RoundEnded,
  WaveBegan,     // amount: the wave
  WaveCleared,   // amount: the wave
  RaidEnded,     // amount: gold; extra: the part of it that was earned by playing
  GiftReceived,  // subject: an item; or amount: gold
  Rewound,

  // One step of the arithmetic of the next strike or blow: subject; amount: the running total.
  Term,
};

// Words for something that only one kind of creature does. Events point to it, so it is a constant.
struct Announcement {
  Message sentence;  // "{name} beats its drum."
  Message caption;   // "beats its drum", shown beside the creature or under its name
};

// Something that the rules did, for the picture, the sound and the words. Never part of the state.
struct Event {
  EventKind kind = EventKind::RoundEnded;
  int tick = 0;
  int serial = 0;  // 0 for no creature
  EnemyId enemy;
  Tile tile;
  Tile to;
  int other_serial = 0;
  EnemyId other_enemy;
  Lanes lanes = kNoLanes;
  Source source = Source::Effect;
  int amount = 0;
  int extra = 0;
  bool critical = false;
  bool glancing = false;
  Status status{};
  const Announcement* announcement = nullptr;
  RecordRef subject;
  RecordRef cause;          // the record whose rule is running
  std::string_view effect;  // and its drawing in assets/art/effects

  bool operator==(const Event&) const = default;
};

// The rules take a pointer to these, and with none they record nothing and allocate nothing.
using Events = std::vector<Event>;

}  // namespace molehold
