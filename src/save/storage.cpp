#include "save/storage.hpp"

namespace molehold {

std::optional<std::string> MemoryStorage::read(std::string_view key) const {
  for (const Entry& entry : entries_) {
    if (entry.key == key) return entry.text;
  }
  return std::nullopt;
}

WriteResult MemoryStorage::write(std::string_view key, std::string_view text) {
  Entry entry{std::string(key), std::string(text)};
  remove(entry.key);
  entries_.push_back(std::move(entry));
  return WriteResult::Written;
}

void MemoryStorage::remove(std::string_view key) {
  std::erase_if(entries_, [key](const Entry& entry) { return entry.key == key; });
}

}  // namespace molehold
