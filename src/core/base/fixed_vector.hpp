#pragma once

#include <array>
#include <cstddef>

namespace molehold {

template <class T, std::size_t Size>
struct Zeroed {
  std::array<T, Size> items{};
};

// A list with its storage inside, so that what holds it stays trivially copyable.
template <class T, int Capacity, class Room = Zeroed<T, static_cast<std::size_t>(Capacity)>>
class FixedVector {
 public:
  using value_type = T;
  static constexpr int kCapacity = Capacity;

  // Returns false, and changes nothing, when full.
  constexpr bool push_back(const T& item) {
    if (full()) return false;
    (*this)[size_++] = item;
    return true;
  }

  // Keeps the order of the rest.
  constexpr void erase_at(int index) {
    for (int i = index; i + 1 < size_; ++i) (*this)[i] = (*this)[i + 1];
    --size_;
  }

  constexpr void erase_if(auto unwanted) {
    int kept = 0;
    for (int i = 0; i < size_; ++i) {
      if (unwanted((*this)[i])) continue;
      if (kept != i) (*this)[kept] = (*this)[i];
      ++kept;
    }
    size_ = kept;
  }

  constexpr void clear() { size_ = 0; }

  [[nodiscard]] constexpr bool contains(const T& wanted) const {
    for (int i = 0; i < size_; ++i) {
      if ((*this)[i] == wanted) return true;
    }
    return false;
  }

  [[nodiscard]] constexpr int size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr bool full() const { return size_ == Capacity; }

  constexpr T& operator[](int index) { return room_.items[static_cast<std::size_t>(index)]; }
  constexpr const T& operator[](int index) const {
    return room_.items[static_cast<std::size_t>(index)];
  }
  constexpr T& back() { return (*this)[size_ - 1]; }
  [[nodiscard]] constexpr const T& back() const { return (*this)[size_ - 1]; }
  constexpr T* begin() { return room_.items.data(); }
  constexpr T* end() { return room_.items.data() + size_; }
  [[nodiscard]] constexpr const T* begin() const { return room_.items.data(); }
  [[nodiscard]] constexpr const T* end() const { return room_.items.data() + size_; }

 private:
  Room room_;
  int size_ = 0;
};

}  // namespace molehold
