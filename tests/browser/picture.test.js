// The ways in which browser games lose their picture, or their sense of time.
import assert from 'node:assert/strict';

import sharp from 'sharp';

import { alwaysPaint, browserTest, until } from './support/index.js';

alwaysPaint();

const LIGHT = { size: 'phone', deviceScaleFactor: 0.5 };

/** Waits until the middle of a gold button's left end is gold on the real screen. */
async function seeGoldButton(game, id) {
  const { x, y, height } = await game.waitForControl(id);
  await until(async () => {
    const clip = { x: x + 8, y: y + height / 2 - 4, width: 4, height: 4 };
    const [red, green, blue] = await sharp(await game.page.screenshot({ clip }))
      .raw()
      .toBuffer();
    return red > 240 && green > 180 && blue < 130;
  });
}

const canvasWidth = (game) => game.page.evaluate(() => document.getElementById('canvas').width);

async function startLiveRun(game) {
  for (const id of ['start', 'tempo', 'easy', 'skip']) await game.press(id);
  await game.key('Enter');
  await game.waitForScreen('siege');
}

browserTest('a lost WebGL context comes back, with the run intact and paused', async ({ open }) => {
  const game = await open(LIGHT);
  await startLiveRun(game);
  await game.page.evaluate(() => {
    window.loser = document
      .getElementById('canvas')
      .getContext('webgl')
      .getExtension('WEBGL_lose_context');
    window.loser.loseContext();
  });
  const lost = await game.waitFor((state) => state.paused && !state.sharp);
  await game.page.evaluate(() => window.loser.restoreContext());
  assert.equal((await game.waitFor((state) => state.sharp)).hash, lost.hash);
  await seeGoldButton(game, 'resume');
});

browserTest('without WebGL the game draws in software', async ({ open }) => {
  const init = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
    };
  };
  const game = await open({ ...LIGHT, init });
  await seeGoldButton(game, 'quick-start');
  await game.press('start');
  await game.waitForScreen('difficulty');
});

browserTest('the canvas follows the size, pixel ratio and safe area', async ({ open }) => {
  const game = await open({ size: 'phone' });
  assert.equal(await canvasWidth(game), 360);
  const session = await game.page.context().newCDPSession(game.page);
  const metrics = { width: 360, height: 640, deviceScaleFactor: 1.5, mobile: false };
  await session.send('Emulation.setDeviceMetricsOverride', metrics);
  await until(async () => (await canvasWidth(game)) === 540);

  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { right: 50 } });
  await session.send('Emulation.setDeviceMetricsOverride', { ...metrics, width: 700, height: 360 });
  await until(async () => (await canvasWidth(game)) === 1050);
  await until(async () => {
    const { x, width } = await game.control('mute');
    return x > 500 && x + width <= 650;
  });
});

browserTest('a still menu is drawn less often, and a hidden tab not at all', async ({ open }) => {
  const game = await open({ ...LIGHT, clock: true });
  const framesInASecond = async () => {
    const { frames } = await game.state();
    await game.advance(1000);
    return (await game.state()).frames - frames;
  };
  await game.waitFor((state) => state.sharp);
  await game.freeze();
  await game.advance(300);
  const still = await framesInASecond();
  assert.ok(still > 0 && still <= 17, `${still} frames`);

  await game.page.evaluate(() => {
    Object.defineProperties(document, {
      hidden: { value: true },
      visibilityState: { value: 'hidden' },
    });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  assert.equal(await framesInASecond(), 0);
});

browserTest('a Live fight pauses when the window loses the focus', async ({ open }) => {
  const game = await open(LIGHT);
  await startLiveRun(game);
  assert.equal((await game.state()).paused, false);
  await game.page.evaluate(() => dispatchEvent(new Event('blur')));
  const { hash } = await game.waitFor((state) => state.paused);
  await game.frames(10);
  assert.equal((await game.state()).hash, hash);
});
