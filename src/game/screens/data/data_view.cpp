#include "app/transfer.hpp"
#include "game/host/report.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/widgets.hpp"
#include "platform/exchange.hpp"
#include "text/format.hpp"

namespace molehold {
namespace {

using namespace palette;

constexpr float kButton = 56;

// Takes as much off the top of `area` as the words need.
void paragraph(Rect& area, std::string_view words, const TextStyle& style) {
  ui::label(area.cut_top(draw::text_height(words, area.w, style) + 1, 6), words, style);
}

std::string bulleted(const Lines& lines) { return "• " + joined(lines, "\n• "); }

std::string refusal_of(const Failure& failure) {
  return concat("That file cannot be imported: ", failure.cause, ". Nothing has changed.");
}

class DataView : public View {
 public:
  void frame(App& app) override {
    ui::backdrop("scenes/camp", 0.55F);
    Rect area = ui::safe_area();
    if (ui::header(area, "Your data")) return app.back();
    show_own_data(app, area.middle(600, ui::upright() ? 440 : 340));
    if (!app.offered_import) {
      choices_.reset();
    } else if (const Read<Export>& offered = *app.offered_import; offered) {
      show_offer(app, *offered);
    } else {
      show_refusal(app, offered.failure());
    }
  }

  void report(const App& app, Report& state) const override {
    const bool refused = app.offered_import && !*app.offered_import;
    state.text("refusal", refused ? app.offered_import->failure().cause : "");
  }

 private:
  void show_own_data(App& app, Rect box) {
    ui::panel(box);
    box = box.inset(ui::compact() ? 16 : 24);
    const Rect buttons = box.cut_bottom(kButton, ui::kGap);
    const TextStyle body{.size = ui::compact() ? 15 : kBodyText};

    const std::string_view trouble = describe(app.keeper.health());
    paragraph(box, trouble.empty() ? "Saved on this device, after every move." : trouble,
              {.size = body.size, .color = trouble.empty() ? kLeaf : kRose, .bold = true});
    const Run* run = app.can_continue() ? &app.run() : nullptr;
    Lines held = summary_of(app.keeper.profile(), run, App::catalog());
    if (!set_aside_) set_aside_ = static_cast<int>(app.keeper.set_aside().size());
    if (*set_aside_ > 0) {
      held.push_back(concat(counted(*set_aside_, "unreadable item"), ", set aside in the export"));
    }
    paragraph(box, bulleted(held), body);
    ui::label(box,
              "To move to another device, export here and import there. You can also drop an "
              "export or a replay on the game.",
              {.size = body.size, .color = kMist});

    if (ui::button("export", "Export", buttons.column(0, 2, ui::kGap),
                   {.tone = ui::Tone::Primary, .icon = "icons/save-arrow"})) {
      platform::give_file(concat("molehold-", date_text(app.unix_seconds()), ".json"),
                          export_everything(app));
    }
    if (ui::button("import", "Import", buttons.column(1, 2, ui::kGap),
                   {.icon = "icons/open-folder"})) {
      platform::ask_for_file();
    }
  }

  void show_offer(App& app, const Export& all) {
    if (!choices_) choices_ = ImportChoices{.run = !app.can_continue()};
    const bool beside = ui::shape() == ui::Shape::Strip;
    Rect area = ui::dialog("import", "Import this file?", beside ? 640 : 460, beside ? 250 : 350);
    const Rect buttons = area.cut_bottom(52, ui::kGap);
    Rect switches = area.cut_bottom(beside ? ui::kTarget : 2 * ui::kTarget + 4, ui::kGap);
    const auto place = [&](int index) {
      return switches.cell(index, beside ? 2 : 1, beside ? 1 : 2, 4);
    };

    const TextStyle body{.size = ui::compact() ? 15 : kBodyText};
    const Run* run = all.run ? &all.run->game.run : nullptr;
    paragraph(area, concat("Exported on ", date_text(all.date), ", it holds:"), body);
    paragraph(area, bulleted(summary_of(all.profile, run, App::catalog())), body);
    ui::label(area, "Its scores and badges are added to yours.",
              {.size = body.size, .color = kMist});
    if (all.run) {
      ui::toggle("take-run", app.can_continue() ? "Replace my saved run" : "Take its saved run",
                 place(0), choices_->run);
    }
    if (all.settings)
      ui::toggle("take-settings", "Take its settings", place(1), choices_->settings);

    if (ui::button("cancel", "Cancel", buttons.column(0, 2, 12), {.shortcut = Shortcut::Back})) {
      app.offered_import.reset();
    } else if (ui::button("confirm", "Import", buttons.column(1, 2, 12),
                          {.tone = ui::Tone::Primary, .preferred = true})) {
      accept_import(app, *choices_);
    }
  }

  static void show_refusal(App& app, const Failure& failure) {
    Rect area = ui::dialog("refusal", "Not imported", 420, 180);
    const Rect button = area.cut_bottom(52, ui::kGap).middle(200, 52);
    ui::label(area, refusal_of(failure), {.align = Align::Centre});
    if (ui::button("cancel", "OK", button, {.shortcut = Shortcut::Back, .preferred = true})) {
      app.offered_import.reset();
    }
  }

  std::optional<ImportChoices> choices_;  // while a file is on offer
  std::optional<int> set_aside_;          // counted once: it reads all of storage
};

}  // namespace

std::unique_ptr<View> make_data_view(App& /*app*/) { return std::make_unique<DataView>(); }

}  // namespace molehold
