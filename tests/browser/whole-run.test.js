import assert from 'node:assert/strict';

import { chosenHands, HANDS, LIGHT } from './support/hands.js';
import { browserTest } from './support/index.js';
import { nativeVictory, playCommands } from './support/whole-run.js';

const CLICKS_AND_KEYS = {
  ...HANDS.mouse,
  press(game, id) {
    const key = { 'lane-0': 'Digit1', 'lane-2': 'Digit3' }[id];
    return key ? game.page.keyboard.press(key) : game.press(id);
  },
};

async function scoresAfterReload(game, difficulty) {
  await game.reload();
  await game.press('start');
  const row = await game.waitForControl(difficulty);
  return row.label.replaceAll(',', '');
}

for (const name of chosenHands('clicks and keys')) {
  browserTest(`a whole run is won by ${name}, to the native hash`, async ({ open }) => {
    const native = await nativeVictory('mage');
    const hand = { ...HANDS, 'clicks and keys': CLICKS_AND_KEYS }[name];
    const game = await hand.open(open, { size: 'desktop', seed: native.seed });
    for (const id of ['start', 'easy', 'skip', 'class-mage', 'begin']) {
      if ((await game.state()).screen !== 'siege') await hand.press(game, id);
    }
    await playCommands(game, native.commands, hand.press);

    const { hash, score, wave } = await game.waitForScreen('victory');
    assert.deepEqual({ hash, score, wave }, { hash: native.hash, score: native.score, wave: 10 });
    assert.match(await scoresAfterReload(game, 'easy'), new RegExp(`\\b${score}\\b`));
  });
}

browserTest('a run is lost, tried again on its difficulty, and scored', async ({ open }) => {
  const game = await open({ ...LIGHT, size: 'desktop', seed: 'stubborn' });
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
