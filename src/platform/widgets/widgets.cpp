#include "platform/widgets/widgets.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>

#include "platform/widgets/lettering.hpp"
#include "platform/widgets/rows.hpp"
#include "platform/widgets/theme.hpp"

namespace molehold {
namespace {

constexpr float kInstant = 1e-3F;  // Dear ImGui allows no frame without time
constexpr float kUnitsToAWheelStep = 80;

// By FormKey.
constexpr std::array kImGuiKeys{ImGuiKey_UpArrow,    ImGuiKey_DownArrow, ImGuiKey_LeftArrow,
                                ImGuiKey_RightArrow, ImGuiKey_Enter,     ImGuiKey_Space,
                                ImGuiKey_Escape,     ImGuiKey_Backspace};

void start_afresh() {
  if (ImGui::GetCurrentContext() != nullptr) ImGui::DestroyContext();
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTrickleEventQueue = false;
}

void run_frame(const FormRequest& form, float seconds, FormReply& reply) {
  const float zoom = form.pixels_to_a_unit;
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {form.window.x * zoom, form.window.y * zoom};
  io.DeltaTime = std::max(seconds, kInstant);
  io.ConfigFlags = form.has_keyboard ? ImGuiConfigFlags_NavEnableKeyboard : 0;
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({form.box.x * zoom, form.box.y * zoom});
  ImGui::SetNextWindowSize({form.box.w * zoom, form.box.h * zoom});
  ImGui::Begin("form", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  reply.has_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  if (form.has_keyboard && !reply.has_popup && !ImGui::IsWindowFocused()) ImGui::SetWindowFocus();
  widgets::show_rows(form, reply);
  ImGui::End();
  ImGui::Render();
  reply.is_typing = io.WantTextInput;
}

// Dear ImGui polls its input, and wants a hover before a press. So each input has frames of its
// own.
void take_input(const FormRequest& form, const FormInput& input, FormReply& reply) {
  using enum FormInput::Kind;
  ImGuiIO& io = ImGui::GetIO();
  const auto frame = [&] { run_frame(form, 0, reply); };
  if (input.kind == Key) {
    const ImGuiKey key = kImGuiKeys[static_cast<std::size_t>(input.code)];
    io.AddKeyEvent(key, true);
    frame();
    io.AddKeyEvent(key, false);
  } else if (input.kind == Letter) {
    io.AddInputCharacter(static_cast<unsigned>(input.code));
  } else if (input.kind == Wheel) {
    io.AddMouseWheelEvent(0, -input.at.y / kUnitsToAWheelStep);
  } else {
    io.AddMousePosEvent(input.at.x * form.pixels_to_a_unit, input.at.y * form.pixels_to_a_unit);
    if (input.kind == Move) return;
    frame();
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, input.kind == Down);
  }
  frame();
}

}  // namespace

std::string serve_form(std::string_view request) {
  const auto form = FormBytes::read<FormRequest>(request);
  if (form.is_first) start_afresh();
  widgets::use_theme(form.pixels_to_a_unit);
  widgets::use_letters(form.letters, form.text_size * form.pixels_to_a_unit);

  FormReply reply;
  run_frame(form, form.seconds, reply);
  for (const FormInput& input : form.inputs) {
    if (reply.edited_row >= 0) break;
    take_input(form, input, reply);
    ++reply.inputs_taken;
  }
  // A list that has just opened is measured in one frame, and shown in the next.
  if (reply.inputs_taken > 0 && reply.edited_row < 0) run_frame(form, 0, reply);
  reply.strokes = widgets::strokes_of(*ImGui::GetDrawData(), form.pixels_to_a_unit);
  return FormBytes::write(std::move(reply));
}

}  // namespace molehold
