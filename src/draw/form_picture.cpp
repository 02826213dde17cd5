#include "draw/form_picture.hpp"

#include "draw/canvas.hpp"
#include "draw/shapes.hpp"
#include "draw/text.hpp"

namespace molehold::draw {

void form_picture(std::span<const FormStroke> strokes, float text_size) {
  if (!is_drawing()) return;
  Canvas& target = canvas();
  const Vec white = target.sprites.atlas().white_uv();
  for (const FormStroke& stroke : strokes) {
    const Clip clip(stroke.clip);
    const auto count = static_cast<int>(stroke.corners.size());
    target.list->PrimReserve(count, count);
    for (const FormCorner& corner : stroke.corners) {
      target.list->PrimVtx(target.pixel(corner.at), {white.x, white.y}, corner.color);
    }
    const ImVec4 color = ImGui::ColorConvertU32ToFloat4(stroke.start.color);
    text_at(stroke.start.at, stroke.words,
            {.size = text_size, .color = {color.x, color.y, color.z, color.w}});
  }
}

}  // namespace molehold::draw
