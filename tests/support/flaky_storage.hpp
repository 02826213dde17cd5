#pragma once

#include <map>

#include "save/json/json.hpp"
#include "save/storage/storage.hpp"

namespace molehold {

// Storage with a browser's faults, and its contents in the open.
struct FlakyStorage : Storage {
  std::map<std::string, std::string, std::less<>> entries;
  std::size_t quota = SIZE_MAX;
  bool blocked = false;
  mutable std::size_t bytes_moved = 0;

  [[nodiscard]] std::size_t used() const {
    std::size_t bytes = 0;
    for (const auto& [key, text] : entries) bytes += key.size() + text.size();
    return bytes;
  }

  [[nodiscard]] Json as_json() const {
    Json all = Json::object();
    for (const auto& [key, text] : entries) all.set(key, text);
    return all;
  }

  [[nodiscard]] bool available() const override { return !blocked; }

  [[nodiscard]] std::optional<std::string> read(std::string_view key) const override {
    const auto entry = entries.find(key);
    if (blocked || entry == entries.end()) return std::nullopt;
    bytes_moved += entry->second.size();
    return entry->second;
  }

  WriteResult write(std::string_view key, std::string_view text) override {
    if (blocked) return WriteResult::Unavailable;
    const auto old = entries.find(key);
    const std::size_t freed = old == entries.end() ? 0 : key.size() + old->second.size();
    if (used() - freed + key.size() + text.size() > quota) return WriteResult::Full;
    entries[std::string(key)] = text;
    bytes_moved += text.size();
    return WriteResult::Written;
  }

  void remove(std::string_view key) override { entries.erase(std::string(key)); }
};

}  // namespace molehold
