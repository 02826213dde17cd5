// widgets.wasm, which web/bridge/widgets.js drives.
#include <cstddef>

#include "platform/widgets/widgets.hpp"

namespace {

std::string message;

}  // namespace

extern "C" {

// Makes room for a request, or says where the reply of this size is.
char* message_address(std::size_t size) {
  message.resize(size);
  return message.data();
}

// Returns the size of the reply.
std::size_t serve() {
  message = molehold::serve_form(message);
  return message.size();
}

}  // extern "C"
