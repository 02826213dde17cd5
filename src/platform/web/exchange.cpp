#include "platform/exchange.hpp"

#include <emscripten/bind.h>

#include <utility>

#include "platform/web/page.hpp"

namespace molehold::platform {
namespace {

std::vector<Delivery>& inbox() {
  static std::vector<Delivery> deliveries;
  return deliveries;
}

template <Delivery::Kind Kind>
void deliver(std::string bytes) {
  // A hidden tab takes no deliveries, while another may save thousands of times.
  if (Kind == Delivery::Kind::StorageChanged && !inbox().empty() && inbox().back().kind == Kind) {
    return;
  }
  inbox().push_back({Kind, std::move(bytes)});
}

// web/bridge/exchange.js
emscripten::val exchange() { return page()["exchange"]; }

}  // namespace

EMSCRIPTEN_BINDINGS(exchange) {
  using emscripten::function;
  function("deliverFile", &deliver<Delivery::Kind::File>);
  function("deliverLink", &deliver<Delivery::Kind::Link>);
  function("deliverNotice", &deliver<Delivery::Kind::Notice>);
  function("storageChanged", &deliver<Delivery::Kind::StorageChanged>);
}

std::vector<Delivery> take_deliveries() { return std::exchange(inbox(), {}); }

void share_link(const std::string& fragment, const std::string& title) {
  exchange().call<void>("shareLink", fragment, title);
}

void forget_link() { exchange().call<void>("forgetLink"); }

void give_file(const std::string& name, const std::string& text) {
  exchange().call<void>("giveFile", name, text);
}

void ask_for_file() { exchange().call<void>("askForFile"); }

}  // namespace molehold::platform
