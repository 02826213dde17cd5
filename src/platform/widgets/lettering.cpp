#include "platform/widgets/lettering.hpp"

#include <imgui_internal.h>

#include <array>
#include <cmath>

namespace molehold::widgets {
namespace {

constexpr float kFontLine = 1.2F;  // in ems
constexpr float kSpeck = 0.25F;    // in pixels
constexpr float kGlyphMark = -1;   // as a texture coordinate
constexpr unsigned kGlyphIndices = 6;

std::string utf8_of(unsigned code) {
  std::array<char, 5> bytes{};
  return ImTextCharToUtf8(bytes.data(), code);
}

// Gathers the draw data into strokes, joining letters that follow each other into lines.
class Tracer {
 public:
  explicit Tracer(float pixels_to_a_unit) : unit_(1 / pixels_to_a_unit) {}

  void trace(const ImDrawList& list, const ImDrawCmd& command) {
    const ImVec4 clip = command.ClipRect;
    clip_ = {clip.x * unit_, clip.y * unit_, (clip.z - clip.x) * unit_, (clip.w - clip.y) * unit_};
    strokes.push_back({.clip = clip_});
    for (unsigned i = 0; i < command.ElemCount;) {
      const unsigned index = list.IdxBuffer[static_cast<int>(command.IdxOffset + i)];
      const ImDrawVert& vertex = list.VtxBuffer[static_cast<int>(command.VtxOffset + index)];
      const bool is_letter = vertex.uv.y == kGlyphMark;
      if (is_letter) {
        add_letter(vertex);
      } else {
        after_any_words().corners.push_back(corner_of(vertex));
      }
      i += is_letter ? kGlyphIndices : 1;
    }
  }

  std::vector<FormStroke> strokes;

 private:
  [[nodiscard]] FormCorner corner_of(const ImDrawVert& vertex) const {
    return {{vertex.pos.x * unit_, vertex.pos.y * unit_}, vertex.col};
  }

  FormStroke& after_any_words() {
    if (!strokes.back().words.empty()) strokes.push_back({.clip = clip_});
    return strokes.back();
  }

  void add_letter(const ImDrawVert& vertex) {
    const auto code = static_cast<ImWchar>(vertex.uv.x);
    const bool follows = !strokes.back().words.empty() && vertex.pos.y == pen_.y &&
                         std::abs(vertex.pos.x - pen_.x) < kSpeck;
    if (!follows) after_any_words().start = corner_of(vertex);
    strokes.back().words += utf8_of(code);
    pen_ = {vertex.pos.x + ImGui::GetIO().Fonts->Fonts[0]->GetCharAdvance(code), vertex.pos.y};
  }

  float unit_;
  Rect clip_;
  ImVec2 pen_;
};

}  // namespace

void use_letters(std::span<const FormLetter> letters, float pixels) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  if (atlas.Fonts.empty()) atlas.Fonts.push_back(IM_NEW(ImFont));
  atlas.TexReady = true;
  ImFont& font = *atlas.Fonts[0];
  font.ClearOutputData();
  font.ContainerAtlas = &atlas;
  font.FontSize = std::round(pixels * kFontLine);
  const float middle = font.FontSize / 2;
  for (const FormLetter letter : letters) {
    const auto mark = static_cast<float>(letter.code);
    font.AddGlyph(nullptr, static_cast<ImWchar>(letter.code), 0, middle, kSpeck, middle + kSpeck,
                  mark, kGlyphMark, mark, kGlyphMark, letter.width * pixels);
  }
  static const ImFontConfig config;
  font.ConfigData = &config;
  font.BuildLookupTable();
  font.SetGlyphVisible(' ', true);
}

std::vector<FormStroke> strokes_of(const ImDrawData& picture, float pixels_to_a_unit) {
  Tracer tracer(pixels_to_a_unit);
  for (const ImDrawList* list : picture.CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) tracer.trace(*list, command);
  }
  return std::move(tracer.strokes);
}

}  // namespace molehold::widgets
