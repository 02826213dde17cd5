#include "views/field/figures.hpp"

#include "draw/ease.hpp"
#include "ui/widgets.hpp"
#include "views/field/acting.hpp"
#include "views/field/chips.hpp"
#include "views/field/mallet.hpp"

namespace molehold::field {
namespace {

using namespace palette;

constexpr float kBossScale = 1.32F;
constexpr float kUprightBossScale = 1.1F;  // any taller, and it hides whoever follows it
constexpr float kDyingSeconds = 0.45F;

float size_of(const Board& board, const Enemy& kind) {
  if (!kind.is_boss()) return board.figure;
  return board.figure * (board.upright ? kUprightBossScale : kBossScale);
}

std::string hero_art(const Playback& playback) {
  return concat("heroes/", playback.catalog().key(playback.shown().hero.hero_class.id));
}

// A drawing of assets/art/ground, whose middle lies below its frame's.
void draw_flat(std::string_view name, Vec centre, float size, Color tint = kWhite) {
  draw::art(name, Rect::around(centre - Vec{0, size * 20 / 128}, size, size), {.tint = tint});
}

void draw_shadow(Vec feet, float size) {
  draw::ellipse(Rect::around(feet, size * 0.56F, size * 0.15F), kInk.faded(0.3F));
}

// It looks out of the earth, from the eyes up.
void draw_buried(const Enemy& kind, Vec feet, float size, float time) {
  const float bob = size * 0.025F * ease::wave(time, 1.3F);
  {
    const draw::Clip clip({feet.x - size, feet.y - size * 1.1F, size * 2, size});
    draw::figure(concat("enemies/", kind.key), feet + Vec{0, size * 0.14F + bob}, size,
                 {.time = time}, {.tint = kMist});
  }
  const draw::Group heave({.pivot = feet, .scale = {1, 0.62F - bob / size}});
  draw_flat("ground/mound", feet - Vec{0, size * 0.12F}, size);
}

void draw_creature(const Board& board, const Playback& playback, const Creature& creature,
                   const KnockAim& aim) {
  const Enemy& kind = playback.catalog()[creature.kind];
  Act act = act_of(creature, playback, ui::ambient_time());
  Vec feet = board.feet(act.spot);
  if (creature.serial == aim.serial) {
    // It cowers under the Mallet.
    act.pose = {.time = act.pose.time, .flinch = 0.35F, .squash = 0.1F};
    act.angle += 0.6F * aim.lean.x / board.figure;
    feet = feet + aim.lean;
  }
  const float size = size_of(board, kind);
  draw::Look look{.flash = act.flash, .angle = act.angle};
  if (creature.hidden) {
    draw_flat("ground/burrow", feet - Vec{0, size * 0.06F}, board.figure * 0.8F);
    look = {.tint = kMist.faded(0.4F)};
  } else {
    draw_shadow(feet, size);
  }
  const Rect halo = Rect::around(feet - Vec{0, size * 0.42F}, size * 1.2F, size * 1.2F);
  if (playback.shown().battle.is_enraged() && kind.side == Side::Enemy) {
    draw::glow(halo, kBlood.faded(0.7F));
  }
  const draw::Group rise({.pivot = feet,
                          .offset = {0, -act.height * size},
                          .scale = {mix(0.7F, 1, act.risen), act.risen}});
  draw::figure(concat("enemies/", kind.key), feet, size, act.pose, look);
  if (const auto guise = kind.guise != nullptr ? kind.guise(creature) : ""; !guise.empty()) {
    draw::figure(concat("enemies/", guise), feet, size, act.pose, look);
  }
  if (playback.shown().battle.has(creature, Status::Dazed)) draw_daze(feet, size, act.pose.time);
  if (creature.ward > 0) draw::ring(halo.centre(), size * 0.46F, 2.5F, kSky.faded(0.7F));
}

// The slain are flung back, and those who leave walk on.
void draw_departure(const Board& board, const Playback& playback, const Beat& beat) {
  const float t = playback.age(beat) / kDyingSeconds;
  if (t >= 1) return;
  const Enemy& kind = playback.catalog()[beat.event.enemy];
  const float size = size_of(board, kind);
  const Vec feet = board.feet(spot_of(beat.event.tile));
  const std::string name = concat("enemies/", kind.key);
  const Color tint = kWhite.faded(1 - ease::in(t));
  if (beat.event.kind == EventKind::Left || ui::reduced_motion()) {
    return draw::figure(name, feet, size, {.walk = t}, {.tint = tint});
  }
  const Vec flung =
      board.outward() * (size * 0.3F * ease::out(t)) - Vec{0, size * 0.2F * ease::arc(t)};
  draw::figure(name, feet + flung, size, {.flinch = 1, .squash = 0.55F * ease::in(t)},
               {.tint = tint, .flash = kInk.faded(0.6F * t), .angle = 0.9F * t});
}

void draw_hero(const Board& board, const Playback& playback) {
  const Act act = act_of_hero(playback);
  const Vec feet = board.feet(act.spot);
  draw_shadow(feet, board.figure);
  draw::figure(hero_art(playback), feet, board.figure, act.pose,
               {.flash = act.flash, .angle = act.angle});
  if (playback.shown().hero.ward <= 0) return;
  draw::circle(board.chest(act.spot), board.figure * 0.5F, kSky.faded(0.16F));
  draw::ring(board.chest(act.spot), board.figure * 0.5F, 2.5F, kSky.faded(0.8F));
}

void draw_lane_weather(const Board& board, const Battle& battle, int lane) {
  const Vec chest = board.chest(Tile{lane, kHeroColumn});
  const float size = board.figure;
  if (battle.is_barred(lane)) {
    const draw::Group stand({.pivot = chest, .scale = {1, 1.7F}});
    draw_flat("ground/web", chest, size * 1.1F);
  }
  if (!battle.is_smoked(lane)) return;
  for (int i = 0; i < 5; ++i) {
    const float time = ui::ambient_time() + to_float(i) * 1.3F;
    const Vec drift{to_float(i - 2) * 0.2F + 0.05F * ease::wave(time, 4),
                    0.25F + 0.1F * ease::wave(time, 3)};
    draw::art("effects/smoke", Rect::around(chest + drift * size, size * 0.6F, size * 0.6F),
              {.tint = kWhite.faded(0.6F)});
  }
}

}  // namespace

void draw_ground(const Board& board, const Playback& playback) {
  const Battle& battle = playback.shown().battle;
  const Catalog& catalog = playback.catalog();
  for (const Patch& patch : battle.patches) {
    if (!battle.lasts(patch.until)) continue;
    draw_flat(concat("ground/", catalog.key(patch.kind)),
              board.feet(spot_of(patch.tile)) - Vec{0, board.figure * 0.1F}, board.figure);
  }
  for (int lane = 0; lane < kLanes; ++lane) {
    const EnemyId kind = battle.lane(lane).mound;
    if (!kind) continue;
    draw_buried(catalog[kind], board.mound(lane), board.figure * 0.66F,
                ui::ambient_time() + to_float(lane));
  }
}

void draw_figures(const Board& board, const Playback& playback, const KnockAim& aim) {
  const Battle& battle = playback.shown().battle;
  for (int row = 0; row < (board.upright ? kColumns : kLanes); ++row) {
    const auto is_in_row = [&](Tile tile) {
      return (board.upright ? kEntryColumn - tile.column : tile.lane) == row;
    };
    for (const Creature& creature : battle.creatures) {
      if (is_in_row(creature.tile)) draw_creature(board, playback, creature, aim);
    }
    for (const Beat& beat : playback.beats()) {
      const bool gone = beat.event.kind == EventKind::Died || beat.event.kind == EventKind::Left;
      if (gone && beat.played && is_in_row(beat.event.tile)) draw_departure(board, playback, beat);
    }
  }
  draw_hero(board, playback);
  for (int lane = 0; lane < kLanes; ++lane) draw_lane_weather(board, battle, lane);
}

void draw_hero_ghost(const Board& board, const Playback& playback, int lane) {
  if (lane == playback.shown().battle.stance.lane) return;
  draw::figure(hero_art(playback), board.feet(spot_of({lane, kHeroColumn})), board.figure,
               {.wind_up = 0.5F}, {.tint = kWhite.faded(0.55F), .flash = kCream.faded(0.3F)});
}

}  // namespace molehold::field
