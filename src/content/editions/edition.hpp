#pragma once

#include <forward_list>
#include <initializer_list>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/model/catalog.hpp"

namespace molehold {

// An older edition of the rules, made from the one after it. It keeps a copy of each record that it
// names, in its own order, and may then put back whatever has changed in that copy.
class Edition {
 public:
  using Keys = std::initializer_list<std::string_view>;

  // A class, subclass or ability, with its talents.
  struct Owner {
    std::string_view key;
    Keys talents;
  };
  using Owners = std::initializer_list<Owner>;

  Edition(const Catalog& later, void (*describe)(Edition&)) : later_(&later) {
    catalog.rules = later.rules - 1;
    describe(*this);
  }
  // The catalog points into it.
  Edition(const Edition&) = delete;
  Edition(Edition&&) = delete;
  Edition& operator=(const Edition&) = delete;
  Edition& operator=(Edition&&) = delete;
  ~Edition() = default;

  void keep_class(Owner hero_class, Owners subclasses, Owners abilities);
  // An empty key among the owners means any.
  void keep_talent(std::string_view key, int tier, Keys owners);

  template <class Record, int Capacity>
  void keep(Shelf<Record, Capacity> Catalog::* shelf, Keys keys) {
    for (const std::string_view key : keys) (catalog.*shelf).push_back(&record<Record>(key));
  }

  // This edition's own copy.
  template <class Record>
  Record& record(std::string_view key) {
    auto& copies = std::get<std::forward_list<Record>>(copies_);
    for (Record& copy : copies) {
      if (key_in(copy) == key) return copy;
    }
    const Id<Record> id = later_->find<Record>(key);
    if (!id) missing_key = key;
    return copies.emplace_front(id ? (*later_)[id] : Record{});
  }

  // For a record whose behaviour has changed. What it owns stays as it was kept.
  template <class Record>
  void replace(Record old) {
    auto& kept = record<Record>(key_in(old));
    if constexpr (requires { old.talents; }) old.talents = kept.talents;
    if constexpr (requires { old.subclasses; }) {
      old.subclasses = kept.subclasses;
      old.abilities = kept.abilities;
    }
    kept = old;
  }

  Catalog catalog;
  std::string_view missing_key;  // one that it named, and that the later edition lacks

 private:
  template <class Record>
  Record& with_talents(Owner owner);
  template <class Record>
  std::span<const Record* const> list_of(Owners owners);

  template <class... Kind>
  using Lists = std::tuple<std::forward_list<Kind>...>;

  const Catalog* later_;
  Lists<HeroClass, Subclass, Ability, Talent, Item, Relic, Heirloom, Omen, Enemy, Ground, Region,
        Hazard, Encounter, Charm>
      copies_;
  Lists<std::vector<const Subclass*>, std::vector<const Ability*>, std::vector<const Talent*>>
      owned_;
};

}  // namespace molehold
