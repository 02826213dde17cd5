// `npm run balance`: plays the balance study on all cores and writes reports/balance.html.
// docs/balance.md explains the options.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

import { Study } from './balance/cells.js';
import { PARTS } from './balance/parts.js';
import { askWorth } from './balance/questions/relics.js';
import { page, tables } from './balance/report.js';
import { build } from './build/cmake.js';
import { cli, listContent } from './lib/cli.js';
import { readText, root } from './lib/paths.js';
import { announce, Failure, main } from './lib/process.js';

const MANUAL = 'docs/balance.md';
const WORTH = 'src/bots/worth/relics.txt';
const RESULTS_HEADING = '## Results';

/** @param {number} scale */
async function measureWorth(scale) {
  announce('Measuring the relics');
  const study = new Study('worth');
  const read = askWorth(study.asker(scale), await listContent());
  await study.play();
  writeFileSync(join(root, WORTH), read());
  console.log(`Wrote ${WORTH}`);
}

/**
 * @param {string[]} names of parts
 * @param {{seeds: string, scale: number, withControls: boolean}} options
 * @returns {Promise<import('./balance/report.js').Results>}
 */
async function playStudy(names, { seeds, scale, withControls }) {
  announce('Playing the study');
  const skeleton = await cli('spawn', 'skeleton', '--wave', 10);
  const facts = { content: await listContent(), lastSkeletonHealth: skeleton.health };
  const study = new Study(seeds);
  const parts = names.map((name) => PARTS[name]);
  const answers = parts.map(({ question }) => question(study.asker(scale), facts));
  const trials = (withControls ? parts : []).flatMap(({ question, controls }) =>
    controls.map((control) => {
      return { ...control, read: question(study.asker(control.scale, control.alter), facts) };
    }),
  );
  await study.play();
  return {
    checks: answers.flatMap((read) => read()),
    trials: trials.flatMap(({ fault, fails, read }) =>
      read()
        .filter((_, place) => fails.includes(place))
        .map(({ title, findings }) => {
          return { title, fault, failure: findings.find(({ verdict }) => verdict === 'missed') };
        }),
    ),
  };
}

/** @param {import('./balance/report.js').Results} results */
function refuseChecksThatCannotFail({ checks, trials }) {
  const unproved = checks.filter(
    ({ title, findings }) =>
      findings.some(({ target }) => target) &&
      !trials.some((trial) => trial.title === title && trial.failure),
  );
  if (unproved.length === 0) return;
  throw new Failure(
    `No control makes these fail: ${unproved.map(({ title }) => title).join('; ')}.`,
  );
}

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      scale: { type: 'string', default: '1' },
      seeds: { type: 'string', default: 'tuning' },
      'no-controls': { type: 'boolean' },
      worth: { type: 'boolean' },
      docs: { type: 'boolean' },
    },
  });
  const scale = Number(values.scale);
  if (!(scale > 0 && scale <= 100)) {
    throw new Failure(`--scale must be a number above 0 and up to 100, not "${values.scale}".`);
  }
  const all = Object.keys(PARTS);
  const unknown = positionals.find((name) => !all.includes(name));
  if (unknown)
    throw new Failure(`The study has no part "${unknown}". Choose from: ${all.join(', ')}.`);
  await build('native', 'molehold-cli');
  if (values.worth) return measureWorth(scale);

  const withControls = !values['no-controls'];
  const names = positionals.length > 0 ? positionals : all;
  const results = await playStudy(names, { seeds: values.seeds, scale, withControls });
  mkdirSync(join(root, 'reports'), { recursive: true });
  writeFileSync(join(root, 'reports/balance.html'), page(results));
  if (values.docs) {
    const [method] = readText(MANUAL).split(RESULTS_HEADING);
    const source = `From \`npm run balance -- ${process.argv.slice(2).join(' ')}\`.`;
    writeFileSync(
      join(root, MANUAL),
      `${method}${RESULTS_HEADING}\n\n${source} ${tables(results)}\n`,
    );
  }
  console.log(`${tables(results)}\n\nWrote reports/balance.html`);
  if (withControls) refuseChecksThatCannotFail(results);
});
