import { existsSync } from 'node:fs';
import { join } from 'node:path';

import { root } from '../lib/paths.js';
import { announce, Failure, run, which } from '../lib/process.js';
import { aptInstall } from './installers.js';
import { firstRoute } from './routes.js';

async function installed() {
  const { chromium } = await import('playwright-core');
  return [
    which('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** @param {string} name of the package and of its program */
async function fromApt(name) {
  return (await aptInstall(name)) ? which(name) : undefined;
}

async function fromPlaywright() {
  announce("Downloading Playwright's Chromium");
  await run(join(root, 'node_modules/.bin/playwright-core'), ['install', '--no-shell', 'chromium']);
  return installed();
}

/** @param {string} variable of the environment, which may name a browser */
async function fromSetting(variable) {
  const path = process.env[variable];
  if (path && !existsSync(path))
    throw new Failure(`${variable} names ${path}, which does not exist.`);
  return path;
}

/** @returns {Promise<string>} the path of a Chromium */
export async function ensureChromium() {
  return (
    (await fromSetting('MOLEHOLD_CHROMIUM')) ||
    firstRoute(
      'Chromium',
      [installed, () => fromApt('chromium'), fromPlaywright],
      'sudo apt install chromium   (or set MOLEHOLD_CHROMIUM to the path of any Chrome)',
    )
  );
}

async function installedFirefox() {
  return [which('firefox', 'firefox-esr'), '/Applications/Firefox.app/Contents/MacOS/firefox'].find(
    (path) => path && existsSync(path),
  );
}

/** @returns {Promise<string>} the path of a stock Firefox, for Puppeteer to drive */
export async function ensureFirefox() {
  return (
    (await fromSetting('MOLEHOLD_FIREFOX')) ||
    firstRoute(
      'Firefox',
      [installedFirefox, () => fromApt('firefox-esr')],
      'sudo apt install firefox-esr   (or set MOLEHOLD_FIREFOX to the path of any Firefox)',
    )
  );
}
