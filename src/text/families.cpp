#include "text/families.hpp"

#include "core/base/keyed_array.hpp"
#include "i18n/tr.hpp"

namespace molehold {

std::string name_of(Family family) {
  constexpr KeyedArray<Family, Message> kNames{
      {msg_in("family", "Fire"), msg_in("family", "Collision"), msg_in("family", "Critical"),
       msg_in("family", "Ward"), msg_in("family", "Ground"), msg_in("family", "Gold")}};
  return tr(kNames[family]);
}

}  // namespace molehold
