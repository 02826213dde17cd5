import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';

import sharp from 'sharp';

import { foundBy } from '../../scripts/bench/programs.js';
import { Failure } from '../../scripts/lib/process.js';
import { root } from '../../scripts/lib/paths.js';
import { storing } from '../browser/support/saves.js';
import { settle } from './settle.js';

const FOLDER = join(root, 'docs/pictures');
const MOST_BYTES = 1_500_000;
const FRAME_MS = 66;
const LINGER_MS = 1500;
const SETTINGS = JSON.stringify({ molehold: 'settings', format: 1, rules: 1, tips: false });

const DRAG_FRAMES = 7;
const STEPS = { up: [0, -1], down: [0, 1], back: [1, 0] };

async function continued(open, run, screen, options) {
  const game = await open({
    size: 'desktop',
    init: storing({ run, settings: SETTINGS }),
    ...options,
  });
  await game.press('continue');
  await game.waitForScreen(screen);
  return game;
}

async function write(name, image, options) {
  const path = join(FOLDER, `${name}.webp`);
  const { size } = await image.webp({ quality: 82, effort: 5, ...options }).toFile(path);
  console.log(`${path}: ${Math.round(size / 1000)} KB`);
  return size;
}

async function pointAt(game, id) {
  const { x, y, width, height } = await game.waitForControl(id);
  await game.page.mouse.move(x + width * 0.45, y + height * 0.1);
}

async function still(name, game) {
  await settle(game);
  const size = await write(name, sharp(await game.page.screenshot()));
  await game.page.context().close();
  return size;
}

/** A move that would hurt, then a knock, and the same move again; on a clock that we turn. */
async function recording(open, { siege, target, direction, lane }) {
  const game = await continued(open, siege, 'siege', { clock: true, deviceScaleFactor: 0.6 });
  await game.press('mallet');
  const box = await game.waitForControl(`target-${target}`);
  await game.key('Escape');
  await settle(game);
  await game.freeze();
  const frames = [];
  const delay = [];
  const record = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      await game.page.clock.fastForward(FRAME_MS);
      frames.push(await game.page.screenshot());
      delay.push(FRAME_MS);
    }
  };
  // One long frame is far smaller than many that hardly differ.
  const linger = async () => {
    await record(4);
    delay[delay.length - 1] = LINGER_MS;
  };
  const recordToRest = async () => {
    do await record(2);
    while ((await game.state()).animating);
  };
  const { mouse } = game.page;
  await pointAt(game, `lane-${lane}`);
  await linger();

  const [across, down] = STEPS[direction];
  const dragTo = (share) =>
    mouse.move(
      box.x + box.width * (0.5 + across * share),
      box.y + box.height * (0.5 + down * share),
    );
  await dragTo(0);
  await mouse.down();
  for (let frame = 1; frame <= DRAG_FRAMES; frame++) {
    await dragTo(frame / DRAG_FRAMES);
    await record(1);
  }
  await linger();
  await mouse.up();
  await recordToRest();

  await pointAt(game, `lane-${lane}`);
  await linger();
  await mouse.down();
  await mouse.up();
  await recordToRest();
  await linger();
  await game.page.context().close();
  return write('play', sharp(frames, { join: { animated: true } }), {
    quality: 45,
    delay,
    loop: 0,
  });
}

export async function writeReadmePictures({ open }) {
  await mkdir(FOLDER, { recursive: true });
  const showpiece = await foundBy('showpiece');
  let bytes = await still('title', await open({ size: 'desktop' }));
  for (const name of ['siege', 'shop']) {
    const game = await continued(open, showpiece[name], name, { reducedMotion: 'reduce' });
    if (name === 'siege') await pointAt(game, 'lane-2');
    else await game.page.mouse.move(0, 0);
    bytes += await still(name, game);
  }
  bytes += await recording(open, showpiece);
  if (bytes > MOST_BYTES)
    throw new Failure(`The pictures take ${bytes} bytes; ${MOST_BYTES} is the most.`);
}
