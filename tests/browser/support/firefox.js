// Playwright needs its own patched Firefox, so Puppeteer drives the one that players have.
import puppeteer from 'puppeteer-core';

import { ensureFirefox } from '../../../scripts/setup/browser.js';
import { SIZES } from './browser.js';
import { Game } from './game.js';
import { serveSite } from './site.js';

/** As `launch` in browser.js, but `open` takes only a size and a seed. */
export async function launchFirefox() {
  const executablePath = await ensureFirefox();
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const site = await serveSite();
  return {
    browser,
    async open({ size, seed }) {
      const game = new Game(await browser.newPage());
      await game.page.setViewport(SIZES[size]);
      await game.page.goto(`${site.url}?seed=${encodeURIComponent(seed)}`);
      await game.ready();
      return game;
    },
    async close() {
      await browser.close();
      site.close();
    },
  };
}
