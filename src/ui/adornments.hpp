#pragma once

// What the kit draws over every view.
namespace molehold::ui {

// A view may call it sooner, so that what follows lies over the ring. It is drawn only once.
void draw_focus_ring();
// The last one offered in the pass, once it has stood for a moment.
void draw_tooltip();

}  // namespace molehold::ui
