import assert from 'node:assert/strict';

import { LIGHT } from './support/hands.js';
import { browserTest, serveSite, until } from './support/index.js';
import { sample, storing } from './support/saves.js';
import { hearSomething, listen, stateIs, TAP_THE_SPEAKERS } from './support/speakers.js';

const sourceOf = (game) => game.page.evaluate(() => window.heard.source);

browserTest('sound plays after a gesture, and returns after an interruption', async ({ open }) => {
  const game = await open({ ...LIGHT, init: TAP_THE_SPEAKERS });
  await game.press('rush');
  await stateIs(game, 'running');
  await hearSomething(game);
  assert.equal(await sourceOf(game), 'AudioWorkletNode');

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

for (const [source, setUp] of [
  ['AudioWorkletNode', ''],
  // As on plain HTTP.
  ['ScriptProcessorNode', 'delete BaseAudioContext.prototype.audioWorklet;'],
]) {
  browserTest(`muted music is silent and a button sounds, by ${source}`, async ({ open }) => {
    const muted = { music_muted: true, effects_muted: false };
    const settings = JSON.stringify({ ...JSON.parse(await sample('settings.json')), ...muted });
    const game = await open({ ...LIGHT, init: setUp + TAP_THE_SPEAKERS + storing({ settings }) });
    await game.pressAt(1, 1);
    await stateIs(game, 'running');
    assert.equal(await sourceOf(game), source);
    assert.ok((await listen(game)) < 0.001);

    // The tap listens on the main thread, so one long frame can make it miss a whole click.
    await until(async () => {
      for (const id of ['start', 'back']) await game.press(id);
      return game.page.evaluate(() => window.heard.peak > 0.01);
    });
  });
}

browserTest('a worklet that cannot start gives way to the main thread', async ({ open }, t) => {
  const broken = `registerProcessor('synthesiser', class extends AudioWorkletProcessor {
    constructor() { super(); throw new Error('No Wasm here'); }
    process() {}
  });`;
  const site = await serveSite(({ url }, response) => {
    if (!url.startsWith('/worklet.')) return false;
    return !!response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(broken);
  });
  t.after(site.close);
  const game = await open({ ...LIGHT, url: site.url, init: TAP_THE_SPEAKERS });
  await game.press('start');
  await stateIs(game, 'running');
  await hearSomething(game);
  assert.equal(await sourceOf(game), 'ScriptProcessorNode');
});

browserTest('the music starts once a synthesiser that failed has come', async ({ open }, t) => {
  let tries = 0;
  const site = await serveSite(
    ({ url }, response) => url.startsWith('/synthesiser.') && tries++ === 0 && !!response.end(),
  );
  t.after(site.close);
  const game = await open({ ...LIGHT, url: site.url, init: TAP_THE_SPEAKERS });
  await game.press('start');
  await stateIs(game, 'running');
  await hearSomething(game);
  assert.equal(tries, 2);
});

browserTest('with no audio device the game plays on', async ({ open }) => {
  const game = await open({ size: 'phone', init: () => delete window.AudioContext });
  await game.press('rush');
  await game.press('rush-go');
  const state = await game.waitFor(({ ticks_left }) => ticks_left < 3590);
  assert.equal(state.screen, 'rush');
});
