#include "screens/choice/options.hpp"

#include "core/hero/talents.hpp"
#include "views/records/emblems.hpp"

namespace molehold {

// Each is found by making the choice on a copy of the run.
std::vector<ChoiceOption> options_of(const Run& run, const Catalog& catalog) {
  const Choice choice = pending_choice(run, catalog);
  std::vector<ChoiceOption> options;
  for (int i = 0; i < choice.options.size(); ++i) {
    ChoiceOption& option =
        options.emplace_back(ChoiceOption{description_of(*choice.options[i], kRelicColor), {}});
    if (choice.kind == ChoiceKind::Relic || choice.kind >= ChoiceKind::Region) continue;
    Run after = run;
    choose(after, i, catalog);
    const bool subclass = choice.kind == ChoiceKind::Subclass;
    option.self = subclass ? description_of(*choice.options[i], kSubclassColor)
                           : description_of(catalog[after.hero.ability.id]);
    for (const TalentId talent : talents_on_offer(after.hero, subclass ? 3 : 4, catalog)) {
      option.talents.push_back(description_of(talent, catalog));
    }
  }
  return options;
}

}  // namespace molehold
