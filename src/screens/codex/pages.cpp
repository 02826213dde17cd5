#include "screens/codex/pages.hpp"

#include <algorithm>
#include <array>

namespace molehold {
namespace {

template <Descriptions (*kWrite)(const Catalog&, const Progress&)>
Descriptions counted_page(const CodexReader& reader) {
  return kWrite(reader.catalog, reader.progress);
}

Descriptions heroes(const CodexReader& reader) {
  return hero_page(reader.hero_class, reader.catalog, reader.progress);
}

Descriptions unlocked_omens(const CodexReader& reader) {
  const int unlocked = reader.progress.omens_unlocked;
  return omen_page(unlocked, unlocked, reader.catalog);
}

Descriptions earned_badges(const CodexReader& reader) { return badge_page(reader.progress); }

constexpr auto kCodexPages = std::to_array<CodexPage>({
    {msg("Enemies"), "props/skull", counted_page<enemy_page>},
    {.name = msg("Heroes"), .icon = "heroes/warrior", .write = heroes, .by_class = true},
    {msg("Items"), "props/sword", counted_page<item_page>},
    {msg("Relics"), "props/relic", counted_page<relic_page>},
    {msg("Omens"), "icons/raven", unlocked_omens},
    {msg("Badges"), "effects/star", earned_badges},
    {.name = msg("Heirlooms"),
     .icon = "props/chest",
     .write = counted_page<heirloom_page>,
     .since_rules = 2},
    {.name = msg("Regions"),
     .icon = "ground/burrow",
     .write = counted_page<region_page>,
     .since_rules = 2},
    {.name = msg("Events"),
     .icon = "props/lantern",
     .write = counted_page<event_page>,
     .since_rules = 2},
});

}  // namespace

std::span<const CodexPage> codex_pages(const Catalog& catalog) {
  return {kCodexPages.begin(), std::ranges::find_if(kCodexPages, [&](const CodexPage& page) {
            return page.since_rules > catalog.rules;
          })};
}

}  // namespace molehold
