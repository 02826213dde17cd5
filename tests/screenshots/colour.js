import { storing } from '../browser/support/saves.js';
import { savedRun } from '../browser/support/tour.js';
import { settle } from './settle.js';

const VISIONS = ['protanopia', 'deuteranopia', 'tritanopia', 'achromatopsia'];

/** The screens that use colour most, under Chromium's simulations of colour blindness. */
export async function writeColourBlindViews({ open }) {
  for (const name of ['siege', 'shop']) {
    const init = storing({ run: await savedRun(name) });
    const game = await open({ size: 'desktop', reducedMotion: 'reduce', init });
    await game.press('continue');
    await game.waitForScreen(name);
    await game.key('ArrowUp');
    await settle(game);
    const session = await game.page.context().newCDPSession(game.page);
    for (const type of VISIONS) {
      await session.send('Emulation.setEmulatedVisionDeficiency', { type });
      console.log(await game.screenshot(`colour/${name}-${type}`));
    }
    await game.page.context().close();
  }
}
