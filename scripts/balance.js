// `npm run balance`: plays the balance study on all cores and writes reports/balance.html.
// `-- --scale 0.1` plays a tenth of it; `-- --headlines` only the wins, the Mallet and
// builds; `-- --docs` also rewrites the results in docs/balance.md. `-- --worth` plays no study, and
// measures the table by which bots draft relics.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

import { askWorth } from './balance/builds.js';
import { Study } from './balance/cells.js';
import { askAll, askHeadlines } from './balance/questions.js';
import { page, tables } from './balance/report.js';
import { build } from './build/cmake.js';
import { listContent } from './lib/cli.js';
import { readText, root } from './lib/paths.js';
import { announce, Failure, main } from './lib/process.js';

const MANUAL = 'docs/balance.md';
const WORTH = 'src/bots/worth/relics.txt';
const RESULTS_HEADING = '## Results';

/**
 * @param {Study} study
 * @param {import('./lib/cli.js').Content} content
 */
async function measureWorth(study, content) {
  announce('Measuring the relics');
  const read = askWorth(study, content);
  await study.play();
  writeFileSync(join(root, WORTH), read());
  console.log(`Wrote ${WORTH}`);
}

await main(async () => {
  const { values } = parseArgs({
    options: {
      scale: { type: 'string', default: '1' },
      headlines: { type: 'boolean' },
      worth: { type: 'boolean' },
      seeds: { type: 'string', default: 'acts' },
      docs: { type: 'boolean' },
    },
  });
  const scale = Number(values.scale);
  if (!(scale > 0 && scale <= 100)) {
    throw new Failure(`--scale must be a number above 0 and up to 100, not "${values.scale}".`);
  }
  await build('native', 'molehold-cli');

  const content = await listContent();
  if (values.worth) return measureWorth(new Study(scale, 'worth'), content);

  announce('Playing the study');
  const study = new Study(scale, values.seeds);
  const read = await (values.headlines ? askHeadlines : askAll)(study, content);
  await study.play();
  const answers = read();

  mkdirSync(join(root, 'reports'), { recursive: true });
  writeFileSync(join(root, 'reports/balance.html'), page(answers));
  if (values.docs) {
    const [method] = readText(MANUAL).split(RESULTS_HEADING);
    writeFileSync(join(root, MANUAL), `${method}${RESULTS_HEADING}\n\n${tables(answers)}\n`);
  }
  console.log(`${tables(answers)}\n\nWrote reports/balance.html`);
});
