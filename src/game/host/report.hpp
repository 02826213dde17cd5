#pragma once

#include <string>
#include <string_view>

namespace molehold {

// Writes the JSON that the page reads. Within a list, names are ignored.
class Report {
 public:
  void number(std::string_view name, int value);
  void decimal(std::string_view name, float value);
  void flag(std::string_view name, bool value);
  void text(std::string_view name, std::string_view value);

  void begin_object(std::string_view name = {});
  void begin_list(std::string_view name = {});
  void end();

  [[nodiscard]] const std::string& json() const { return json_; }

 private:
  void begin_value(std::string_view name);
  void quote(std::string_view value);

  std::string json_;
  std::string closers_;
};

}  // namespace molehold
