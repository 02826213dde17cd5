#pragma once

#include <string_view>

namespace molehold {

// Says which record an event is about. Two are equal only for the same record, whatever their
// names.
class RecordRef {
 public:
  constexpr RecordRef() = default;
  template <class Record>
    requires requires { &Record::name; }
  constexpr explicit RecordRef(const Record& record) : name_(&record.name) {}

  constexpr explicit operator bool() const { return name_ != nullptr; }
  constexpr bool operator==(const RecordRef&) const = default;

  // A player is shown `name_of(ref)`, which translates it.
  [[nodiscard]] constexpr std::string_view english() const {
    return name_ != nullptr ? *name_ : "";
  }

 private:
  const std::string_view* name_ = nullptr;
};

// A record for each of the engine's own rules that events name.
struct EngineRule {
  std::string_view name;
};

namespace engine_rules {

// TRANSLATORS: The hero's stat, with which the working of each hit starts.
inline constexpr EngineRule kDamage{.name = "Damage"};
inline constexpr EngineRule kCritical{.name = "Critical"};
inline constexpr EngineRule kGlancing{.name = "Glancing"};
inline constexpr EngineRule kExposed{.name = "Exposed"};
inline constexpr EngineRule kArmour{.name = "Armour"};
inline constexpr EngineRule kDefence{.name = "Defence"};
// TRANSLATORS: A shield that absorbs damage.
inline constexpr EngineRule kWard{.name = "Ward"};
inline constexpr EngineRule kBurning{.name = "Burning"};
inline constexpr EngineRule kPoison{.name = "Poison"};
inline constexpr EngineRule kRegenOnKill{.name = "Regen on Kill"};
// TRANSLATORS: The healing between two waves.
inline constexpr EngineRule kRest{.name = "Rest"};
// TRANSLATORS: A boss loses at most one phase of its health in a round.
inline constexpr EngineRule kEndOfPhase{.name = "End of phase"};
// TRANSLATORS: The hit that set an effect off, of which the effect deals a share.
inline constexpr EngineRule kInherited{.name = "The hit before"};
// TRANSLATORS: The hero's whack-a-mole mallet, which knocks a creature one tile.
inline constexpr EngineRule kMallet{.name = "Mallet"};
// TRANSLATORS: One creature is knocked into another.
inline constexpr EngineRule kCollision{.name = "Collision"};

}  // namespace engine_rules
}  // namespace molehold
