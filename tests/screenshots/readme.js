import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';

import sharp from 'sharp';

import { Failure } from '../../scripts/lib/process.js';
import { root } from '../../scripts/lib/paths.js';
import { storing } from '../browser/support/saves.js';
import { savedRun } from '../browser/support/tour.js';
import { settle } from './settle.js';

const FOLDER = join(root, 'docs/pictures');
const MOST_BYTES = 1_500_000;
const FRAME_MS = 66;
const SETTINGS = JSON.stringify({ molehold: 'settings', format: 1, rules: 1, tips: false });

async function openSaved(open, name, options) {
  const init = storing({ run: await savedRun(name), settings: SETTINGS });
  return open({ size: 'desktop', init, ...options });
}

async function write(name, image, options) {
  const path = join(FOLDER, `${name}.webp`);
  const { size } = await image.webp({ quality: 82, effort: 5, ...options }).toFile(path);
  console.log(`${path}: ${Math.round(size / 1000)} KB`);
  return size;
}

async function pointAt(game, id) {
  const { x, y, width, height } = await game.waitForControl(id);
  await game.page.mouse.move(x + width * 0.15, y + height * 0.1);
}

async function still(name, game) {
  await settle(game);
  const size = await write(name, sharp(await game.page.screenshot()));
  await game.page.context().close();
  return size;
}

/** A round of a boss fight, previewed and then played, on a clock that we turn. */
async function recording(open) {
  const game = await openSaved(open, 'siege', { clock: true, deviceScaleFactor: 0.6 });
  await game.press('continue');
  await game.waitForScreen('siege');
  await game.key('Digit3'); // the boss arrives
  await settle(game);
  await game.freeze();
  const frames = [];
  const record = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      await game.page.clock.fastForward(FRAME_MS);
      frames.push(await game.page.screenshot());
    }
  };
  await pointAt(game, 'lane-1');
  await record(16);
  await game.page.mouse.down();
  await game.page.mouse.up();
  do await record(2);
  while ((await game.state()).animating);
  await record(8);
  await game.page.context().close();
  const delay = frames.map(() => FRAME_MS);
  return write('play', sharp(frames, { join: { animated: true } }), {
    quality: 50,
    delay,
    loop: 0,
  });
}

export async function writeReadmePictures({ open }) {
  await mkdir(FOLDER, { recursive: true });
  let bytes = await still('title', await open({ size: 'desktop' }));
  for (const name of ['siege', 'shop']) {
    const game = await openSaved(open, name, { reducedMotion: 'reduce' });
    await game.press('continue');
    await game.waitForScreen(name);
    if (name === 'siege') await pointAt(game, 'lane-2');
    else await game.page.mouse.move(0, 0);
    bytes += await still(name, game);
  }
  bytes += await recording(open);
  if (bytes > MOST_BYTES)
    throw new Failure(`The pictures take ${bytes} bytes; ${MOST_BYTES} is the most.`);
}
