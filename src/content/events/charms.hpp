#pragma once

#include "core/model/catalog.hpp"

namespace molehold::charms {

extern const Charm kSwornSword, kOiledMallet, kKeenEdge, kLuckyStar, kOldBlessing, kHeadStart,
    kWarmHands, kEarthworks, kBorrowedBees, kSpareKegs, kStoneSkin, kRedThirst, kForbiddenPage,
    kLeadenArm, kBrittleBones, kInDebt, kSoreArms, kLateToTheWall;

void add_charms(Catalog& catalog);

}  // namespace molehold::charms
