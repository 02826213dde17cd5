#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/base/fields.hpp"
#include "core/base/percent.hpp"
#include "core/model/catalog.hpp"
#include "save/json/json.hpp"

namespace molehold {

// Why a field is refused. `field` is its path in the file, and fills {field} in `problem`.
std::string fault_at(std::string_view field, Message problem);
std::string should_be_within(std::string_view field, std::int64_t least, std::int64_t most);
std::string should_hold_at_most(std::string_view field, std::size_t most);

// Walks a list of fields (core/base/fields.hpp), either writing each to JSON or reading it back.
// Beyond what the core stores it takes std::string, std::vector, std::optional and raw Json.
//
// In reading, a missing field keeps its value and an unknown one is ignored. A value of the wrong
// type or range, an unknown key or an overfull list is a failure that names its place.
class Archive {
 public:
  // The catalog is needed only where there are Ids.
  static Archive writer(Json& object, const Catalog* catalog = nullptr);
  static Archive reader(const Json& object, const Catalog* catalog = nullptr);

  template <class T>
  void operator()(std::string_view name, T& field) {
    if (!enter(name)) return;
    transfer(field);
    leave();
  }

  // The edition whose fields and enum values it covers: the catalog's, or else the newest.
  [[nodiscard]] int rules() const { return catalog_ != nullptr ? catalog_->rules : kRulesVersion; }

  // Of the first failure; empty if there was none.
  [[nodiscard]] const std::string& fault() const { return fault_; }

 private:
  struct Level {
    Json* written = nullptr;
    const Json* read = nullptr;
  };

  Archive(Level root, const Catalog* catalog);

  template <class T>
  void transfer(T& field) {
    if constexpr (std::is_enum_v<T>) {
      static constexpr auto kKeys = keys_of(T{});
      field = static_cast<T>(choice(static_cast<std::size_t>(field), kKeys));
      if (is_reading() && !exists_in(rules(), field)) fail_on_unknown(key_of(field));
    } else if constexpr (std::is_integral_v<T>) {
      constexpr std::int64_t kMost =
          std::is_same_v<T, int> ? kLargestAmount : std::int64_t{std::numeric_limits<T>::max()};
      field = static_cast<T>(integer(field, std::is_signed_v<T> ? -kMost : 0, kMost));
    } else if constexpr (kIsId<T>) {
      transfer_id(field);
    } else if constexpr (requires { field.has_value(); }) {
      if (!is_present(field.has_value())) return field.reset();
      transfer(field ? *field : field.emplace());
    } else if constexpr (FieldList<T>) {
      transfer_list(field);
    } else if (is(Json::Kind::Object)) {
      fields(*this, field);
    }
  }
  void transfer(bool& flag);
  void transfer(std::uint64_t& bits);  // as 16 hexadecimal digits, which no tool rounds
  void transfer(std::string& text);
  void transfer(Json& value);

  template <class Record>
  void transfer_id(Id<Record>& id) {
    if (!is_present(static_cast<bool>(id))) {
      id = {};
      return;
    }
    std::string key(catalog_->key(id));
    transfer(key);
    if (!is_reading()) return;
    id = catalog_->template find<Record>(key);
    if (!id) fail_on_unknown(key);
  }

  template <class List>
  void transfer_list(List& list) {
    if (!is(Json::Kind::List)) return;
    if (is_reading()) {
      if constexpr (requires { list.clear(); }) {
        list.clear();
        for (std::size_t i = 0; i < items_to_read(); ++i) list.push_back({});
      }
      const auto room = static_cast<std::size_t>(list.size());
      if (room < items_to_read()) fail(should_hold_at_most(field_path(), room));
    }
    std::size_t place = 0;
    for (auto& item : list) {
      if (!enter_item(place++)) return;
      transfer(item);
      leave();
    }
  }

  [[nodiscard]] bool is_reading() const { return path_.back().read != nullptr; }
  [[nodiscard]] std::size_t items_to_read() const { return path_.back().read->items.size(); }
  bool enter(std::string_view name);
  bool enter_item(std::size_t place);
  void leave();
  bool is(Json::Kind kind);
  [[nodiscard]] bool is_present(bool has_value) const;
  std::int64_t integer(std::int64_t value, std::int64_t least, std::int64_t most);
  std::size_t choice(std::size_t place, std::span<const std::string_view> keys);
  [[nodiscard]] std::string field_path() const;  // "hero.talents[2].rank"
  void fail(std::string cause);
  void fail_on_unknown(std::string_view key);

  std::vector<Level> path_;
  const Catalog* catalog_;
  std::string fault_;
};

// Whether text from a file has the form of a key, and so is safe to show anywhere.
bool is_key(std::string_view text);
inline bool is_key_or_none(std::string_view text) { return text.empty() || is_key(text); }

std::string hex_of(std::uint64_t bits);

}  // namespace molehold
