#include "views/records/families.hpp"

#include "core/base/keyed_array.hpp"

namespace molehold {
namespace {

struct FamilyLook {
  std::string_view icon;
  Color color;
};

constexpr KeyedArray<Family, FamilyLook> kFamilyLooks{{{
    {"icons/flame", Color::hex(0xff9a55)},
    {"icons/spiky-explosion", Color::hex(0xc9a4f5)},
    {"icons/bullseye", Color::hex(0xff9db8)},
    {"icons/round-shield", palette::kSky},
    {"icons/sprout", palette::kLeaf},
    {"icons/two-coins", palette::kGold},
}}};

}  // namespace

Color color_of(Family family) { return kFamilyLooks[family].color; }
std::string_view icon_of(Family family) { return kFamilyLooks[family].icon; }

}  // namespace molehold
