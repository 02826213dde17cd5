import { settle } from './settle.js';

/** The game itself draws the sheet, as the last page of its credits. */
export async function writeCreatureSheet({ open }) {
  const game = await open({ size: 'desktop', deviceScaleFactor: 1.5, reducedMotion: 'reduce' });
  for (const id of ['settings', 'credits', 'tab-1']) await game.press(id);
  await game.page.mouse.move(0, 0);
  await settle(game);
  console.log(await game.screenshot('creatures'));
  await game.page.context().close();
}
