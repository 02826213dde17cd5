#include "screens/codex/codex.hpp"

#include "screens/list.hpp"

namespace molehold {
namespace {

// That of the current hero, whose rules may have other classes than the Codex shows.
ClassId class_to_show(const CurrentRun& run, const Catalog& catalog) {
  const ClassId current =
      run.exists() ? catalog.classes.find(run.catalog().key(run.state().hero.hero_class.id))
                   : ClassId{};
  return current ? current : Setup{}.hero_class;
}

}  // namespace

ScreenPtr CodexScreen::make(Model& model) const { return std::make_unique<Codex>(model, *catalog); }

Codex::Codex(const Model& model, const Catalog& catalog)
    : catalog_(catalog),
      progress_(model.profile.progress),
      pages_(codex_pages(catalog)),
      hero_class_(class_to_show(model.run, catalog)),
      descriptions_(write_page()) {}

void Codex::turn_to(int page) {
  page_ = page;
  descriptions_ = write_page();
}

void Codex::show_class(ClassId hero_class) {
  hero_class_ = hero_class;
  descriptions_ = write_page();
}

}  // namespace molehold
