// Safari cannot run here. WebKitGTK shares its engine, and stand-ins keep its other rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { browserOrSkip, ensureWebKit } from '../../scripts/setup/browser.js';
import { plugIn, pressByPad } from './support/gamepad.js';
import { HANDS, LIGHT, pressAll } from './support/hands.js';
import { browserTest, serveSite } from './support/index.js';
import { continueRun, drop, openData, sample, told } from './support/saves.js';
import { openInWebKit } from './support/webkit.js';

/**
 * "The request to write to the clipboard must be triggered during a user gesture", and WebKit asks
 * the same of a file picker (webkit.org/blog/10855). Here a gesture ends with its event's handlers.
 */
function safariRules() {
  const GESTURES = ['mouseup', 'touchend', 'keydown', 'click'];
  const inGesture = () => Boolean(window.event?.isTrusted && GESTURES.includes(window.event.type));
  window.granted = [];
  const guarded = (name) => async () => {
    if (!inGesture()) throw new DOMException('Not in a gesture', 'NotAllowedError');
    window.granted.push(name);
  };
  navigator.clipboard.writeText = guarded('copy');
  navigator.share = guarded('share');
  navigator.canShare = () => true;
  navigator.audioSession = { type: 'auto' };
  Object.defineProperty(navigator.userActivation, 'isActive', { get: inGesture });
  HTMLInputElement.prototype.click = () => inGesture() && window.granted.push('pick');
}

const granted = (game) => game.page.evaluate(() => window.granted.splice(0));

async function importAndShare(game, hand) {
  await hand.press(game, 'import');
  await drop(game, await sample('replay-rush.json'));
  await hand.press(game, 'share');
}

browserTest('a click or a key opens the picker and copies within its gesture', async ({ open }) => {
  const game = await open({ ...LIGHT, init: safariRules });
  assert.equal(await game.page.evaluate(() => navigator.audioSession.type), 'ambient');
  await openData(game);
  for (const hand of [HANDS.mouse, HANDS.keyboard]) {
    await importAndShare(game, hand);
    assert.deepEqual(await granted(game), ['pick', 'copy']);
    await game.key('Escape');
  }

  await plugIn(game);
  await pressByPad(game, 'import');
  await told(game, /only by a click, a tap or a key/);
  assert.deepEqual(await granted(game), []);
});

browserTest('a tap opens the picker and the share sheet within its gesture', async ({ open }) => {
  const game = await open({ ...LIGHT, touch: true, init: safariRules });
  await openData(game);
  await importAndShare(game, HANDS.touch);
  assert.deepEqual(await granted(game), ['pick', 'share']);
});

test('WebKit downloads the game once, makes a move, and has it after a reload', async (t) => {
  if (!(await browserOrSkip(ensureWebKit))) return t.skip('there is no WebKit to drive');
  let downloads = 0;
  const site = await serveSite(({ url }, response) => {
    if (/molehold\.\w+\.wasm$/.test(url)) downloads++;
    // The service worker would ask for it too, to keep.
    return url === '/sw.js' && !!response.writeHead(404).end();
  });
  t.after(site.close);
  const game = await openInWebKit(t, `${site.url}?seed=webkit`);
  assert.equal(downloads, 1);

  await pressAll(game, HANDS.mouse, 'start', 'easy', 'skip', 'begin', 'lane-1');
  const { hash } = await game.waitFor((state) => state.round === 2);
  await game.page.goBack();
  await game.waitFor((state) => state.paused);
  await game.reload();
  assert.equal((await continueRun(game)).hash, hash);
});
