#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Files and links on their way in and out.
namespace molehold::platform {

struct Delivery {
  enum class Kind : std::uint8_t {
    File,            // picked or dropped; read no further than one byte past the largest allowed
    Link,            // that the page was opened with
    Notice,          // how something that was asked for here has gone
    StorageChanged,  // by another tab
  };
  Kind kind = Kind::Notice;
  std::string bytes;
};

// All that has come since the last call.
std::vector<Delivery> take_deliveries();

// `fragment` is what follows the page's address.
void share_link(const std::string& fragment, const std::string& title);
// Takes the link out of the address bar, so that a reload opens the game.
void forget_link();

void give_file(const std::string& name, const std::string& text);
void ask_for_file();

}  // namespace molehold::platform
