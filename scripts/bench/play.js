// Plays the game in a tab, by clicks and keys.
import { setTimeout as delay } from 'node:timers/promises';

/** @typedef {import('./tab.js').Tab} Tab */

export const FRAMES = 'molehold.state().frames';
export const TITLE_IS_UP = "document.getElementById('curtain')?.hidden";
const MOVES = 6; // as tests/bench/busiest.cpp expects
const MOVE_MS = 800;

/**
 * @param {Tab} tab
 * @param {string} url
 * @param {string} [save] a run to store first
 */
export async function openGame(tab, url, save) {
  if (save) await tab.page.addInitScript(`localStorage['molehold.run'] = ${JSON.stringify(save)}`);
  await tab.page.goto(`${url}game/index.html?seed=bench`);
  await tab.until(`${TITLE_IS_UP} && molehold.state().sharp`);
}

/**
 * @param {Tab} tab
 * @param {string} id
 */
export async function press(tab, id) {
  const control = `molehold.controls().find(({id}) => id === '${id}')`;
  await tab.until(`${control}?.enabled`);
  const { x, y, width, height } = await tab.read(control);
  await tab.page.mouse.click(x + width / 2, y + height / 2);
}

/** @param {Tab} tab */
export async function continueRun(tab) {
  await press(tab, 'continue');
  await tab.until("molehold.state().screen === 'siege' && molehold.state().sharp");
}

/**
 * Attacks each lane in turn, at the pace of a quick player.
 * @param {Tab} tab
 */
export async function fight(tab) {
  for (let move = 0; move < MOVES; move++) {
    await tab.page.keyboard.press(`Digit${1 + (move % 3)}`);
    await delay(MOVE_MS);
  }
}

/**
 * Gives one command after another, each as soon as the last is drawn, until the run is lost.
 * @param {Tab} tab
 */
export async function playToDefeat(tab) {
  /** @type {Record<string, string>} */
  const onward = { raid: 'skip', choice: 'option-0', shop: 'next-wave' };
  for (;;) {
    const { screen, hero, frames } = await tab.read('molehold.state()');
    if (screen === 'defeat') return;
    if (screen in onward) await press(tab, onward[screen]);
    else if (screen !== 'siege') await tab.page.keyboard.press('Enter');
    else for (let i = 0; i < 4; i++) await tab.page.keyboard.press(`Digit${hero.lane + 1}`);
    await tab.until(`${FRAMES} > ${frames + 1}`);
  }
}
