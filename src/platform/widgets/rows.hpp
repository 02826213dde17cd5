#pragma once

#include "platform/form.hpp"

namespace molehold::widgets {

// One widget for each row, in the current window. Notes in the reply where each is, and any edit.
void show_rows(const FormRequest& form, FormReply& reply);

}  // namespace molehold::widgets
