#include "screens/battlefield/move_words.hpp"

#include "i18n/tr.hpp"
#include "text/hero.hpp"
#include "text/names.hpp"

namespace molehold::field {

std::string explain_move(const Siege& siege, Move move, const Catalog& catalog) {
  const Hero& hero = siege.hero;
  switch (move.kind) {
    case MoveKind::Attack: break;
    case MoveKind::Skill: return text_of(catalog[hero.hero_class.id].skill);
    case MoveKind::Ability: return text_of(catalog[hero.ability.id].trait);
    case MoveKind::Potion: return describe_item({hero.potions[move.slot]}, catalog);
  }
  return text_of(catalog[hero.hero_class.id].attack);
}

std::string introduce_move(const Siege& siege, Move move, const Catalog& catalog) {
  return tr("{name}: {text}", {{"name", move_name(siege, move, catalog)},
                               {"text", explain_move(siege, move, catalog)}});
}

}  // namespace molehold::field
