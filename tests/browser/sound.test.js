import assert from 'node:assert/strict';

import { browserTest, until } from './support/index.js';

/** Listens to what the game sends to the speakers. */
function tapTheSpeakers() {
  const { createScriptProcessor } = AudioContext.prototype;
  AudioContext.prototype.createScriptProcessor = function (...options) {
    const node = createScriptProcessor.apply(this, options);
    window.heard = { context: this, peak: 0, buffers: 0 };
    // Added after SDL's own handler, so that the buffer has been filled.
    queueMicrotask(() =>
      node.addEventListener('audioprocess', ({ outputBuffer }) => {
        const peak = Math.max(...outputBuffer.getChannelData(0).map(Math.abs));
        window.heard.peak = Math.max(window.heard.peak, peak);
        window.heard.buffers++;
      }),
    );
    return node;
  };
}

const stateIs = (game, state) =>
  until(() => game.page.evaluate((wanted) => window.heard.context.state === wanted, state));

/** The peak of the next few buffers. */
async function listen(game) {
  await game.page.evaluate(() => Object.assign(window.heard, { peak: 0, buffers: 0 }) && null);
  await until(() => game.page.evaluate(() => window.heard.buffers >= 10));
  return game.page.evaluate(() => window.heard.peak);
}

const hearSomething = (game) => until(async () => (await listen(game)) > 0.01);

browserTest('sound plays after a gesture, and returns after an interruption', async ({ open }) => {
  const game = await open({ size: 'phone', init: tapTheSpeakers });
  await game.press('rush');
  await stateIs(game, 'running');
  await hearSomething(game);

  await game.page.evaluate(() => window.heard.context.suspend());
  await stateIs(game, 'suspended');
  await game.key('ArrowUp');
  await stateIs(game, 'running');
  await hearSomething(game);

  for (const hidden of [true, false]) {
    await game.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    await stateIs(game, hidden ? 'suspended' : 'running');
  }
});

browserTest('with no audio device the game plays on', async ({ open }) => {
  const game = await open({ size: 'phone', init: () => delete window.AudioContext });
  await game.press('rush');
  await game.press('rush-go');
  const state = await game.waitFor(({ ticks_left }) => ticks_left < 3590);
  assert.equal(state.screen, 'rush');
});
