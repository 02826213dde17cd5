#include "content/editions/1/rules_1.hpp"

namespace molehold::rules_1 {

void describe(Edition& edition) {
  edition.catalog.tuning = kTuning;
  keep_keys(edition);
  restore_records(edition);
  restore_hero_numbers(edition);
  restore_hero_texts(edition);
  restore_hero_hooks(edition);
  restore_bosses(edition);
  restore_weapon_relics(edition);
  restore_field_relics(edition);
  restore_charm_relics(edition);
  restore_bargain_relics(edition);
  // Last, since a formation adds up the threat of its enemies.
  rules_1::add_formations(edition.catalog);
  rules_1::add_features(edition.catalog);
}

}  // namespace molehold::rules_1
