#pragma once

#include "text/families.hpp"
#include "views/records/description.hpp"

// What an offer combines with, lit in the colour of the family that they share.
namespace molehold {

// "Combines with", and then the first few by icon and name, in as many lines as the width needs.
float height_of(const Partners& partners, float width);
void show_partners(Rect box, const Partners& partners);

// Only their icons, from the left of the box, as many as it holds.
void draw_partner_icons(Rect box, const Partners& partners);

// Adds a heading and each of them, if there are any.
void add_partners(Descriptions& descriptions, const Partners& partners);

}  // namespace molehold
