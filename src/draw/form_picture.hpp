#pragma once

#include <span>

#include "platform/form.hpp"

namespace molehold::draw {

// What Dear ImGui drew of a form, with its text at this size.
void form_picture(std::span<const FormStroke> strokes, float text_size);

}  // namespace molehold::draw
