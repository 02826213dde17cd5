#include "screens/editor/position_form.hpp"

namespace molehold {

void PositionForm::add(FormRow row, Setter set) {
  rows.push_back(std::move(row));
  setters.push_back(std::move(set));
}

void PositionForm::number(std::string id, std::string label, int value, int least, int most,
                          Setter set) {
  add({FormRow::Kind::Number, std::move(id), std::move(label), value},
      [=, set = std::move(set)](int typed) { set(std::clamp(typed, least, most)); });
}

void PositionForm::choice(std::string id, std::string label, Named unsorted, int chosen,
                          bool may_be_none, Setter set) {
  // The lists are short, and std::sort would add a kilobyte to the download.
  Named named;
  for (auto& each : unsorted) {
    const auto place = std::ranges::upper_bound(named, each);
    named.insert(place, std::move(each));
  }
  if (may_be_none) named.insert(named.begin(), {tr_in("nothing chosen", "None"), EnemyId::kNone});
  FormRow row{FormRow::Kind::Choice, std::move(id), std::move(label)};
  for (const auto& [name, index] : named) {
    if (index == chosen) row.value = static_cast<int>(row.options.size());
    row.options.push_back(name);
  }
  add(std::move(row), [named, chosen, set = std::move(set)](int place) {
    const int index = named[static_cast<std::size_t>(place)].second;
    if (index != chosen) set(index);
  });
}

}  // namespace molehold
