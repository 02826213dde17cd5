#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "platform/renderer.hpp"

namespace molehold::draw {

// A stretch of a picture's triangles, to be drawn again in a later one. It holds for as long as
// `Sprites::generation` and the clip round it are the same. All of it is only for while drawing.
class Recording {
 public:
  struct Place {
    int vertex = 0;
    int index = 0;
    int stand_ins = 0;
    std::array<float, 4> clip{};
  };
  // How far the picture has come.
  static Place here();
  // Draws under the clip that was in force at that place.
  static void draw_as_at(const Place& place, void (*draw)(const void*), const void* what);

  // Takes what was drawn between. False if that will not do again, as when art was not ready.
  bool take(const Place& start, const Place& end);
  void play() const;

 private:
  // Triangles that share a texture and a clip.
  struct Batch {
    TextureId texture = nullptr;
    std::array<float, 4> clip{};
    int count = 0;  // of indices
  };

  std::vector<char> vertices_;
  std::vector<std::uint16_t> indices_;  // from the first of those
  std::vector<Batch> batches_;
};

}  // namespace molehold::draw
