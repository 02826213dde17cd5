#pragma once

#include "content/editions/edition.hpp"

// What rules 1 had otherwise than rules 2.

namespace molehold::rules_1 {

extern const Tuning kTuning;

void keep_keys(Edition& edition);
void restore_records(Edition& edition);
// Classes, subclasses, abilities, talents and items.
void restore_hero_numbers(Edition& edition);
void restore_hero_texts(Edition& edition);
void restore_hero_hooks(Edition& edition);
// Rules 2 gave every relic a new rule.
void restore_weapon_relics(Edition& edition);
void restore_field_relics(Edition& edition);
void restore_charm_relics(Edition& edition);
void restore_bargain_relics(Edition& edition);
void restore_bosses(Edition& edition);
void add_formations(Catalog& catalog);
void add_features(Catalog& catalog);

void describe(Edition& edition);

}  // namespace molehold::rules_1
