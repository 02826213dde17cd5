#pragma once

#include "core/model/catalog.hpp"
#include "platform/geometry.hpp"

// The controls with which Hero Select picks an heirloom.
namespace molehold {

// None and Surprise me, and then every heirloom if there is room, or else a way to the dialog.
void heirloom_row(Rect box, HeirloomId picked, const Catalog& catalog);
// Every heirloom, with its rule and its price.
void heirloom_dialog(HeirloomId picked, const Catalog& catalog);

}  // namespace molehold
