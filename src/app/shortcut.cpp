#include "app/shortcut.hpp"

#include <cstddef>

namespace molehold {
namespace {

constexpr KeyCode kKeyA = 4;
constexpr KeyCode kKey1 = 30;
constexpr KeyCode kEnter = 40;
constexpr KeyCode kEscape = 41;
constexpr KeyCode kSpace = 44;
constexpr KeyCode kMinus = 45;
constexpr KeyCode kSlash = 56;
constexpr KeyCode kPageUp = 75;
constexpr KeyCode kPageDown = 78;
constexpr KeyCode kRight = 79;
constexpr KeyCode kLeft = 80;
constexpr KeyCode kDown = 81;
constexpr KeyCode kUp = 82;
constexpr KeyCode kPadDivide = 84;
constexpr KeyCode kPadEnter = 88;
constexpr KeyCode kPad1 = 89;
constexpr KeyCode kBesideLeftShift = 100;

// Where these lie on a US keyboard.
constexpr KeyCode letter(char name) { return kKeyA + (name - 'A'); }
constexpr KeyCode digit(int name) { return kKey1 + name - 1; }
constexpr KeyCode pad(int name) { return kPad1 + name - 1; }

struct FixedKey {
  Shortcut shortcut;
  KeyCode key;
};

constexpr auto kMenuKeys = std::to_array<FixedKey>({
    {Shortcut::Up, kUp},
    {Shortcut::Down, kDown},
    {Shortcut::Left, kLeft},
    {Shortcut::Right, kRight},
    {Shortcut::Confirm, kEnter},
    {Shortcut::Confirm, kSpace},
    {Shortcut::Confirm, kPadEnter},
    {Shortcut::Back, kEscape},
    {Shortcut::Pause, kEscape},
    {Shortcut::PreviousPage, kPageUp},
    {Shortcut::NextPage, kPageDown},
});

// The number pad works too, except where the player has given its key another job.
constexpr auto kSpareKeys = std::to_array<FixedKey>({
    {Shortcut::Lane0, pad(1)},
    {Shortcut::Lane1, pad(2)},
    {Shortcut::Lane2, pad(3)},
    {Shortcut::Hole0, pad(7)},
    {Shortcut::Hole1, pad(8)},
    {Shortcut::Hole2, pad(9)},
    {Shortcut::Hole3, pad(4)},
    {Shortcut::Hole4, pad(5)},
    {Shortcut::Hole5, pad(6)},
    {Shortcut::Hole6, pad(1)},
    {Shortcut::Hole7, pad(2)},
    {Shortcut::Hole8, pad(3)},
});

constexpr std::size_t index_of(Shortcut shortcut) { return static_cast<std::size_t>(shortcut); }
constexpr bool is_rebindable(Shortcut shortcut) { return shortcut < Shortcut::Up; }

// Pause belongs to both modes.
constexpr bool share_a_mode(Shortcut a, Shortcut b) {
  return a == Shortcut::Pause || b == Shortcut::Pause ||
         (a < Shortcut::Pause) == (b < Shortcut::Pause);
}

Shortcut rival_on(const KeyBindings& bindings, KeyCode key, Shortcut shortcut) {
  for (int i = 0; i < kRebindableCount; ++i) {
    const Shortcut other = nth(Shortcut::Lane0, i);
    if (other != shortcut && share_a_mode(other, shortcut) && bindings[index_of(other)] == key) {
      return other;
    }
  }
  return Shortcut::None;
}

// Where a swap with Pause would clash in the other mode, any free key serves.
KeyCode free_key(const KeyBindings& bindings, Shortcut shortcut, KeyCode wanted) {
  if (rival_on(bindings, wanted, shortcut) == Shortcut::None) return wanted;
  KeyCode key = kKeyA;
  while (rival_on(bindings, key, shortcut) != Shortcut::None) ++key;
  return key;
}

}  // namespace

KeyBindings default_bindings() {
  return {digit(1),    digit(2),    digit(3),    letter('Q'), letter('W'), digit(4),
          digit(5),    digit(6),    letter('R'), letter('H'), letter('T'), letter('V'),
          letter('P'), letter('Q'), letter('W'), letter('E'), letter('A'), letter('S'),
          letter('D'), letter('Z'), letter('X'), letter('C')};
}

bool key_means(const KeyBindings& bindings, KeyCode key, Shortcut shortcut) {
  if (is_rebindable(shortcut) && bindings[index_of(shortcut)] == key) return true;
  for (const FixedKey& fixed : kMenuKeys) {
    if (fixed.shortcut == shortcut && fixed.key == key) return true;
  }
  for (const FixedKey& spare : kSpareKeys) {
    if (spare.shortcut == shortcut && spare.key == key) {
      return rival_on(bindings, key, shortcut) == Shortcut::None;
    }
  }
  return false;
}

KeyCode main_key(const KeyBindings& bindings, Shortcut shortcut) {
  for (const FixedKey& fixed : kMenuKeys) {
    if (fixed.shortcut == shortcut) return fixed.key;
  }
  return is_rebindable(shortcut) ? bindings[index_of(shortcut)] : 0;
}

bool can_bind(KeyCode key) {
  return (key >= kKeyA && key < kEnter) || (key >= kMinus && key <= kSlash) ||
         (key >= kPadDivide && key <= kBesideLeftShift && key != kPadEnter);
}

bool rebind(KeyBindings& bindings, Shortcut shortcut, KeyCode key) {
  if (!is_rebindable(shortcut) || !can_bind(key)) return false;
  const KeyCode old_key = bindings[index_of(shortcut)];
  bindings[index_of(shortcut)] = key;
  for (Shortcut rival = rival_on(bindings, key, shortcut); rival != Shortcut::None;
       rival = rival_on(bindings, key, shortcut)) {
    bindings[index_of(rival)] = free_key(bindings, rival, old_key);
  }
  return true;
}

std::string_view shortcut_name(Shortcut shortcut) {
  constexpr auto kNames =
      make_keys("Lane 1", "Lane 2", "Lane 3", "Skill", "Armour ability", "First potion",
                "Second potion", "Third potion", "Rewind", "Hint", "Talents", "Text view", "Pause",
                "Top left hole", "Top hole", "Top right hole", "Left hole", "Middle hole",
                "Right hole", "Bottom left hole", "Bottom hole", "Bottom right hole");
  static_assert(kNames.size() == kRebindableCount);
  return is_rebindable(shortcut) ? kNames[index_of(shortcut)] : key_of(shortcut);
}

}  // namespace molehold
