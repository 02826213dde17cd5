#include "i18n/tr.hpp"
#include "screens/help/help.hpp"
#include "screens/help/lessons.hpp"
#include "screens/links.hpp"
#include "ui/widgets.hpp"

namespace molehold {
namespace {

void lesson_panel(Rect area, const help::Lesson& lesson, const Devices& devices) {
  ui::panel(area);
  const float padding = ui::compact() ? 14 : 28;
  area = area.inset(padding);
  Rect picture = ui::upright() ? area.cut_top(area.w / 2, padding / 2)
                               : area.cut_left(lesser(area.w * 0.56F, area.h * 2), padding);
  picture = picture.middle(picture.w, picture.w / 2);
  ui::moving([picture, &lesson] {
    const draw::Clip clip(picture);
    lesson.draw(picture, ui::ambient_time());
    if (!ui::reduced_motion()) ui::keep_moving();
  });
  draw::outline(picture.inset(-4), palette::kInk, 10, 6);

  ui::label(area.cut_top(ui::compact() ? 34 : 48, 4), tr(lesson.title),
            {.size = ui::compact() ? kLargeText : 30, .color = palette::kGold, .bold = true});
  ui::label(area, lesson_text(lesson, devices),
            {.size = ui::compact() ? 19 : kLargeText, .vertical = Align::Start});
}

}  // namespace

void Help::view() const {
  ui::backdrop();
  Rect area = ui::safe_area();
  ui::header(area, tr("How to play"), kGoBack);
  area = area.middle(1200, ui::shape() == ui::Shape::Phone ? 530 : ui::upright() ? 700 : 444);
  const Rect footer =
      area.cut_bottom(ui::compact() ? ui::kTarget : 52, ui::compact() ? ui::kGap : 16);
  ui::hotkey(Hotkey::Left, on<&Help::turn_to>(page_ - 1));
  ui::hotkey(Hotkey::Right, on<&Help::turn_to>(page_ + 1));
  ui::pager("page", footer, page_, static_cast<int>(help::lessons().size()), on<&Help::turn_to>());
  lesson_panel(area, help::lessons()[page_], devices_);
}

}  // namespace molehold
