#pragma once

#include <string>
#include <string_view>

namespace molehold {

// Runs Dear ImGui on a FormRequest, and returns a FormReply: see platform/form.hpp.
std::string serve_form(std::string_view request);

}  // namespace molehold
