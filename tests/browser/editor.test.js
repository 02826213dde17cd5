// What the position editor needs of the page: its own module, keys and the clipboard.
import assert from 'node:assert/strict';

import { browserTest } from './support/index.js';
import { told } from './support/saves.js';

async function clickWidget(game, id) {
  const find = (state) => state.editor.widgets.find((widget) => widget.id === id);
  await game.waitFor(find);
  const { x, y, height } = find(await game.state());
  await game.page.mouse.click(x + 12, y + height / 2);
}

browserTest('the editor fetches its widgets, and gives a link that plays', async ({ open }) => {
  const game = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
  const isFetched = () =>
    game.page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('/widgets.')),
    );
  await game.press('puzzles');
  assert.equal(await isFetched(), false);
  await game.press('editor');
  await game.waitFor((state) => state.editor?.searched);

  await clickWidget(game, 'health');
  for (const key of ['Backspace', 'Backspace', 'Digit1', 'Enter']) {
    await game.page.keyboard.press(key);
  }
  await game.waitFor((state) => state.editor.searched && state.editor.solutions > 0);
  await game.press('copy-link');
  await told(game, /can play the puzzle/);

  await game.page.goto(await game.page.evaluate(() => navigator.clipboard.readText()));
  await game.waitForScreen('puzzle');
  assert.equal((await game.state()).enemies[0].health, 1);
});
