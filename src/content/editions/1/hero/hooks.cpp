// The rules of the hero's records that rules 2 has replaced.

#include "content/classes/shared/patterns.hpp"
#include "content/editions/1/rules_1.hpp"

namespace molehold::rules_1 {
namespace {

void stride(Fight& fight, Self self, Strike& strike) {
  if (is_move(strike.source) && jumped_a_lane(fight)) strike.bonus_percent += self[0];
}

void hit_first(Fight& /*fight*/, Self self, Strike& strike) {
  if (is_move(strike.source) && strike.target.stage == Stage::Winding)
    strike.bonus_percent += self[0];
}

void greet(Fight& /*fight*/, Self self, Strike& strike) {
  if (is_move(strike.source) && strike.target.tile.column == kEntryColumn) {
    strike.bonus_percent += self[0];
  }
}

void answer(Fight& /*fight*/, Self self, Strike& strike) {
  if (is_move(strike.source) && self.counter > 0) strike.bonus_percent += self[0];
}

void feel_the_breeze(Fight& /*fight*/, Self self, const Happening& /*miss*/) { self.counter = 1; }

void overflow(Fight& fight, Self self, Strike& strike) {
  if (strike.source == Source::Weapon && fight.hero.magic >= self[1])
    strike.bonus_percent += self[0];
}

void catch_looking_away(Fight& fight, Self self, Strike& strike) {
  const Creature& target = strike.target;
  if (is_move(strike.source) && target.stage == Stage::Winding &&
      !threatens(target, fight.lane())) {
    strike.bonus_percent += self[0];
  }
}

void strike_from_smoke(Fight& fight, Self self, Strike& strike) {
  if (is_move(strike.source) && in_smoke(fight)) strike.bonus_percent += self[0];
}

void stop_thrust(Fight& /*fight*/, Self self, Strike& strike) {
  if (strike.source == Source::Weapon && strike.target.stage == Stage::Winding) {
    strike.bonus_percent += self[0];
  }
}

void burn_with_zeal(Fight& fight, Self self, Strike& strike) {
  if (strike.source == Source::Weapon && fight.hero.ward > 0) strike.bonus_percent += self[0];
}

void club(Fight& /*fight*/, Self self, Strike& strike) {
  if (strike.source == Source::Weapon && strike.target.tile.column < self[1]) {
    strike.bonus_percent += self[0];
  }
}

void cut_the_sick(Fight& fight, Self self, Strike& strike) {
  if (is_move(strike.source) && fight.has(strike.target, Status::Poisoned)) {
    strike.bonus_percent += self[0];
  }
}

void prey_on_fear(Fight& fight, Self self, Strike& strike) {
  if (fight.has(strike.target, Status::Weakened)) strike.bonus_percent += self[0];
}

void build_to_the_slam(Fight& fight, Self self, Strike& strike) {
  if (strike.source == Source::Skill) strike.bonus_percent += self[0] * fight.hero.subclass.counter;
}

void topple(Fight& /*fight*/, Self self, Strike& strike) {
  if (is_move(strike.source) && strike.target.braced) strike.bonus_percent += self[0];
}

void bump(Fight& fight, Self self, const Happening& push) {
  strike(fight, target_at(fight, push.creature->tile.behind()), self[0]);
}

void scorch(Fight& fight, Self self, const Happening& /*move*/) {
  if (!made(fight, MoveKind::Skill)) return;
  lay_on_bare_ground(fight, "fire", Tile{fight.lane(), kWallColumn}.behind(), self[0]);
}

void wax(Fight& fight, Self self, const Happening& /*happening*/) {
  if (!made(fight, MoveKind::Attack) || !every_nth(self, self[0])) return;
  for (int lane = 0; lane < kLanes; ++lane) {
    if (lane != fight.lane()) echo_attack(fight, lane, self[1]);
  }
}

// `learnt` knows a talent by its key alone.
constexpr Talent kDeepRoots{{.key = "deep-roots"}};

void grow_thorns(Fight& fight, Self self, const Happening& kill) {
  if (!is_move(kill.source)) return;
  lay_ground(fight, "thorns", kill.tile, rounds(self[0] + learnt(fight, kDeepRoots)[0]));
}

}  // namespace

void restore_hero_hooks(Edition& edition) {
  // Each keeps its words and numbers, and loses every hook.
  const auto bare = [&](std::string_view key) -> Trait& {
    Trait& trait = edition.record<Talent>(key);
    return trait = {trait.key, trait.name, trait.text, trait.icon, {}, trait.numbers};
  };
  bare("long-stride").before_strike = stride;
  bare("beat-to-the-punch").before_strike = hit_first;
  bare("doorkeeper").before_strike = greet;
  bare("brimming").before_strike = overflow;
  bare("blind-side").before_strike = catch_looking_away;
  bare("out-of-nowhere").before_strike = strike_from_smoke;
  bare("stop-thrust").before_strike = stop_thrust;
  bare("zeal").before_strike = burn_with_zeal;
  bare("quarterstaff").before_strike = club;
  bare("slow-death").before_strike = cut_the_sick;
  bare("smell-of-fear").before_strike = prey_on_fear;
  bare("showpiece").before_strike = build_to_the_slam;
  bare("off-balance").before_strike = topple;
  bare("scorched-earth").after_move = scorch;

  Trait& moonblade = edition.record<Item>("moonblade").trait;
  moonblade.gauge = {"Moon", 3};
  moonblade.after_move = wax;

  Trait& close_shave = bare("close-shave");
  close_shave.before_strike = answer;
  close_shave.after_move = forget;
  close_shave.on_evade = feel_the_breeze;

  edition.record<Talent>("pile-up").on_push = bump;
  edition.record<Subclass>("warden").trait.on_kill = grow_thorns;
}

}  // namespace molehold::rules_1
