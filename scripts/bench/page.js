// The figures that are taken in the browser. Each sample opens a fresh tab.
import { setTimeout as delay } from 'node:timers/promises';

import { readText } from '../lib/paths.js';
import { atMost, ratio } from './figures.js';
import { continueRun, fight, FRAMES, openGame, playToDefeat, press, TITLE_IS_UP } from './play.js';
import { openTab } from './tab.js';

/**
 * @typedef {import('./tab.js').Tab} Tab
 * @typedef {object} Bench
 * @property {import('playwright-core').Browser} browser
 * @property {string} url
 * @property {string} save of the busiest wave
 * @property {number} repeats
 */

const SLOW_LINE = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: -1 };
const FULL_HD = { width: 1920, height: 1080 };
const WATCH_MS = 4000;
const RUNS = 10;
const LABELS_A_FIGURE = 2;

/**
 * Takes each sample in turn, `repeats` times over, so that a change of load falls on all alike.
 * @param {Bench} bench
 * @param {...(tab: Tab) => Promise<any>} samplers
 */
async function alternate({ browser, repeats }, ...samplers) {
  const samples = samplers.map(() => /** @type {any[]} */ ([]));
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [index, sampler] of samplers.entries()) {
      const tab = await openTab(browser);
      samples[index].push(await sampler(tab));
      await tab.close();
    }
  }
  return samples;
}

/** @param {Bench} bench */
export async function measureLoad(bench) {
  /** @type {(path: string, isUp: string) => (tab: Tab) => Promise<number>} */
  const load = (path, isUp) => async (tab) => {
    await tab.devTools.send('Network.enable');
    await tab.devTools.send('Network.emulateNetworkConditions', SLOW_LINE);
    await tab.devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await tab.page.addInitScript(`window.upAt = new Promise((resolve) => {
      const look = () => (${isUp} ? resolve(performance.now()) : setTimeout(look, 10));
      look();
    })`);
    await tab.page.goto(bench.url + path);
    return tab.read('upAt');
  };
  const [game, baseline] = await alternate(
    bench,
    load('game/index.html', TITLE_IS_UP),
    load('baseline/index.html', "window.baseline?.screen === 'menu'"),
  );
  return [ratio('Cold load, to the baseline', game, baseline, 'ms', 1)];
}

/**
 * What the baseline must show: a sprite for each moving part of a figure and for each control, and
 * a label for each control and two for each figure.
 * @param {Tab} tab
 */
async function crowdIn(tab) {
  /** @type {{hero: {class: string}, enemies: {key: string}[]}} */
  const { hero, enemies } = await tab.read('molehold.state()');
  const controls = await tab.read('molehold.controls().length');
  const figures = [`heroes/${hero.class}`, ...enemies.map(({ key }) => `enemies/${key}`)];
  const parts = figures.map((name) => readText(`assets/art/${name}.svg`).match(/data-pivot/g));
  const sprites = parts.reduce((sum, pivots) => sum + (pivots?.length ?? 1), controls);
  return { figures, sprites, labels: controls + LABELS_A_FIGURE * figures.length };
}

// A headless tab cannot be hidden, so this does what hiding does: it says so, and stops the frames.
const HIDE = `
  Object.defineProperties(document, {hidden: {value: true}, visibilityState: {value: 'hidden'}});
  document.dispatchEvent(new Event('visibilitychange'));
  void (window.requestAnimationFrame = () => 0);`;

/** @param {Bench} bench */
export async function measureFrames(bench) {
  let crowd = { figures: [''], sprites: 0, labels: 0 };
  const watch = () => delay(WATCH_MS);
  const [game, baseline] = await alternate(
    bench,
    async (tab) => {
      await openGame(tab, bench.url, bench.save);
      await tab.page.keyboard.press('KeyY'); // any letter lets the music start
      await delay(WATCH_MS / 2);
      const menu = await tab.cost(FRAMES, watch);
      await continueRun(tab);
      const play = await tab.cost(FRAMES, () => fight(tab));
      crowd = await crowdIn(tab);
      await tab.read(HIDE);
      await delay(WATCH_MS / 4);
      return { menu, play, hidden: await tab.idleCost(WATCH_MS) };
    },
    async (tab) => {
      const { figures, sprites, labels } = crowd;
      const query = `figures=${figures}&sprites=${sprites}&labels=${labels}`;
      await tab.page.goto(`${bench.url}baseline/index.html?${query}`);
      await tab.until("window.baseline?.screen === 'menu'");
      await tab.page.click('canvas');
      await tab.until("baseline.screen === 'wave'");
      await delay(WATCH_MS / 4);
      return (await tab.cost('baseline.frames', watch)).perFrame;
    },
  );
  const of = (/** @type {string} */ part, /** @type {string} */ figure) =>
    game.map((sample) => sample[part][figure]);
  const wave = `${crowd.figures.length} figures; ${crowd.sprites} sprites, ${crowd.labels} labels`;
  return [
    ratio(`A frame, to the baseline (${wave})`, of('play', 'perFrame'), baseline, 'ms', 0.5),
    ratio('Still menu, to play', of('menu', 'perSecond'), of('play', 'perSecond'), 'ms/s', 0.25),
    atMost(
      'Hidden tab',
      game.map(({ hidden }) => hidden),
      'ms/s',
      0,
    ),
  ];
}

// The game asked for its frame before the key came, so it draws before this looks.
const COUNT_FRAMES_TO_CHANGE = `
  addEventListener('keydown', async () => {
    const before = molehold.state();
    const changed = (now) => now.hash !== before.hash && now.frames > before.frames;
    let frames = 0;
    do await new Promise(requestAnimationFrame); while (++frames < 60 && !changed(molehold.state()));
    window.slowest = Math.max(window.slowest ?? 0, frames);
  }, {capture: true})`;

const TIME_THE_HINT = `
  addEventListener('keydown', async ({timeStamp}) => {
    do await new Promise(requestAnimationFrame); while (!/ in lane /.test(molehold.state().tip));
    window.hintMs = performance.now() - timeStamp;
  }, {capture: true})`;

/** @param {Bench} bench */
export async function measureResponse(bench) {
  /** @param {Tab} tab */
  const askForHint = async (tab) => {
    await openGame(tab, bench.url, bench.save);
    await continueRun(tab);
    await tab.read(TIME_THE_HINT);
    const task = await tab.longestTask(async () => {
      await tab.page.keyboard.press('KeyH');
      await delay(WATCH_MS / 4);
    });
    return { task, wait: await tab.read('hintMs') };
  };
  const [hints, samples] = await alternate(bench, askForHint, async (tab) => {
    await openGame(tab, bench.url, bench.save);
    let frames = 0;
    const task = await tab.longestTask(async () => {
      await continueRun(tab);
      await tab.read(COUNT_FRAMES_TO_CHANGE);
      await fight(tab);
      frames = await tab.read('slowest');
      await playToDefeat(tab);
      await tab.until('molehold.state().sharp');
    });
    return { task, frames };
  });
  const [tasks, frames] = ['task', 'frames'].map((name) => samples.map((each) => each[name]));
  return [
    atMost('Longest task, from Continue to defeat', tasks, 'ms', 50),
    atMost('Frames from a press to its picture, slowest of six', frames, '', 1),
    atMost(
      'From a key to the first hint, in the busiest wave',
      hints.map(({ wait }) => wait),
      'ms',
      100,
    ),
    atMost(
      'The longest task meanwhile',
      hints.map(({ task }) => task),
      'ms',
      50,
    ),
  ];
}

const KEEP_MEMORY = `{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    window.memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
}`;

/** @param {Bench} bench */
export async function measureMemory({ browser, url }) {
  const tab = await openTab(browser, FULL_HD);
  await tab.page.addInitScript(KEEP_MEMORY);
  await openGame(tab, url);
  await press(tab, 'start');
  await press(tab, 'hard');
  const megabytes = [];
  for (let run = 0; run < RUNS; run++) {
    await playToDefeat(tab);
    megabytes.push((await tab.read('memory.buffer.byteLength')) / 1e6);
    await press(tab, 'try-again');
    await tab.until("molehold.state().screen !== 'defeat'");
  }
  await tab.close();
  const last = megabytes[RUNS - 1];
  return [
    atMost(`Wasm memory at 1080p, after ${RUNS} runs`, [last], 'MB', 64),
    atMost('Its growth since the first run', [last - megabytes[0]], 'MB', 0),
  ];
}
