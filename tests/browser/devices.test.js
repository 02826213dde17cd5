// Each of these devices is enough on its own.
import assert from 'node:assert/strict';

import { plugIn, pressByPad, tap } from './support/gamepad.js';
import { browserTest } from './support/index.js';
import { tour } from './support/tour.js';

const LIGHT = { size: 'phone', deviceScaleFactor: 0.25, reducedMotion: 'reduce' };

const DEVICES = {
  touch: {
    open: (open, options) => open({ ...LIGHT, ...options, touch: true }),
    press: (game, id) => game.press(id),
    whack: (game, hole) => game.press(`hole-${hole}`),
  },
  gamepad: {
    async open(open, options) {
      const game = await open({ ...LIGHT, ...options });
      await plugIn(game);
      return game;
    },
    press: pressByPad,
    scroll: (game) => tap(game, 'Down'),
    whack: (game, hole) => tap(game, 'A', [(hole % 3) - 1, Math.floor(hole / 3) - 1]),
  },
};

for (const [name, device] of Object.entries(DEVICES)) {
  browserTest(`${name} alone reaches every screen`, async ({ open, url }) => {
    const used = new Set();
    await tour({
      url,
      open: (options) => device.open(open, options),
      press: device.press,
      scroll: device.scroll,
      async visit(game, stop) {
        if (!/^(title|replay)/.test(stop)) used.add((await game.state()).device);
      },
    });
    assert.deepEqual([...used], [name]);
  });

  browserTest(`${name} alone whacks a mole, and plays a run to its end`, async ({ open }) => {
    const game = await device.open(open, { seed: 'alone' });
    const press = async (...ids) => {
      for (const id of ids) await device.press(game, id);
    };
    await press('rush', 'beginner', 'rush-go');
    while ((await game.state()).score === 0) {
      const { moles } = await game.waitFor((state) => state.moles?.some((mole) => mole.visible));
      await device.whack(game, moles.find((mole) => mole.visible).hole);
    }

    await press('pause', 'restart', 'back', 'start', 'hard', 'skip', 'begin');
    const next = { siege: 'lane-0', raid: 'skip', choice: 'option-0', shop: 'next-wave' };
    const settled = (state) => state.screen === state.phase;
    for (let state; (state = await game.waitFor(settled)).screen !== 'defeat';) {
      await press(next[state.screen]);
    }
    await press('try-again');
    assert.equal((await game.waitForScreen('siege')).device, name);
  });
}
