#include "platform/widgets/theme.hpp"

#include <imgui.h>

#include <initializer_list>

namespace molehold::widgets {
namespace {

void paint(unsigned rgb, std::initializer_list<ImGuiCol> parts) {
  const ImU32 packed = IM_COL32(rgb >> 16U, rgb >> 8U & 0xffU, rgb & 0xffU, 0xffU);
  for (const ImGuiCol part : parts) {
    ImGui::GetStyle().Colors[part] = ImGui::ColorConvertU32ToFloat4(packed);
  }
}

}  // namespace

void use_theme(float pixels_to_a_unit) {
  ImGuiStyle& style = ImGui::GetStyle() = {};
  style.WindowPadding = {12, 12};
  style.FramePadding = {8, 5};
  style.ItemSpacing = {8, 6};
  style.WindowRounding = 14;
  style.FrameRounding = style.PopupRounding = style.TabRounding = 7;
  style.ScrollbarSize = 12;
  style.SeparatorTextPadding = {0, 3};
  style.ScaleAllSizes(pixels_to_a_unit);
  style.WindowBorderSize = style.PopupBorderSize = style.TabBarBorderSize = 2 * pixels_to_a_unit;
  style.AntiAliasedLinesUseTex = false;

  // The palette of draw/color.hpp.
  paint(0x231a2e, {ImGuiCol_Border, ImGuiCol_FrameBg, ImGuiCol_PopupBg, ImGuiCol_Tab});
  paint(0x2b2a55, {ImGuiCol_WindowBg});
  paint(0x4d4585, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Button,
                   ImGuiCol_Header, ImGuiCol_TabActive, ImGuiCol_TabUnfocusedActive,
                   ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
  paint(0x8a5fc0, {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered,
                   ImGuiCol_HeaderActive, ImGuiCol_TabHovered, ImGuiCol_TextSelectedBg,
                   ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(0xc4c2d6, {ImGuiCol_TextDisabled});
  paint(0xfff2d4, {ImGuiCol_Text});
  paint(0xffc94d, {ImGuiCol_CheckMark, ImGuiCol_NavHighlight});
  style.Colors[ImGuiCol_ScrollbarBg] = {};
}

}  // namespace molehold::widgets
