// The address bar, Back and Forward. tests/game/back_test.cpp has what Back does on each screen.
import assert from 'node:assert/strict';

import { HANDS, LIGHT, pressAll } from './support/hands.js';
import { browserTest, until } from './support/index.js';
import { sample, startRun, stored } from './support/saves.js';

const link = /#replay\S+/.exec(await sample('link-rush.txt'))[0];
const entries = (game) => game.page.evaluate(() => history.length);

/** Goes Back, and waits for what `accept` wants and then for the page to be ready for the next. */
async function goBack(game, accept) {
  await game.page.evaluate(() => history.back());
  const state = await game.waitFor(accept);
  if (state.screen !== 'title') await until(() => game.page.evaluate(() => history.state.height));
}

const isTitle = (state) => state.screen === 'title';

async function assertBackLeaves(game) {
  // A page that has left cannot answer, so it answers first.
  await game.page.evaluate(() => setTimeout(() => history.back(), 250));
  await until(() => game.page.url() === 'about:blank');
}

browserTest('Back closes, pauses, and leaves only from the title', async ({ open }) => {
  const game = await open(LIGHT);
  const before = await entries(game);
  await pressAll(game, HANDS.mouse, 'codex', 'back', 'help');
  await goBack(game, isTitle);
  await game.page.goForward();
  await pressAll(game, HANDS.mouse, 'start', 'easy', 'skip', 'begin');
  await goBack(game, (state) => state.paused);
  await game.press('settings');
  await goBack(game, (state) => state.screen === 'siege' && state.paused);
  await goBack(game, isTitle);

  await game.press('continue');
  await game.reload();
  await game.press('continue');
  await goBack(game, (state) => state.paused);
  await game.press('menu');
  assert.equal(await entries(game), before + 1);
  await assertBackLeaves(game);
});

browserTest('an escaped link opens, and once closed it stays closed', async ({ open, url }) => {
  const twice = encodeURIComponent(encodeURIComponent(link));
  const game = await open({ ...LIGHT, url: `${url}?rules=1${twice}` });
  const opened = await game.waitForScreen('replay');
  assert.deepEqual([opened.replay.verdict, opened.notices], ['verified', []]);
  await game.key('Escape');
  assert.equal(game.page.url(), `${url}?rules=1`);

  await game.press('codex');
  await game.page.goto(`${url}?rules=1${link.replace('=', '%3D')}`);
  assert.equal((await game.waitForScreen('replay')).replay.verdict, 'verified');
  await goBack(game, (state) => state.screen === 'codex');
  await goBack(game, isTitle);
  assert.equal(game.page.url(), `${url}?rules=1`);
  await assertBackLeaves(game);
});

browserTest(
  'a seed is composed, in the address and in its field, before its limit',
  async ({ open }) => {
    const seed = `${'ệ'.repeat(33)}#replay`;
    const game = await open({ ...LIGHT, seed: seed.normalize('NFD') });
    await startRun(game);
    assert.equal(JSON.parse(await stored(game, 'run')).seed, seed);

    const typed = 'ộ'.repeat(40);
    await pressAll(game, HANDS.reader, 'pause', 'menu', 'start');
    await game.page.locator('[data-control="seed"]').clear();
    await game.page.keyboard.insertText(typed.normalize('NFD'));
    await pressAll(game, HANDS.reader, 'easy', 'skip', 'begin');
    if (await game.control('confirm')) await game.press('confirm');
    assert.equal(JSON.parse(await stored(game, 'run')).seed, typed);
  },
);
