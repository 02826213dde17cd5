import assert from 'node:assert/strict';

import { plugIn, pressByPad } from './support/gamepad.js';
import { browserTest, until } from './support/index.js';
import { nativeVictory, playCommands } from './support/whole-run.js';

// Drawing in software is what costs, so the picture is coarse and little moves.
const WINDOW = { size: 'desktop', deviceScaleFactor: 0.25, reducedMotion: 'reduce' };

const laneOf = (id) => /^lane-(\d)$/.exec(id)?.[1];

const HANDS = {
  async 'clicks and keys'(game, id) {
    const lane = laneOf(id);
    if (lane && lane !== '1') await game.page.keyboard.press(`Digit${Number(lane) + 1}`);
    else await game.press(id);
  },
  mouse: (game, id) => game.press(id),
  async touch(game, id) {
    const { hash } = await game.state();
    await game.press(id);
    if (laneOf(id) && (await game.state()).hash === hash) await game.press(id);
  },
  async keyboard(game, id) {
    await game.waitForControl(id);
    const isFocused = () => game.page.evaluate(() => document.activeElement.dataset.control);
    await until(async () => (await isFocused()) === id || game.key('Tab'));
    await game.key('Enter');
  },
  gamepad: pressByPad,
  // A screen reader activates the page's own buttons.
  async reader(game, id) {
    await game.waitForControl(id);
    await game.page.locator(`[data-control="${id}"]`).dispatchEvent('click');
    await game.frames();
  },
};

async function scoresAfterReload(game, difficulty) {
  await game.reload();
  await game.press('start');
  const row = await game.waitForControl(difficulty);
  return row.label.replaceAll(',', '');
}

// MOLEHOLD_HANDS=mouse,touch,keyboard,gamepad,reader wins a run by each of those alone.
for (const name of process.env.MOLEHOLD_HANDS?.split(',') ?? ['clicks and keys']) {
  browserTest(`a whole run is won by ${name}, to the native hash`, async ({ open }) => {
    const native = await nativeVictory('mage');
    const game = await open({ ...WINDOW, seed: native.seed, touch: name === 'touch' });
    if (name === 'gamepad') await plugIn(game);
    for (const id of ['start', 'easy', 'skip', 'class-mage', 'begin']) {
      if ((await game.state()).screen !== 'siege') await HANDS[name](game, id);
    }
    await playCommands(game, native.commands, HANDS[name]);

    const { hash, score, wave } = await game.waitForScreen('victory');
    assert.deepEqual({ hash, score, wave }, { hash: native.hash, score: native.score, wave: 10 });
    assert.match(await scoresAfterReload(game, 'easy'), new RegExp(`\\b${score}\\b`));
  });
}

browserTest('a run is lost, tried again on its difficulty, and scored', async ({ open }) => {
  const game = await open({ ...WINDOW, seed: 'stubborn' });
  for (const id of ['start', 'hard', 'skip', 'begin']) await game.press(id);
  await game.waitForScreen('siege');
  for (let now = await game.state(); now.phase !== 'defeat'; now = await game.state()) {
    const { screen } = await game.waitFor((state) => state.screen === state.phase);
    const onward = { shop: 'next-wave', choice: 'option-0', raid: 'skip' }[screen];
    await game.press(onward ?? `lane-${now.hero.lane}`);
  }
  const { score } = await game.waitForScreen('defeat');
  assert.ok(score > 0);

  await game.press('try-again');
  const again = await game.waitForScreen('siege');
  assert.deepEqual([again.difficulty, again.wave, again.hero.health], ['hard', 1, 20]);
  assert.match(await scoresAfterReload(game, 'hard'), new RegExp(`\\b${score}\\b`));
});
