// `npm run bench [-- [--repeats N] [PART...]]`: measures the release build against its targets.
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';

import { atMost, table } from './bench/figures.js';
import { measureFrames } from './bench/frames.js';
import { serveBoth } from './bench/host.js';
import { measureMemory } from './bench/memory.js';
import { measureLoad, measureResponse } from './bench/page.js';
import { measureGrades, measureReview } from './bench/review.js';
import { measureLongRun, measureRules } from './bench/rules.js';
import { buildSite } from './build/site.js';
import { distDir } from './lib/paths.js';
import { announce, Failure, main } from './lib/process.js';
import { ensureChromium } from './setup/browser.js';
import { weigh } from './site/size.js';

/** @typedef {import('./bench/figures.js').Row} Row */

/**
 * @param {(bench: import('./bench/page.js').Bench) => Promise<Row[]>} measure
 * @param {{paints?: boolean}} options With no GPU, painting holds both pages to a few frames a
 *   second. Without it the main thread does the same work, at the 60 that a player's device shows.
 * @returns {(repeats: number) => Promise<Row[]>}
 */
const inBrowser =
  (measure, { paints = false } = {}) =>
  async (repeats) => {
    const { chromium } = await import('playwright-core');
    const executablePath = await ensureChromium();
    const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
    if (!paints) args.push('--disable-gl-drawing-for-tests');
    const browser = await chromium.launch({ executablePath, args });
    const host = await serveBoth();
    try {
      return await measure({ browser, url: host.url, repeats });
    } finally {
      await browser.close();
      host.close();
    }
  };

// Fixed beforehand, so that no figure is sampled until it is met.
const PAIRS = 15;
const SAMPLES = 3;
const PARTS_WITH_RATIOS = ['load', 'frames', 'rules', 'long-run'];

/** @type {Record<string, (repeats: number) => Promise<Row[]>>} */
const PARTS = {
  size: async () =>
    weigh(distDir).map(({ what, total, limit }) =>
      atMost(what, [total / 1000], 'KB', limit / 1000),
    ),
  load: inBrowser(measureLoad, { paints: true }),
  frames: inBrowser(measureFrames),
  response: inBrowser(measureResponse),
  review: inBrowser(measureReview),
  grades: measureGrades,
  memory: inBrowser(measureMemory),
  rules: measureRules,
  'long-run': measureLongRun,
};

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { repeats: { type: 'string' }, 'no-build': { type: 'boolean' } },
    allowPositionals: true,
  });
  const repeats = values.repeats === undefined ? undefined : Number(values.repeats);
  if (repeats !== undefined && !(Number.isInteger(repeats) && repeats >= 1)) {
    throw new Failure(`--repeats takes a whole number from 1, not "${values.repeats}".`);
  }
  const all = Object.keys(PARTS);
  const unknown = positionals.find((name) => !all.includes(name));
  if (unknown) throw new Failure(`There is no part "${unknown}". Choose from: ${all.join(', ')}.`);

  if (!values['no-build']) await buildSite({ release: true });
  const rows = [];
  // The grades say nothing of speed.
  const usual = all.filter((name) => name !== 'grades');
  for (const name of positionals.length > 0 ? positionals : usual) {
    announce(`Measuring: ${name}`);
    rows.push(
      ...(await PARTS[name](repeats ?? (PARTS_WITH_RATIOS.includes(name) ? PAIRS : SAMPLES))),
    );
  }
  const load = loadavg().map((average) => average.toFixed(1));
  const counts = `${repeats ?? PAIRS} pairs or ${repeats ?? SAMPLES} samples`;
  announce(`${counts} on ${cpus().length} × ${cpus()[0].model}; load ${load.join(', ')}`);
  console.log(table(rows));
});
