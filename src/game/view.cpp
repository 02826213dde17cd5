#include "game/view.hpp"

#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "ui/kept.hpp"
#include "ui/widgets.hpp"

namespace molehold {
namespace {

void show_screen(const Screen& screen, const Calendar& calendar) {
  if (!screen.is_still()) return screen.view();
  ui::allow_keeping(stamp_of(calendar.today()));
  if (const ui::Kept kept("screen"); !kept.is_shown()) screen.view();
}

void draw_fade_in() {
  constexpr float kFadeSeconds = 0.2F;
  const float left = 1 - ease::share(ui::age(), 0, kFadeSeconds);
  if (left <= 0 || ui::reduced_motion()) return;
  draw::fill(ui::window(), palette::kInk.faded(0.6F * left * left));
  ui::keep_moving();
}

void answer_question(Model& model, bool yes) { model.questions.answer(yes); }

void show_question(const Question& question) {
  const ui::Kept kept("question");
  if (kept.is_shown()) return;
  constexpr float kWidth = 380;
  constexpr TextStyle kStyle{.align = Align::Centre};
  const float width = lesser(kWidth, ui::safe_area().w - 48);
  const float height = greater(64, draw::text_height(question.text, width, kStyle) + ui::kGap);
  Rect area = ui::dialog("question", question.title, kWidth, height + 60);
  const Rect buttons = area.cut_bottom(52, ui::kGap);
  ui::label(area, question.text, kStyle);
  // A stray Enter must not lose anything.
  ui::button("cancel", tr("Cancel"), buttons.column(0, 2, 12), on<answer_question>(false),
             {.hotkey = Hotkey::Back, .preferred = true});
  ui::button("confirm", question.yes, buttons.column(1, 2, 12), on<answer_question>(true),
             {.tone = ui::Tone::Danger});
}

void dismiss_notice(Model& model) { model.notices.dismiss(); }

void show_notice(const std::string& words, float shown) {
  const ui::Kept kept("notice", stamp_of(words, shown));
  if (kept.is_shown()) return;
  constexpr TextStyle kStyle{.size = 16, .color = palette::kInk, .align = Align::Centre};
  const Rect room = ui::safe_area();
  const float width = lesser(draw::text_width(words, kStyle), lesser(560, room.w - 36));
  ui::keep_middles_clear();
  const Rect box = ui::clearest_place(room, {room.centre().x - width / 2 - 18, room.y, width + 36,
                                             draw::text_height(words, width, kStyle) + 24});
  // A finger cannot see what it covers. The mouse lights that up, and may click there.
  if (ui::device() == Device::Touch) {
    ui::area(box, {.on_tap = on<dismiss_notice>(), .spares_middles = true});
  }

  draw::allow_covering(ui::window());
  const float slide = ui::reduced_motion() ? 0 : (ease::pop(shown) - 1) * 20;
  const draw::Group group({.offset = {0, slide}, .opacity = shown});
  draw::fill(box.moved(0, 4), palette::kInk.faded(0.35F), 16);
  draw::fill(box, palette::kInk, 16);
  draw::fill(box.inset(3), palette::kCream, 13);
  draw::text(box.inset(18, 0), words, kStyle);
}

void show_notices(const Notices& notices) {
  constexpr float kSlideSeconds = 0.25F;
  if (notices.waiting().empty()) return;
  const float from_either_end = lesser(notices.seconds_shown(), notices.seconds_left());
  if (from_either_end < 2 * kSlideSeconds) ui::keep_moving();
  show_notice(notices.waiting().front(), ease::share(from_either_end, 0, kSlideSeconds));
}

}  // namespace

void view(const Model& model) {
  show_screen(model.navigation.top(), model.calendar);
  if (model.navigation.is_top_new()) draw_fade_in();
  ui::allow_keeping(0);
  if (model.questions.open()) show_question(*model.questions.open());
  show_notices(model.notices);
}

}  // namespace molehold
