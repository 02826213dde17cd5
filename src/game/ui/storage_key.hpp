#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <string_view>

#include "game/ui/frame.hpp"

namespace molehold::ui {

// ImGui's name for one fact about something on the current layer.
inline ImGuiID storage_key(std::string_view fact, std::string_view id) {
  const std::string& layer = frame().layer;
  const ImGuiID of_layer = ImHashData(layer.data(), layer.size());
  return ImHashData(id.data(), id.size(), ImHashData(fact.data(), fact.size(), of_layer));
}

}  // namespace molehold::ui
