#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "i18n/tr.hpp"
#include "platform/form.hpp"
#include "puzzles/position.hpp"
#include "text/records.hpp"

namespace molehold {

// The rows of one page of the editor, each with what it does to the position. They refer to the
// position's parts, so they are made afresh after any change to it.
class PositionForm {
 public:
  using Setter = std::function<void(int)>;

  // `staged` is the position as it would be played, which gives the numbers that it leaves out.
  PositionForm(Position& edited, const Siege& as_staged)
      : position(edited), staged(as_staged), catalog(catalog_of(edited)) {}

  void add(FormRow row, Setter set = {});
  void number(std::string id, std::string label, int value, int least, int most, Setter set);

  // A list of the records that `fits` lets in, by name, after "None" if it may be none.
  template <class Record>
  void record(std::string id, std::string label, Id<Record> chosen, auto fits, auto set,
              bool may_be_none = true) {
    Named named;
    for (int i = 0; i < catalog.shelf(chosen).size(); ++i) {
      const Id<Record> each{i};
      if (each == chosen || fits(each)) named.emplace_back(name_of(catalog[each]), i);
    }
    choice(std::move(id), std::move(label), std::move(named), chosen.index, may_be_none,
           [set](int index) { set(Id<Record>{index}); });
  }

  Position& position;
  const Siege& staged;
  const Catalog& catalog;
  std::vector<FormRow> rows;
  std::vector<Setter> setters;

 private:
  using Named = std::vector<std::pair<std::string, int>>;

  void choice(std::string id, std::string label, Named unsorted, int chosen, bool may_be_none,
              Setter set);
};

inline constexpr auto kAnyRecord = [](auto /*id*/) { return true; };

void add_tile_page(PositionForm& form, Tile tile);
void add_hero_page(PositionForm& form);
void add_build_page(PositionForm& form);
void add_goal_page(PositionForm& form);

}  // namespace molehold
