#include "game/draw/canvas.hpp"

#include <SDL_render.h>

namespace molehold::draw {
namespace {

// Letters come from our own atlas, at any size, so ImGui's font is left without any.
void create_imgui() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.ConfigInputTrickleEventQueue = false;
  ImFont* font = IM_NEW(ImFont)();
  font->ContainerAtlas = io.Fonts;
  font->FontSize = 1;
  io.Fonts->Fonts.push_back(font);
  io.Fonts->Flags |= ImFontAtlasFlags_NoBakedLines;
  io.Fonts->TexReady = true;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
}

void submit(SDL_Renderer* renderer, const ImDrawList& list, const ImDrawCmd& command) {
  const ImVec4& clip = command.ClipRect;
  const SDL_Rect area{static_cast<int>(clip.x), static_cast<int>(clip.y),
                      static_cast<int>(clip.z) - static_cast<int>(clip.x),
                      static_cast<int>(clip.w) - static_cast<int>(clip.y)};
  if (command.ElemCount == 0 || area.w <= 0 || area.h <= 0) return;
  SDL_RenderSetClipRect(renderer, &area);
  const ImDrawVert* vertex = list.VtxBuffer.Data + command.VtxOffset;
  constexpr int kStride = sizeof(ImDrawVert);
  SDL_RenderGeometryRaw(renderer, static_cast<SDL_Texture*>(command.GetTexID()), &vertex->pos.x,
                        kStride, reinterpret_cast<const SDL_Color*>(&vertex->col), kStride,
                        &vertex->uv.x, kStride,
                        list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                        list.IdxBuffer.Data + command.IdxOffset,
                        static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
}

}  // namespace

Canvas& canvas() {
  static Canvas the_canvas;
  return the_canvas;
}

void attach(SDL_Renderer* renderer) {
  if (ImGui::GetCurrentContext() == nullptr) create_imgui();
  canvas().renderer = renderer;
  canvas().sprites = std::make_unique<Sprites>(renderer);
}

void detach() { canvas().sprites.reset(); }

void begin_pass(float seconds) {
  Canvas& target = canvas();
  const Atlas& atlas = target.sprites->atlas();
  target.page = atlas.newest_page();
  target.cut_texts.clear();

  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->TexID = target.page;
  io.Fonts->TexUvWhitePixel = {atlas.white_uv().x, atlas.white_uv().y};
  io.DisplaySize = {target.pixels.x, target.pixels.y};
  io.DeltaTime = greater(seconds, 1e-5F);  // ImGui refuses zero, which a coarse clock can give
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("screen", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoSavedSettings);
  target.list = ImGui::GetWindowDrawList();
}

void end_pass() {
  ImGui::End();
  ImGui::Render();
}

void present() {
  SDL_Renderer* renderer = canvas().renderer;
  SDL_RenderSetClipRect(renderer, nullptr);
  SDL_SetRenderDrawColor(renderer, 0x23, 0x1a, 0x2e, 0xff);
  SDL_RenderClear(renderer);
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) submit(renderer, *list, command);
  }
  SDL_RenderPresent(renderer);
}

ImU32 packed(Color color) {
  return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, color.a});
}

void add_sprite(const Sprite& sprite, const std::array<ImVec2, 4>& corners, Color color) {
  if (sprite.texture == nullptr) return;
  Canvas& target = canvas();
  if (sprite.in_atlas && sprite.texture != target.page) {
    target.page = sprite.texture;
    target.list->PopTextureID();
    target.list->PushTextureID(target.page);
  }
  const Rect uv = sprite.uv;
  target.list->AddImageQuad(sprite.texture, corners[0], corners[1], corners[2], corners[3],
                            {uv.x, uv.y}, {uv.right(), uv.y}, {uv.right(), uv.bottom()},
                            {uv.x, uv.bottom()}, packed(color));
}

}  // namespace molehold::draw
