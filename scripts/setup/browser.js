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

async function fromApt() {
  return (await aptInstall('chromium')) ? which('chromium') : undefined;
}

async function fromPlaywright() {
  announce("Downloading Playwright's Chromium");
  await run(join(root, 'node_modules/.bin/playwright-core'), ['install', '--no-shell', 'chromium']);
  return installed();
}

/** @returns {Promise<string>} the path of a Chromium */
export async function ensureChromium() {
  const setting = process.env.MOLEHOLD_CHROMIUM;
  if (setting && existsSync(setting)) return setting;
  if (setting) throw new Failure(`MOLEHOLD_CHROMIUM names ${setting}, which does not exist.`);
  return firstRoute(
    'Chromium',
    [installed, fromApt, fromPlaywright],
    'sudo apt install chromium   (or set MOLEHOLD_CHROMIUM to the path of any Chrome)',
  );
}
