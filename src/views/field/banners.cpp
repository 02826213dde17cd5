#include "views/field/banners.hpp"

#include <optional>

#include "draw/ease.hpp"
#include "i18n/tr.hpp"
#include "text/format.hpp"
#include "text/log.hpp"
#include "ui/widgets.hpp"

namespace molehold::field {
namespace {

using namespace palette;

struct Banner {
  std::string title;
  std::string line{};
  Color color = kGold;
  float seconds = 1.3F;
  std::string portrait{};
  float age = 0;
};

std::optional<Banner> banner_for(const Event& event, const Catalog& catalog) {
  const auto of_boss = [&](std::string_view line, float seconds) {
    const Enemy& boss = catalog[event.enemy];
    return Banner{name_of(boss), std::string(line), kRose, seconds, concat("enemies/", boss.key)};
  };
  switch (event.kind) {
    case EventKind::WaveBegan:
      return Banner{tr("Wave {wave}", {{"wave", event.amount}}),
                    event.amount == kLastWave ? tr("Hold until dawn") : ""};
    case EventKind::WaveCleared: return Banner{.title = tr("Wave cleared"), .seconds = 2.5F};
    case EventKind::HeroFell: return Banner{tr("The wall has fallen"), {}, kRose, 2.5F};
    case EventKind::Enraged:
      return Banner{tr_in("banner", "Enraged"), tr("Their attacks cover every lane"), kRose, 1.8F};
    case EventKind::PhaseBegan: return of_boss(caption_of(event), 2);
    case EventKind::Arrived:
      if (catalog[event.enemy].is_boss()) return of_boss({}, 2.4F);
      return std::nullopt;
    default: return std::nullopt;
  }
}

std::optional<Banner> latest_banner(const Playback& playback) {
  std::optional<Banner> latest;
  for (const Beat& beat : playback.beats()) {
    if (!beat.played) break;
    // A new move sweeps the ribbon away, so that it never hides a field that is being played.
    if (beat.event.kind == EventKind::HeroMoved || beat.event.kind == EventKind::Knocked)
      latest.reset();
    const bool boss_speaks =
        beat.event.kind == EventKind::Announced && playback.catalog()[beat.event.enemy].is_boss();
    if (boss_speaks && latest && latest->line.empty()) latest->line = caption_of(beat.event);
    if (std::optional<Banner> banner = banner_for(beat.event, playback.catalog())) {
      latest = std::move(banner);
      latest->age = playback.age(beat);
    }
  }
  return latest;
}

void draw_ribbon(const Board& board, const Banner& banner) {
  const float age = banner.age;
  const float shown = ease::share(age, 0, 0.15F) - ease::share(age, banner.seconds - 0.25F, 0.25F);
  if (shown <= 0) return;
  const float size = ui::compact() ? 30 : 52;
  const float width = ui::window().w;
  const Rect band = Rect::around({width / 2, board.tiles.centre().y}, width,
                                 size * (banner.line.empty() ? 1.8F : 2.5F));
  const draw::Group fade({.opacity = shown});
  const auto stripe = [&](Rect box, Color color) {
    draw::gradient_across(box.cut_left(width * 0.3F), color.faded(0.2F), color);
    draw::gradient_across(box.cut_right(width * 0.3F), color, color.faded(0.2F));
    draw::fill(box, color);
  };
  stripe(band, kInk.faded(0.86F));
  stripe({0, band.y, width, 2}, banner.color);
  stripe({0, band.bottom() - 2, width, 2}, banner.color);

  const float slide = ui::reduced_motion() ? 0 : 1 - ease::out(ease::share(age, 0, 0.35F));
  const draw::Group arrive({.offset = {slide * 90, 0}});
  Rect words = band.middle(size * 11.5F, band.h - size * 0.4F);
  if (!banner.portrait.empty()) {
    const Rect side = words.cut_left(size * 3.4F);
    draw::figure(banner.portrait, {side.centre().x, band.bottom()}, side.w * 1.1F,
                 {.time = age, .wind_up = ease::arc(ease::share(age, 0.2F, 0.9F))}, {.flip = true});
  }
  if (!banner.line.empty()) {
    draw::text(words.cut_bottom(size * 0.9F), banner.line,
               {.size = greater(kSmallText, size * 0.42F), .align = Align::Centre});
  }
  draw::text(words, banner.title,
             {.size = size, .color = banner.color, .align = Align::Centre, .bold = true});
}

void draw_wash(const Board& board, const Beat& beat, float age) {
  const float left = 1 - ease::share(age, 0, 0.45F);
  if (left <= 0) return;
  Rect window = ui::window();
  if (beat.event.kind == EventKind::Rewound) draw::fill(window, kViolet.faded(0.5F * left));
  if (beat.event.kind != EventKind::HeroHurt || !beat.flashes || ui::reduced_motion()) return;
  const Color red = kBlood.faded(0.3F * left);
  if (board.upright) {
    draw::gradient(window.cut_bottom(window.h * 0.4F), red.faded(0), red);
  } else {
    draw::gradient_across(window.cut_left(window.w * 0.25F), red, red.faded(0));
  }
}

}  // namespace

void draw_banner(const Board& board, const std::string& title, float age) {
  draw_ribbon(board, {.title = title, .age = age});
}

void draw_banners(const Board& board, const Playback& playback) {
  for (const Beat& beat : playback.beats()) {
    if (!beat.played) break;
    draw_wash(board, beat, playback.age(beat));
  }
  if (const std::optional<Banner> banner = latest_banner(playback)) draw_ribbon(board, *banner);
}

bool shows_boss_ribbon(const Playback& playback) {
  const std::optional<Banner> banner = latest_banner(playback);
  return banner && !banner->portrait.empty() && banner->age < banner->seconds;
}

}  // namespace molehold::field
