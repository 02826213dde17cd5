// The same short visit in each browser that the README names.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { browserOrSkip, ensureChromium, ensureFirefox } from '../../scripts/setup/browser.js';
import { launch } from './support/browser.js';
import { launchFirefox } from './support/firefox.js';
import { HANDS, pressAll } from './support/hands.js';
import { whackMoles } from './support/rush.js';
import { continueRun } from './support/saves.js';

async function whackAMole(game) {
  await pressAll(game, HANDS.mouse, 'rush', 'beginner', 'rush-go');
  await whackMoles(game, HANDS.mouse, 1);
  await pressAll(game, HANDS.mouse, 'pause', 'restart', 'back');
}

async function clearAWave(game) {
  for (const id of ['start', 'easy', 'skip', 'begin']) await game.press(id);
  for (
    let now = await game.waitForScreen('siege');
    now.phase === 'siege';
    now = await game.state()
  ) {
    const [nearest] = now.enemies.sort((a, b) => a.column - b.column);
    await game.press(`lane-${nearest?.lane ?? 0}`);
  }
  await game.waitForScreen('choice');
  await game.press('option-0');
  return game.waitForScreen('shop');
}

const BROWSERS = [
  { name: 'Chromium', ensure: ensureChromium, start: launch },
  { name: 'Firefox', ensure: ensureFirefox, start: launchFirefox },
];

for (const { name, ensure, start } of BROWSERS) {
  test(`${name} whacks a mole, clears a wave, and has it after a reload`, async (t) => {
    if (!(await browserOrSkip(ensure))) return t.skip(`there is no ${name} to drive`);
    const { browser, open, close } = await start();
    t.after(close);
    t.diagnostic(`${name} ${await browser.version()}`);
    const game = await open({ size: 'phone', seed: 'browsers' });
    await whackAMole(game);
    const { hash } = await clearAWave(game);
    await game.screenshot(`shop-in-${name}`);
    await game.reload();
    assert.equal((await continueRun(game)).hash, hash);
    game.assertNoErrors();
  });
}
