#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <type_traits>
#include <utility>

#include "core/base/fields.hpp"
#include "platform/input.hpp"

namespace molehold {

class Screen;
struct Model;

// How the player brought an action about. Places are in the units of the layout.
struct Gesture {
  Device device = Device::Keyboard;
  bool by_pointer = false;  // and not by a key, a pad or a screen reader
  bool held_long = false;
  Vec at{};      // where the pointer is
  Vec origin{};  // where it went down
  Rect box{};    // of the control or area
  Vec stick{};   // where a gamepad's pointed
  KeyCode key = 0;
  std::string text{};  // all that a text field now holds
};

// What a control does, as a plain value: a method of its screen, and the arguments for it.
//
//   ui::button("buy", tr("Buy"), box, on<&Shop::buy>(upgrade));
//
// An argument is an integer, a bool, an enum or an Id, and the method may take a Gesture after
// them. For what belongs to no one screen, name a function whose first parameter is the Model.
class Action {
 public:
  using Arguments = std::array<int, 2>;
  using Call = void (*)(Screen& screen, Model& model, Arguments arguments, const Gesture& gesture);

  constexpr Action() = default;
  constexpr explicit Action(Call call) : call_(call) {}

  // The same, with one more argument. A row of tabs adds the number of each in this way.
  template <class T>
  [[nodiscard]] constexpr Action with(T argument) const {
    Action longer = *this;
    if constexpr (kIsId<T>) {
      longer.arguments_[longer.count_++] = argument.index;
    } else {
      longer.arguments_[longer.count_++] = static_cast<int>(argument);
    }
    return longer;
  }

  // `screen` is the one whose view made this.
  void operator()(Screen& screen, Model& model, const Gesture& gesture) const {
    call_(screen, model, arguments_, gesture);
  }

  constexpr explicit operator bool() const { return call_ != nullptr; }
  constexpr bool operator==(const Action&) const = default;

 private:
  Call call_ = nullptr;
  Arguments arguments_{};
  std::size_t count_ = 0;
};

namespace action_calls {

template <class Parameter, std::size_t Place>
Parameter argument_for(Action::Arguments arguments, const Gesture& gesture) {
  if constexpr (std::is_same_v<Parameter, const Gesture&>) {
    return gesture;  // NOLINT(bugprone-return-const-ref-from-parameter): it outlives the call
  } else {
    return static_cast<Parameter>(std::get<Place>(arguments));
  }
}

template <class... Parameters>
void pass_arguments(auto call, Action::Arguments arguments, const Gesture& gesture) {
  [&]<std::size_t... Places>(std::index_sequence<Places...> /*unused*/) {
    call(argument_for<Parameters, Places>(arguments, gesture)...);
  }(std::index_sequence_for<Parameters...>{});
}

// The screen itself, or its part.
template <class Owner>
Owner& owner_in(auto& screen) {
  if constexpr (std::is_base_of_v<Screen, Owner>) {
    return static_cast<Owner&>(screen);
  } else {
    return static_cast<Owner&>(*screen.part());
  }
}

template <class Owner, class... Parameters>
void invoke(void (Owner::*method)(Parameters...), Screen& screen, Model& /*model*/,
            Action::Arguments arguments, const Gesture& gesture) {
  auto& owner = owner_in<Owner>(screen);
  pass_arguments<Parameters...>([&](Parameters... all) { (owner.*method)(all...); }, arguments,
                                gesture);
}

template <class... Parameters>
void invoke(void (*function)(Model&, Parameters...), Screen& /*screen*/, Model& model,
            Action::Arguments arguments, const Gesture& gesture) {
  pass_arguments<Parameters...>([&](Parameters... all) { function(model, all...); }, arguments,
                                gesture);
}

template <auto Method>
void call(Screen& screen, Model& model, Action::Arguments arguments, const Gesture& gesture) {
  action_calls::invoke(Method, screen, model, arguments, gesture);
}

}  // namespace action_calls

template <auto Method>
constexpr Action on(auto... arguments) {
  static_assert(sizeof...(arguments) <= std::tuple_size_v<Action::Arguments>);
  Action action(action_calls::call<Method>);
  ((action = action.with(arguments)), ...);
  return action;
}

}  // namespace molehold
