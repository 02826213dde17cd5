#include "content/classes/duelist/duelist.hpp"

namespace molehold::duelist {
namespace {

bool is_drawn(const Fight& fight) { return fight.hero.ability.counter > 0; }

constexpr Talent kCurtainRaiser{{
    .key = "curtain-raiser",
    .name = "Curtain Raiser",
    .text = "Steel Curtain also strikes the front enemy for {0}%.",
    .icon = "game-icons:crossed-swords",
    .numbers = {Ranked{60, 120, 180, 240}},
}};

void scatter_sparks(Fight& fight, Self self, const Happening& parry) {
  if (is_drawn(fight)) strike_all(fight, targets_beside(fight, parry.tile), self[0]);
}

constexpr Talent kFlyingSparks{{
    .key = "flying-sparks",
    .name = "Flying Sparks",
    .text = "A blow that Steel Curtain returns also hits those beside its dealer, for {0}%.",
    .icon = "game-icons:flame",
    .effect = "spark",
    .numbers = {Ranked{25, 50, 75, 100}},
    .on_parry = scatter_sparks,
}};

void take_heart(Fight& fight, Self self, const Happening& parry) {
  if (is_drawn(fight) && pays(parry)) change_energy(fight, self[0]);
}

constexpr Talent kOvation{{
    .key = "ovation",
    .name = "Ovation",
    .text = "Each parry behind Steel Curtain gives back {0} armour energy, unless the dealer was "
            "summoned.",
    .icon = "game-icons:star-swirl",
    .numbers = {Ranked{3, 6, 9, 12}},
    .on_parry = take_heart,
}};

void draw_curtain(Fight& fight, Self self, int lane) {
  self.counter = self[0];
  strike(fight, front_target(fight, lane), learnt(fight, kCurtainRaiser)[0]);
}

// The class returns whatever is parried.
void parry_all(Fight& /*fight*/, Self self, Blow& blow) { blow.stopped = self.counter > 0; }

constexpr std::array kSteelCurtainTalents{&kCurtainRaiser, &kFlyingSparks, &kOvation};

}  // namespace

extern constexpr Ability kSteelCurtain{
    .trait = {.key = "steel-curtain",
              .name = "Steel Curtain",
              .text = "For {0} {0|round|rounds} you parry and return every blow.",
              .icon = "game-icons:shield-reflect",
              .effect = "rapier",
              .numbers = {2},
              .gauge = {"Curtain"},
              .before_blow = parry_all,
              .on_round_end = wear_off},
    .cost = 100,
    .use = draw_curtain,
    .talents = kSteelCurtainTalents,
    .summary = msg("Parry and return every blow for a while."),
};

}  // namespace molehold::duelist
