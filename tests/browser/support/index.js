import { after, test } from 'node:test';

import { launch } from './browser.js';

export { launch, SIZES } from './browser.js';
export { Game, until } from './game.js';
export { serveSite, siteDir } from './site.js';

let session;

/**
 * A test that drives the game: `body({ open, url }, t)`, where `open` is that of browser.js.
 * It fails on any console error, and leaves a screenshot when it fails. A file shares one browser.
 */
export function browserTest(name, body) {
  if (!session) {
    let launched;
    session = () => (launched ??= launch());
    after(async () => (await launched)?.close());
  }
  test(name, async (t) => {
    const { browser, url, open } = await session();
    const games = [];
    const openAndTrack = async (options) => games[games.push(await open(options)) - 1];
    try {
      await body({ open: openAndTrack, url }, t);
      for (const game of games) game.assertNoErrors();
    } catch (error) {
      const shot = games.at(-1)?.screenshot(`failed-${name.replace(/\W+/g, '-')}`);
      t.diagnostic(`Screenshot: ${await shot?.catch(() => 'none')}`);
      throw error;
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
  });
}
