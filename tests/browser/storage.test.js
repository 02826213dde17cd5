import assert from 'node:assert/strict';

import { browserTest, Game } from './support/index.js';
import {
  attack,
  continueRun,
  downloadFrom,
  drop,
  openData,
  sample,
  startRun,
  stored,
  storing,
  told,
} from './support/saves.js';

const RELOADS = Number(process.env.MOLEHOLD_RELOADS) || 3;
const SMALL = { size: 'phone', reducedMotion: 'reduce', seed: 'storage' };

/** The same numbers on every run. */
function dice(state) {
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** Gives the run one command, by whatever its screen offers, or starts another when it is over. */
async function playOn(game, roll) {
  const { screen } = await game.waitFor((state) => state.screen === state.phase);
  if (screen === 'siege') return game.key(`Digit${1 + roll(3)}`);
  const next = { raid: 'skip', choice: 'option-0', shop: 'next-wave' };
  return game.press(next[screen] ?? 'try-again');
}

browserTest(`${RELOADS} reloads at random moments lose no command`, async ({ open }, t) => {
  const roll = dice(2026);
  const game = await open({ ...SMALL, init: storing({ run: await sample('run-raid.json') }) });
  await continueRun(game);
  await game.press('skip');
  const phases = {};
  for (let reload = 0; reload < RELOADS; reload++) {
    for (let commands = roll(3); commands > 0; commands--) await playOn(game, roll);
    while ((await game.state()).phase === 'defeat') await playOn(game, roll);
    await game.frames(roll(8));
    const before = await game.state();
    await game.reload();
    const after = await continueRun(game);
    assert.equal(after.hash, before.hash);
    assert.equal(after.screen, before.phase);
    phases[before.phase] = (phases[before.phase] ?? 0) + 1;
  }
  t.diagnostic(`Reloaded in: ${JSON.stringify(phases)}`);
});

browserTest('storage that throws is reported, and play goes on', async ({ open }) => {
  const init = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  const game = await open({ ...SMALL, init });
  await told(game, /nothing will be kept/);
  await startRun(game);
  await attack(game);
});

browserTest('a full quota is reported, and the last good save is kept', async ({ open }) => {
  const init = () => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
  };
  const game = await open({ ...SMALL, init });
  await startRun(game);
  const { hash } = await game.state();
  assert.ok(await game.page.evaluate(() => window.askedToPersist));
  await game.page.evaluate(() => {
    localStorage.removeItem('molehold.run.previous');
    for (let size = 1 << 23, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`${count++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await attack(game); // The save now also holds the copy for Rewind, and no longer fits.
  await told(game, /Storage is full/);
  await game.reload();
  assert.equal((await continueRun(game)).hash, hash);
});

browserTest('damaged and newer entries are set aside, and the rest load', async ({ open }) => {
  const newer = (kind) => `{"molehold":"${kind}","format":999,"rules":1}`;
  const entries = {
    run: '{"molehold":"run","form',
    'run.previous': await sample('run-shop.json'),
    progress: newer('progress'),
    settings: newer('settings'),
    scores: await sample('scores.json'),
  };
  const game = await open({ ...SMALL, init: storing(entries) });
  await told(game, /saved run could not be read, so the copy before was loaded/);
  await told(game, /newer version/);
  assert.equal(await stored(game, 'run.aside.1'), entries.run);
  // A newer entry stays until its place is needed, as it is here for what the run has met.
  assert.equal(await stored(game, 'settings'), entries.settings);
  assert.equal(await stored(game, 'progress.aside.1'), entries.progress);
  await game.press('scores');
  await game.press('easy');
  assert.deepEqual((await game.state()).scores, [4200]);
  await game.press('back');
  assert.equal((await continueRun(game)).screen, 'shop');
});

browserTest(
  'a tab that has fallen behind never overwrites the newer run',
  async ({ open, url }) => {
    const stale = await open(SMALL);
    await startRun(stale);
    const fresh = new Game(await stale.page.context().newPage());
    await fresh.page.goto(url);
    await fresh.ready();
    await continueRun(fresh);
    const hash = await attack(fresh);
    fresh.assertNoErrors();
    await fresh.page.close();

    await told(stale, /another tab/);
    assert.equal((await continueRun(stale)).hash, hash);
  },
);

browserTest('after a crash the save is kept, and its replay verifies', async ({ open }) => {
  const game = await open(SMALL);
  await startRun(game);
  const hash = await attack(game);
  await game.page.evaluate(() => {
    dispatchEvent(new ErrorEvent('error', { error: new WebAssembly.RuntimeError('unreachable') }));
  });
  const report = await downloadFrom(game, () => game.page.click('#problem-replay'));
  game.errors.length = 0;

  await game.reload();
  assert.equal((await continueRun(game)).hash, hash);
  await drop(game, report.toString());
  assert.equal((await game.waitForScreen('replay')).replay.verdict, 'verified');
});

browserTest('an export moves everything, even after an editor has saved it', async ({ open }) => {
  const entries = { run: await sample('run-shop.json'), scores: await sample('scores.json') };
  const here = await open({ ...SMALL, init: storing(entries) });
  await openData(here);
  const file = (await downloadFrom(here, () => here.press('export'))).toString();
  await here.page.close();

  const there = await open(SMALL);
  await drop(there, file.slice(0, -20));
  assert.equal((await there.waitForScreen('data')).refusal, 'it is cut short');
  await drop(there, file + ' '.repeat(2 * 1024 * 1024));
  await there.waitFor((state) => state.refusal === 'it is larger than 2 MB');
  await there.press('cancel');

  const [picker] = await Promise.all([
    there.page.waitForEvent('filechooser'),
    there.press('import'),
  ]);
  const buffer = Buffer.from(`\ufeff${file.replaceAll('\n', '\r\n')}`, 'utf16le');
  await picker.setFiles({ name: 'export.json', mimeType: 'application/json', buffer });
  await there.waitForControl('confirm');
  assert.equal(await stored(there, 'scores'), null);
  await there.press('confirm');
  const inNewestFormat = { ...JSON.parse(entries.scores), format: 2, rules: 2 };
  assert.deepEqual(JSON.parse(await stored(there, 'scores')), inNewestFormat);
  await there.press('back');
  assert.equal((await continueRun(there)).wave, 6);
});
