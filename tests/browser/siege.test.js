// The Siege screen, by each way of playing it.
import assert from 'node:assert/strict';

import { browserTest } from './support/index.js';
import { attack, startRun } from './support/saves.js';

const LIGHT = { size: 'phone', deviceScaleFactor: 0.5, reducedMotion: 'reduce', seed: 'siege' };

async function openField(open, options = {}) {
  const game = await open({ ...LIGHT, ...options });
  await startRun(game);
  return game;
}

const inRound = (game, round) => game.waitFor((state) => state.round === round);

browserTest('a key and a click attack, and Rewind takes one round back', async ({ open }) => {
  const game = await openField(open);
  await game.key('Digit1');
  const second = await inRound(game, 2);
  assert.equal(second.hero.lane, 0);

  await game.press('lane-2');
  assert.equal((await inRound(game, 3)).hero.lane, 2);

  await game.press('rewind');
  const rewound = await inRound(game, 2);
  assert.deepEqual([rewound.hero, rewound.enemies], [second.hero, second.enemies]);
  assert.equal((await game.control('rewind')).enabled, false);

  await game.key('KeyH');
  const hinted = await game.waitFor((state) => / in lane \d: /.test(state.tip));
  assert.ok(hinted.tip.includes(`lane ${hinted.previewed_lane + 1}`));
  assert.equal(hinted.round, 2);
});

browserTest('on touch the first tap previews and the second attacks', async ({ open }) => {
  const game = await openField(open, { touch: true });
  for (const lane of [0, 2]) {
    await game.press(`lane-${lane}`);
    const previewing = await game.waitFor((state) => state.previewed_lane === lane);
    assert.equal(previewing.round, 1);
  }
  await game.press('lane-2');
  assert.equal((await inRound(game, 2)).hero.lane, 2);
});

browserTest('a skill is picked and then aimed, and Esc puts it back', async ({ open }) => {
  const game = await openField(open);
  while (!(await game.control('skill')).enabled) {
    const { enemies } = await game.state();
    await game.key(`Digit${(enemies[0]?.lane ?? 0) + 1}`);
  }
  await game.key('KeyQ');
  await game.waitFor((state) => state.picked === 'skill');
  await game.key('Escape');
  const before = await game.waitFor((state) => state.picked === 'attack');
  assert.equal(before.paused, false);

  await game.key('KeyQ');
  await game.key('Digit2');
  const after = await inRound(game, before.round + 1);
  assert.ok(after.hero.magic < before.hero.magic);
  assert.equal(after.picked, 'attack');
});

browserTest('the pause menu takes no moves, and asks before a restart', async ({ open }) => {
  const game = await openField(open);
  const hash = await attack(game);
  await game.key('Escape');
  await game.waitFor((state) => state.paused);
  assert.match(await game.page.locator('body').textContent(), /Normal · Tactics/);
  await game.key('Digit1');
  await game.press('resume');
  assert.equal((await game.waitFor((state) => !state.paused)).hash, hash);

  await game.press('pause');
  await game.press('restart');
  await game.waitForControl('confirm');
  assert.equal((await game.state()).hash, hash);
  await game.press('confirm');
  assert.equal((await inRound(game, 1)).paused, false);
});

browserTest('Live tempo runs by itself, and pauses when the window blurs', async ({ open }) => {
  const game = await open(LIGHT);
  await game.press('start');
  await game.press('tempo');
  await game.press('normal');
  await startRun(game);
  await game.waitFor((state) => state.tempo === 'live' && state.round > 1);

  await game.page.evaluate(() => dispatchEvent(new Event('blur')));
  const { hash } = await game.waitFor((state) => state.paused);
  await game.frames(10);
  assert.equal((await game.state()).hash, hash);
  await game.press('resume');
  await game.waitFor((state) => state.hash !== hash);
});

browserTest('the round that ends a fight is seen before the next screen', async ({ open }) => {
  const game = await openField(open);
  await game.page.evaluate(() => {
    (function watch() {
      const { screen, phase, animating } = window.molehold.state();
      window.sawEnding ||= screen === 'siege' && phase !== 'siege' && animating;
      requestAnimationFrame(watch);
    })();
  });
  while ((await game.state()).phase === 'siege') await attack(game);
  await game.waitFor((state) => state.screen !== 'siege');
  assert.equal(await game.page.evaluate(() => window.sawEnding), true);
});
