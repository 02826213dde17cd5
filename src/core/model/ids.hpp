#pragma once

#include "core/base/fields.hpp"

namespace molehold {

struct Ability;
struct Charm;
struct Encounter;
struct Enemy;
struct Ground;
struct Hazard;
struct Heirloom;
struct HeroClass;
struct Item;
struct Omen;
struct Region;
struct Relic;
struct Subclass;
struct Talent;

using AbilityId = Id<Ability>;
using CharmId = Id<Charm>;
using ClassId = Id<HeroClass>;
using EncounterId = Id<Encounter>;
using EnemyId = Id<Enemy>;
using GroundId = Id<Ground>;
using HazardId = Id<Hazard>;
using HeirloomId = Id<Heirloom>;
using ItemId = Id<Item>;
using OmenId = Id<Omen>;
using RegionId = Id<Region>;
using RelicId = Id<Relic>;
using SubclassId = Id<Subclass>;
using TalentId = Id<Talent>;

}  // namespace molehold
