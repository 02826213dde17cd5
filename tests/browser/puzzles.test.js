// What puzzles and the quick start need of the page: its address and its clipboard.
import assert from 'node:assert/strict';

import { browserTest } from './support/index.js';
import { storing, told } from './support/saves.js';

// One Skeleton to clear, in the first lane.
const POSITION =
  '#position=1.NFEg8OHQwB0XmeyW4hjQ2ZGUfHOyisGlXEGE7UyKtFUldMQ8pWiJbdp_W_ocGX1xAQF6Jt3WuFwAjlygMYSr-7Qtsd9BveeiU9YEO0eooguGuQe6wzVNn7Hke8gA.73ce3d56';

browserTest('?play opens on the first move, and asks after a reload', async ({ open, url }) => {
  const game = await open({ url: `${url}?play`, size: 'phone' });
  await game.waitForScreen('siege');
  await game.reload();
  await game.waitFor((state) => state.dialog === 'question');
});

browserTest('a position link opens as a puzzle, and leaves the address', async ({ open, url }) => {
  const game = await open({ url: url + POSITION, size: 'phone' });
  await game.waitForScreen('puzzle');
  await game.press('lane-0');
  await game.waitFor((state) => state.puzzle.result === 'met');
  await game.press('next');
  await game.waitForScreen('title');
  assert.equal(await game.page.evaluate(() => location.hash), '');

  await game.page.goto(url + POSITION.slice(0, 50));
  await game.waitFor((state) => /cut short/.test(state.puzzle?.problem));
});

browserTest("the daily puzzle's result is copied, with a way to it", async ({ open, url }) => {
  const today = Math.floor(Date.now() / 86_400_000);
  const progress = JSON.stringify({
    molehold: 'progress',
    format: 2,
    rules: 2,
    puzzle_days: [today, today + 1].map((day) => ({ day, solved: true, misses: 1 })),
  });
  const game = await open({
    url: `${url}?puzzle=daily`,
    size: 'phone',
    init: storing({ progress }),
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await game.waitForScreen('puzzle');
  await game.press('back');
  await game.press('share');
  await told(game, /Result copied/);
  const text = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.match(text, /🟥🟩\nSolved in 2 tries\./);
  assert.ok(text.endsWith(`\n${url}?puzzle=daily`));
});
