// What the tests of saving and sharing have in common.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { root } from '../../../scripts/lib/paths.js';

export const samplePath = (name) => join(root, 'tests/save/samples/format-1', name);
export const sample = (name) => readFile(samplePath(name), 'utf8');

/** An `init` script that fills localStorage before the first visit only. */
export const storing = (entries) => `
  if (location.protocol !== 'about:' && localStorage.length === 0) {
    for (const [key, text] of ${JSON.stringify(Object.entries(entries))}) {
      localStorage.setItem('molehold.' + key, text);
    }
  }`;

/** An `init` script that stores a run whose enemies the first wave does not have. */
export const lateRun = async () => storing({ run: await sample('run-siege.json') });

export const stored = (game, key) =>
  game.page.evaluate((name) => localStorage.getItem(`molehold.${name}`), key);

export const told = (game, pattern) =>
  game.waitFor((state) => state.notices.some((words) => pattern.test(words)), `${pattern}`);

export async function startRun(game) {
  while ((await game.state()).screen !== 'siege') await game.key('Enter');
}

export async function continueRun(game) {
  await game.press('continue');
  return game.waitFor((state) => state.hash);
}

/** Attacks the lane that the hero is in, which is never barred, and returns the new hash. */
export async function attack(game) {
  const before = await game.state();
  await game.key(`Digit${before.hero.lane + 1}`);
  return (await game.waitFor((state) => state.hash !== before.hash)).hash;
}

export async function openData(game) {
  await game.press('scores');
  await game.press('data');
  await game.waitForScreen('data');
}

export async function downloadFrom(game, press) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), press()]);
  return readFile(await download.path());
}

export async function drop(game, text) {
  await game.frame.evaluate((contents) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([contents], 'dropped.json'));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    document.getElementById('canvas').dispatchEvent(new DragEvent('drop', options));
  }, text);
}
