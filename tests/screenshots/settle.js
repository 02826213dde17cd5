/** Waits until the art is at full size and the screen has stopped moving into place. */
export async function settle(game) {
  const { frames } = await game.state();
  await game.waitFor((state) => state.frames > frames + 1 && state.sharp && !state.animating);
}
