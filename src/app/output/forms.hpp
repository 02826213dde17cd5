#pragma once

#include <optional>

#include "platform/form.hpp"
#include "platform/platform.hpp"

namespace molehold {

// Dear ImGui's widgets, wherever the platform keeps them.
class Forms {
 public:
  explicit Forms(Platform& platform) : platform_(platform) {}

  // Empty until they have been fetched.
  std::optional<FormReply> run(const FormRequest& request) {
    const std::string reply = platform_.run_form(FormBytes::write(request));
    if (reply.empty()) return std::nullopt;
    return FormBytes::read<FormReply>(reply);
  }

 private:
  Platform& platform_;
};

}  // namespace molehold
