#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "platform/geometry.hpp"

// A form of stock Dear ImGui widgets, as data. On the page the widgets are a Wasm module of their
// own, which the first move does not wait for. So each frame is a request and a reply, as bytes.

namespace molehold {

struct FormRow {
  enum class Kind : std::uint8_t { Tabs, Heading, Note, Choice, Number, Switch, Button };

  Kind kind = Kind::Note;
  std::string id{};
  std::string label{};
  int value = 0;  // of Tabs or a Choice, the place among its options
  std::vector<std::string> options{};
  bool beside = false;  // the row before, if there is room
};

enum class FormKey : std::uint8_t { Up, Down, Left, Right, Enter, Space, Escape, Backspace };

struct FormInput {
  enum class Kind : std::uint8_t { Move, Down, Up, Wheel, Key, Letter };

  Kind kind = Kind::Move;
  Vec at{};      // of the wheel, `y` is how far
  int code = 0;  // a FormKey, or a letter
};

struct FormLetter {
  unsigned code = 0;
  float width = 0;  // in ems
};

// Lengths are in the units of the layout.
struct FormRequest {
  bool is_first = true;
  bool has_keyboard = false;
  Rect box;
  Vec window;
  float pixels_to_a_unit = 1;
  float text_size = 0;
  float seconds = 0;                // since the last
  std::vector<FormLetter> letters;  // all that the rows use: the game draws them itself
  std::vector<FormRow> rows;
  std::vector<FormInput> inputs;
};

struct FormCorner {
  Vec at;
  std::uint32_t color = 0;  // as Dear ImGui packs it
};

// Triangles, and then a line of text over them.
struct FormStroke {
  Rect clip;
  std::vector<FormCorner> corners;
  std::string words;
  FormCorner start;  // halfway up the line
};

// Where a row is shown, or one of its options while they are.
struct FormPlace {
  int row = 0;
  int option = -1;
  Rect box;
};

struct FormReply {
  int edited_row = -1;
  int value = 0;
  int inputs_taken = 0;    // it stops at an edit, and the rest are to be sent again
  bool has_popup = false;  // which takes every press
  bool is_typing = false;
  std::vector<FormPlace> places;
  std::vector<FormStroke> strokes;
};

void parts(auto& each, FormRow& row) {
  each(row.kind, row.id, row.label, row.value, row.options, row.beside);
}
void parts(auto& each, FormRequest& form) {
  each(form.is_first, form.has_keyboard, form.box, form.window, form.pixels_to_a_unit,
       form.text_size, form.seconds, form.letters, form.rows, form.inputs);
}
void parts(auto& each, FormStroke& stroke) {
  each(stroke.clip, stroke.corners, stroke.words, stroke.start);
}
void parts(auto& each, FormReply& reply) {
  each(reply.edited_row, reply.value, reply.inputs_taken, reply.has_popup, reply.is_typing,
       reply.places, reply.strokes);
}

// Both ends come from one build, so they agree on the layout.
class FormBytes {
 public:
  static std::string write(auto message) {
    FormBytes bytes;
    bytes(message);
    return std::move(bytes.written_);
  }

  template <class Message>
  static Message read(std::string_view written) {
    FormBytes bytes;
    bytes.unread_ = written.data();
    Message message;
    bytes(message);
    return message;
  }

  void operator()(auto&... values) { (transfer(values), ...); }

 private:
  template <class T>
  void transfer(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      copy(&value, sizeof value);
    } else if constexpr (requires { value.resize(0); }) {
      std::size_t size = value.size();
      transfer(size);
      value.resize(size);
      for (auto& item : value) transfer(item);
    } else {
      parts(*this, value);
    }
  }

  void copy(void* place, std::size_t size) {
    if (unread_ == nullptr) {
      written_.append(static_cast<const char*>(place), size);
      return;
    }
    std::memcpy(place, unread_, size);
    unread_ += size;
  }

  std::string written_;
  const char* unread_ = nullptr;
};

}  // namespace molehold
