import assert from 'node:assert/strict';

import { HOLE_KEYS as KEYS } from './support/hands.js';
import { browserTest, until } from './support/index.js';
import { playOut } from './support/rush.js';
import { sample, storing } from './support/saves.js';

const PAD = [7, 8, 9, 4, 5, 6, 1, 2, 3].map((digit) => `Numpad${digit}`);

/** Opens Mole Rush on a stopped clock. */
async function openRush(open, options) {
  const game = await open({ clock: true, seed: 'mallet', size: 'phone', ...options });
  await game.freeze();
  await game.press('rush');
  return game;
}

async function begin(game, level) {
  await game.press(level);
  await game.press('rush-go');
  await game.waitForScreen('rush');
}

/** Lets time pass until so many moles have just come fully up, and returns their holes. */
async function molesUp(game, count = 1) {
  for (;;) {
    const { moles, screen, paused } = await game.state();
    assert.ok(['rush', 'raid'].includes(screen) && !paused);
    const up = moles.filter((mole) => mole.phase === 'up');
    if (up.length >= count) return up.map((mole) => mole.hole);
    await game.page.clock.fastForward(100);
  }
}

/** A point in the 128 × 128 frame of a hole's drawing. Its control is the mound. */
async function pointIn(game, hole, x = 64, y = 50) {
  const mound = await game.control(`hole-${hole}`);
  const scale = mound.width / 124;
  return { x: mound.x + (x - 2) * scale, y: mound.y + (y - 60) * scale };
}

async function whack(game, hole, ...place) {
  const { x, y } = await pointIn(game, hole, ...place);
  await game.pressAt(x, y);
  return game.state();
}

browserTest('each level keeps its own high score across a reload', async ({ open }) => {
  // Few pixels, since drawing three whole games is most of this test's time.
  const game = await openRush(open, { deviceScaleFactor: 0.25, reducedMotion: 'reduce' });
  const scores = { beginner: 10, challenger: 30, insane: 60 };
  for (const [index, level] of Object.keys(scores).entries()) {
    await begin(game, level);
    assert.equal((await game.state()).moles.length, [1, 2, 4][index]);
    for (let hit = 0; hit <= index; hit++) await whack(game, (await molesUp(game))[0]);
    const { screen, score } = await playOut(game);
    assert.deepEqual([screen, score], ['rush-over', scores[level]]);
    await game.press('restart');
    assert.equal((await game.waitForScreen('rush')).score, 0);
    await game.key('Escape');
    await game.press('restart');
  }
  await game.reload();
  await game.press('rush');
  for (const [level, score] of Object.entries(scores)) {
    assert.match((await game.waitForControl(level)).label, new RegExp(`Best ${score}$`));
  }
});

browserTest('the hit area is the mole as drawn, at every size', async ({ open }) => {
  const game = await openRush(open, { reducedMotion: 'reduce' });
  await begin(game, 'beginner');
  let expected = 0;
  for (const [width, height] of [
    [360, 640],
    [844, 390],
    [768, 1024],
    [1366, 768],
  ]) {
    await game.page.setViewportSize({ width, height });
    await until(async () => {
      await game.frames(1);
      const pause = await game.control('pause');
      return Math.abs(width - 20 - pause.x - pause.width) < 20;
    });
    const [hole] = await molesUp(game);
    assert.equal((await whack(game, hole, 20, 0)).misses, ++expected, 'beside its crown');
    assert.equal((await whack(game, hole, 64, 4)).hits, expected, 'on its crown');
    const again = await whack(game, hole, 64, 4);
    assert.deepEqual([again.hits, again.misses], [expected, expected], 'squashed already');
  }
});

browserTest('a click counts once, shakes the camera and builds the combo', async ({ open }) => {
  const game = await openRush(open);
  await begin(game, 'beginner');
  await whack(game, (await molesUp(game))[0]);
  const hit = await whack(game, (await molesUp(game))[0], 64, 93);
  assert.deepEqual([hit.score, hit.combo, hit.shaking], [30, 2, true]);

  const [hole] = await molesUp(game);
  const missed = await whack(game, (hole + 4) % 9, 64, 93);
  assert.deepEqual([missed.misses, missed.combo, missed.shaking], [1, 0, false]);
});

browserTest('two fingers whack two moles', async ({ open }) => {
  const game = await openRush(open, { touch: true });
  await begin(game, 'challenger');
  const holes = await molesUp(game, 2);
  const points = await Promise.all(holes.map((hole) => pointIn(game, hole)));
  const touchPoints = points.map((point, id) => ({ ...point, id }));
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await game.frames();
  const { hits, misses, score } = await game.state();
  assert.deepEqual({ hits, misses, score }, { hits: 2, misses: 0, score: 30 });
});

browserTest('the key block, the number pad and a gamepad whack', async ({ open }) => {
  const game = await openRush(open, {
    init: () => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      window.pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 0 };
      Object.assign(window.pad, { buttons, axes: [0, 0, 0, 0] });
      navigator.getGamepads = () => [window.pad];
    },
  });
  await game.key('Enter');
  for (const keys of [KEYS, PAD, KEYS, PAD]) await game.key(keys[(await molesUp(game))[0]]);
  assert.equal((await game.state()).combo, 4);

  const [A, UP, DOWN, LEFT, RIGHT] = [0, 12, 13, 14, 15];
  const hold = async (...held) => {
    await game.page.evaluate((down) => {
      window.pad.buttons = window.pad.buttons.map((_, button) => ({
        pressed: down.includes(button),
        value: Number(down.includes(button)),
      }));
      window.pad.timestamp++;
    }, held);
    await game.frames(1);
  };
  for (let hit = 0; hit < 6; hit++) {
    const [hole] = await molesUp(game);
    const aim = [[UP, null, DOWN][Math.floor(hole / 3)], [LEFT, null, RIGHT][hole % 3]];
    // The last three aim and press within one frame.
    if (hit < 3) await hold(...aim);
    for (const held of [[...aim, A], []]) await hold(...held);
  }
  assert.equal((await game.state()).combo, 10);
});

browserTest('Esc and losing focus pause it, hiding the holes', async ({ open }) => {
  const game = await openRush(open);
  await begin(game, 'beginner');
  const [hole] = await molesUp(game);
  for (const pause of [
    () => game.key('Escape'),
    () => game.page.evaluate(() => window.dispatchEvent(new Event('blur'))),
  ]) {
    await pause();
    const before = await game.waitFor((state) => state.paused && state.dialog === 'pause');
    assert.equal(await game.control(`hole-${hole}`), undefined);
    await game.key(KEYS[hole]);
    await game.page.clock.fastForward(5000);
    const after = await game.state();
    assert.deepEqual([after.ticks_left, after.hits], [before.ticks_left, 0]);
    await game.press('resume');
    const resumed = await game.waitFor((state) => state.ticks_left < before.ticks_left);
    assert.equal(resumed.misses, 0);
  }
});

browserTest('Skip pays a raid in full, and playing it adds to that', async ({ open }) => {
  const saved = await sample('run-raid-offer.json');
  const raid = async (play) => {
    const game = await open({
      clock: true,
      size: 'phone',
      deviceScaleFactor: 0.25,
      init: storing({ run: saved }),
    });
    await game.freeze();
    await game.press('continue');
    const before = await game.waitForScreen('raid');
    const bonus = Number(/\d+/.exec((await game.waitForControl('skip')).label)[0]);
    await play(game);
    const after = await game.waitForScreen('choice', 'shop');
    return (after.hero.gold - before.hero.gold) / bonus;
  };

  assert.equal(await raid((game) => game.press('skip')), 1);
  const played = await raid(async (game) => {
    await game.press('raid-go');
    for (let hit = 0; hit < 8; hit++) await whack(game, (await molesUp(game))[0]);
    await playOut(game);
  });
  assert.ok(played > 1 && played <= 1.25, `paid ${played} times the bonus`);
});
