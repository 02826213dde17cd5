#include "ui/context.hpp"

#include <array>
#include <optional>
#include <tuple>
#include <utility>

#include "draw/canvas.hpp"
#include "draw/stamp.hpp"
#include "draw/text.hpp"
#include "i18n/language.hpp"
#include "ui/adornments.hpp"
#include "ui/input/keys.hpp"
#include "ui/pass.hpp"

namespace molehold::ui {
namespace {

// A layout is mostly as large as the last.
void make_room(Layout& layout, const Layout& last) {
  layout.items.reserve(last.items.size());
  layout.areas.reserve(last.areas.size());
  layout.hotkeys.reserve(last.hotkeys.size());
  layout.lines.reserve(last.lines.size());
  layout.kept_clear.reserve(last.kept_clear.size());
  layout.easings.reserve(last.easings.size());
}

}  // namespace

Context::Context(const Devices& devices, const Settings& settings, Effects& effects)
    : devices_(devices), settings_(settings), effects_(effects) {}

Context::~Context() = default;

Context::Routed Context::route(const InputEvent& event) {
  Routing work = routing();
  const bool is_ours = router_.route(work, event);
  return {is_ours, std::move(work.triggers)};
}

Triggers Context::tick(float seconds) {
  Routing work = routing();
  router_.tick(work, seconds);
  return std::move(work.triggers);
}

Context::Shown Context::show(Layer screen, const std::function<void()>& view, Output output) {
  viewport_ = measure(devices_.environment(), settings_);
  layout_ = run(std::move(screen), view, output);

  // What the view has read of the interaction, but for what only eases.
  const auto as_seen = [&] {
    float scrolled = 0;
    for (const Scroller& scroller : layout_.scrollers) scrolled += interaction_.offset_of(scroller);
    return std::tuple(interaction_.layer, interaction_.focus, interaction_.highlighted, scrolled);
  };
  const auto before = as_seen();
  Routing work = routing();
  router_.settle(work);
  return {as_seen() == before, std::move(work.triggers)};
}

// The viewport and the device follow the model, so the epoch stands for them.
std::uint64_t Context::stamp_of_surroundings(const Layer& screen) const {
  const Interaction& now = interaction_;
  const std::array numbers{epoch_,
                           canvas_->sprites.generation(),
                           draw::piece_count(),
                           screen.stay,
                           static_cast<int>(screen.is_same_screen(now.layer)),
                           static_cast<int>(now.layer.dialogs.size()),
                           static_cast<int>(now.was_touched)};
  const std::string_view held = now.contact ? std::string_view(now.pointed) : "";
  const std::string_view dialog =
      now.layer.dialogs.empty() ? std::string_view() : now.layer.dialogs.back();
  Stamper scrolling;
  for (const Scroller& scroller : layout_.scrollers) scrolling.add(now.memory.get(scroller.key));
  return stamp_of(numbers, scrolling.value(), current_language().code(), dialog, held, now.focus,
                  now.highlighted);
}

Layout Context::run(Layer screen, const std::function<void()>& view, Output output) {
  std::optional<draw::Canvas::Pass> drawing;
  std::optional<draw::Proof::Scope> proofing;
  if (output == Output::Picture) {
    proof_.reset();
    const float density = viewport_.pixels.x / devices_.environment().window.x;
    drawing.emplace(*canvas_, viewport_.pixels, viewport_.scale * density);
  } else {
    proofing.emplace(proof_.emplace(), viewport_.window);
  }
  const draw::TextScale text_scale(viewport_.text_scale);

  Pass pass(std::move(screen), viewport_, interaction_, devices_);
  if (output == Output::Picture) {
    kept_parts_.begin_picture();
    pass.kept_parts = &kept_parts_;
    pass.stamp = stamp_of_surroundings(pass.layout.layer);
  }
  make_room(pass.layout, layout_);
  view();
  draw_focus_ring();
  draw_tooltip();
  if (interaction_.contact) pass.layout.is_moving = true;
  return std::move(pass.layout);
}

void Context::set_renderer(Renderer* renderer) {
  forget_kept_parts();
  canvas_.reset();
  if (renderer != nullptr) canvas_ = std::make_unique<draw::Canvas>(*renderer);
}

void Context::begin_frame() {
  const Vec pixels = devices_.environment().pixels;
  canvas_->sprites.begin_frame(static_cast<int>(pixels.x * pixels.y));
}

void Context::present() { canvas_->present(); }

bool Context::is_unfinished() const { return can_draw() && canvas_->sprites.unfinished(); }

bool Context::is_typing() const { return typing_field(layout_, interaction_, devices_) != nullptr; }

}  // namespace molehold::ui
