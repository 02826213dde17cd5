// Each of these devices is enough on its own.
import assert from 'node:assert/strict';

import { chosenHands, HANDS, pressAll } from './support/hands.js';
import { browserTest } from './support/index.js';
import { playOut, whackMoles } from './support/rush.js';
import { tour } from './support/tour.js';

const DEVICES = ['mouse', 'touch', 'keyboard', 'gamepad'];

for (const name of chosenHands('touch', 'gamepad').filter((each) => DEVICES.includes(each))) {
  const hand = HANDS[name];

  browserTest(`${name} alone reaches every screen`, async ({ open, url }) => {
    const used = new Set();
    await tour({
      url,
      open: (options) => hand.open(open, options),
      hand,
      async visit(game, stop) {
        if (!/^(title|replay)/.test(stop)) used.add((await game.state()).device);
      },
    });
    assert.deepEqual([...used], [name]);
  });

  browserTest(`${name} alone plays a run of Siege to its end`, async ({ open }) => {
    const game = await hand.open(open, { seed: 'alone' });
    await pressAll(game, hand, 'start', 'hard', 'skip', 'begin');
    const next = { siege: 'lane-0', raid: 'skip', choice: 'option-0', shop: 'next-wave' };
    const settled = (state) => state.screen === state.phase;
    for (let state; (state = await game.waitFor(settled)).screen !== 'defeat';) {
      await hand.press(game, next[state.screen]);
    }
    await hand.press(game, 'try-again');
    assert.equal((await game.waitForScreen('siege')).device, name);
  });
}

for (const name of DEVICES) {
  browserTest(`${name} alone plays a game of Mole Rush, and keeps its score`, async ({ open }) => {
    const hand = HANDS[name];
    const game = await hand.open(open, { seed: 'alone', clock: true });
    await pressAll(game, hand, 'rush', 'beginner', 'rush-go');
    await whackMoles(game, hand, 2);
    await pressAll(game, hand, 'pause', 'resume');
    const { screen, score } = await playOut(game);
    assert.equal(screen, 'rush-over');

    await pressAll(game, hand, 'menu', 'rush');
    assert.match((await game.waitForControl('beginner')).label, new RegExp(`Best ${score}$`));
    assert.equal((await game.state()).device, name);
  });
}
