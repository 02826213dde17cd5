// Steps of Mole Rush that several tests take.

/** The longest step that the game takes in one frame. */
const LEAP_MS = 250;

/** Whacks whatever shows until so many have been hit. */
export async function whackMoles(game, hand, hits) {
  while ((await game.state()).hits < hits) {
    const { moles } = await game.waitFor((state) => state.moles?.some((mole) => mole.visible));
    await hand.whack(game, moles.find((mole) => mole.visible).hole);
  }
}

/** Lets time pass until the screen changes. Open with `clock: true`. */
export async function playOut(game) {
  const { screen } = await game.state();
  for (;;) {
    await game.page.clock.fastForward(LEAP_MS);
    const state = await game.state();
    if (state.screen !== screen) return state;
  }
}
