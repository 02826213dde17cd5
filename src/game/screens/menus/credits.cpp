#include <array>

#include "app/app.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/widgets.hpp"
#include "text/format.hpp"

namespace molehold {
namespace {

struct Credit {
  std::string_view name;
  std::string_view text;
};

constexpr auto kCredits = std::to_array<Credit>({
    {"Molehold", "Its code, art, music and words are under the MIT licence."},
    {"Fredoka", "The typeface, by the Fredoka Project Authors. SIL Open Font Licence 1.1."},
    {"Game-icons.net",
     "Icons by Lorc, Delapouite and the site’s other artists, recoloured and simplified. "
     "CC BY 3.0: creativecommons.org/licenses/by/3.0"},
    {"SDL", "By Sam Lantinga and contributors. zlib licence."},
    {"Dear ImGui", "By Omar Cornut and contributors. MIT licence."},
    {"NanoSVG", "By Mikko Mononen. zlib licence."},
    {"JSON for Modern C++", "By Niels Lohmann. MIT licence."},
    {"Emscripten",
     "With musl, under the MIT licence, and LLVM’s libc++, under Apache 2.0 with LLVM exceptions."},
    {"Full texts", "They are in licences.txt, beside the game’s page."},
});

constexpr TextStyle kName{.size = 19, .color = palette::kGold, .bold = true};
constexpr TextStyle kText{.size = 16, .vertical = Align::Start};
constexpr float kNameHeight = 30;
constexpr float kSpacing = 12;

class CreditsView : public View {
 public:
  void frame(App& app) override {
    ui::backdrop();
    Rect area = ui::safe_area();
    if (ui::header(area, "Credits")) return app.back();
    area = area.middle(760, 680);
    ui::panel(area);
    area = area.inset(ui::compact() ? 16 : 28);

    const auto height_of = [&](const Credit& credit) {
      return draw::text_height(credit.text, area.w - ui::Scroll::kBarWidth, kText);
    };
    float height = -kSpacing;
    for (const Credit& credit : kCredits) height += kNameHeight + height_of(credit) + kSpacing;
    const ui::Scroll scroll("credits", area, height);
    Rect rest = scroll.content();
    for (const Credit& credit : kCredits) {
      draw::text(rest.cut_top(kNameHeight), credit.name, kName);
      draw::text(rest.cut_top(height_of(credit), kSpacing), credit.text, kText);
      ui::describe(concat(credit.name, ". ", credit.text));
    }
  }
};

}  // namespace

std::unique_ptr<View> make_credits_view(App& /*app*/) { return std::make_unique<CreditsView>(); }

}  // namespace molehold
