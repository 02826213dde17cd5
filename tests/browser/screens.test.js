import assert from 'node:assert/strict';

import axe from 'axe-core';

import { browserTest, SIZES } from './support/index.js';
import { resize, tour } from './support/tour.js';

const LEAST_TARGET = 44;
const ROUNDING = 0.1;

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > ROUNDING &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > ROUNDING;

function* layoutFaults(controls, size) {
  if (!controls.some(({ enabled }) => enabled)) yield 'nothing can be pressed';
  for (const [index, control] of controls.entries()) {
    const { id, label, x, y, width, height } = control;
    const margins = [x, y, size.width - x - width, size.height - y - height];
    if (Math.min(...margins) < -ROUNDING) yield `${id} leaves the window`;
    if (Math.min(width, height) < LEAST_TARGET - ROUNDING) yield `${id} is ${width} × ${height}`;
    if (!label) yield `${id} has no label`;
    for (const other of controls.slice(0, index)) {
      if (other.id === id) yield `${id} is there twice`;
      if (overlap(control, other)) yield `${id} overlaps ${other.id}`;
    }
  }
}

async function accessibilityFaults(game) {
  if (!(await game.page.evaluate(() => 'axe' in window))) await game.page.evaluate(axe.source);
  return game.page.evaluate(async () => {
    const unmirrored = window.molehold
      .controls()
      .filter(({ id }) => !document.querySelector(`[data-control="${id}"]`))
      .map(({ id }) => `${id} has no element`);
    const { violations } = await window.axe.run({ preload: false });
    return [...unmirrored, ...violations.map(({ id, nodes }) => `axe: ${id}: ${nodes[0].html}`)];
  });
}

/** A pause may catch a figure in mid-stride, while a step back always ends at rest. */
async function stillReplay(game) {
  await game.waitFor((state) => state.replay.time > 0);
  await game.press('play');
  await game.waitFor((state) => !state.replay.playing);
  await game.press('step-back');
}

browserTest('every screen is accessible, and fits every size', async ({ open, url }) => {
  const faults = [];
  await tour({
    url,
    // Layout is in CSS pixels, so a coarse picture tests it as well and is far quicker to draw.
    open: (options) =>
      open({ ...options, size: 'phone', deviceScaleFactor: 0.25, reducedMotion: 'reduce' }),
    async visit(game, stop) {
      // Figures carry their numbers over each other's as they move, so the field is judged at rest.
      await game.waitFor((state) => !state.animating);
      if (stop === 'replay') await stillReplay(game);
      for (const [name, size] of Object.entries(SIZES).reverse()) {
        await resize(game, size);
        const cut = (await game.state()).cut_texts.map((words) => `"${words}" is cut short`);
        for (const fault of [...layoutFaults(await game.controls(), size), ...cut]) {
          faults.push(`${stop}, ${name}: ${fault}`);
        }
      }
      for (const fault of await accessibilityFaults(game)) faults.push(`${stop}: ${fault}`);
    },
  });
  assert.deepEqual(faults, []);
});
