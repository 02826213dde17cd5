#pragma once

#include <array>

#include "core/model/catalog.hpp"
#include "core/model/event.hpp"
#include "core/model/siege.hpp"

// A few moves on a staged field, by the real rules, to show how a class fights.
namespace molehold {

inline constexpr int kDemoColumns = 5;
inline constexpr std::array kDemoMoves{Move{MoveKind::Attack, 1}, Move{MoveKind::Attack, 2},
                                       Move{MoveKind::Skill, 1}};

Siege stage_demo(ClassId hero_class, const Catalog& catalog, HeirloomId heirloom = {});
Events play_demo(Siege& siege, Move move, const Catalog& catalog);

}  // namespace molehold
