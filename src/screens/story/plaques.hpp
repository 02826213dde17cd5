#pragma once

#include "core/model/catalog.hpp"
#include "platform/geometry.hpp"

// What the story shows of the run ahead, along the top of `room`. Rules without regions have
// neither.
namespace molehold {

void show_last_bosses(Rect room, const Catalog& catalog, float age);
void show_acts(Rect room, const Catalog& catalog, float age);

}  // namespace molehold
