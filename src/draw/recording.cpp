#include "draw/recording.hpp"

#include <algorithm>
#include <cstring>

#include "draw/canvas.hpp"

namespace molehold::draw {

Recording::Place Recording::here() {
  const Canvas& target = canvas();
  const ImDrawList& list = *target.list;
  const auto [left, top, right, bottom] = list._CmdHeader.ClipRect;
  return {list.VtxBuffer.Size,
          list.IdxBuffer.Size,
          target.sprites.stand_ins(),
          {left, top, right, bottom}};
}

void Recording::draw_as_at(const Place& place, void (*draw)(const void*), const void* what) {
  ImDrawList& list = *canvas().list;
  list.PushClipRect({place.clip[0], place.clip[1]}, {place.clip[2], place.clip[3]});
  draw(what);
  list.PopClipRect();
}

bool Recording::take(const Place& start, const Place& end) {
  const ImDrawList& list = *canvas().list;
  // Indices start again from 0 when they run out.
  const int first = start.vertex - static_cast<int>(list._CmdHeader.VtxOffset);
  if (first < 0 || end.stand_ins != start.stand_ins) return false;

  vertices_.assign(reinterpret_cast<const char*>(list.VtxBuffer.begin() + start.vertex),
                   reinterpret_cast<const char*>(list.VtxBuffer.begin() + end.vertex));
  indices_.assign(list.IdxBuffer.begin() + start.index, list.IdxBuffer.begin() + end.index);
  for (std::uint16_t& index : indices_) index = static_cast<std::uint16_t>(index - first);
  batches_.clear();
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const int from = static_cast<int>(command.IdxOffset);
    const int count = std::min(from + static_cast<int>(command.ElemCount), end.index) -
                      std::max(from, start.index);
    const auto [left, top, right, bottom] = command.ClipRect;
    if (count > 0) batches_.push_back({command.TextureId, {left, top, right, bottom}, count});
  }
  return true;
}

void Recording::play() const {
  if (batches_.empty()) return;
  ImDrawList& list = *canvas().list;
  const auto vertex_count = static_cast<int>(vertices_.size() / sizeof(ImDrawVert));
  list.PrimReserve(0, vertex_count);
  std::memcpy(static_cast<void*>(list._VtxWritePtr), vertices_.data(), vertices_.size());
  const unsigned first = list._VtxCurrentIdx;
  list._VtxCurrentIdx += static_cast<unsigned>(vertex_count);

  const std::uint16_t* index = indices_.data();
  for (const auto& [texture, clip, count] : batches_) {
    const ImDrawCmdHeader& now = list._CmdHeader;
    const bool differs = texture != now.TextureId || clip[0] != now.ClipRect.x ||
                         clip[1] != now.ClipRect.y || clip[2] != now.ClipRect.z ||
                         clip[3] != now.ClipRect.w;
    if (differs) {
      list.PushClipRect({clip[0], clip[1]}, {clip[2], clip[3]});
      list.PushTextureID(texture);
    }
    list.PrimReserve(count, 0);
    ImDrawIdx* written = list._IdxWritePtr;
    for (const std::uint16_t* end = index + count; index != end; ++index) {
      *written++ = static_cast<ImDrawIdx>(*index + first);
    }
    if (differs) {
      list.PopTextureID();
      list.PopClipRect();
    }
  }
}

}  // namespace molehold::draw
