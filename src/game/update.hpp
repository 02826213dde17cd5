#pragma once

#include <variant>

#include "app/model/model.hpp"
#include "platform/program.hpp"
#include "ui/input/routing.hpp"

namespace molehold {

struct VisitBegan {
  Launch launch;
};
struct TimePassed {
  std::int64_t micros = 0;
};
struct LookedAway {};
struct LanguageChanged {
  const Language* from = nullptr;
};

// All that can happen to the model: an action of the player's, time, or news from the platform.
using Occurrence = std::variant<ui::Trigger, TimePassed, VisitBegan, LookedAway, LanguageChanged,
                                Delivery, Device, Environment>;

// The one way that the model changes. What is to be done outside it is left in `model.effects`.
void update(Model& model, const Occurrence& occurrence);

// Lets the screen on top see input before it is routed. Returns whether it has kept it.
bool offer_input(Model& model, const InputEvent& event);

}  // namespace molehold
