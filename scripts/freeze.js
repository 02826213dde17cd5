// `npm run freeze`: records all that pins the newest rules, and the newest format if it is not yet
// frozen. See docs/editions.md.
import { join } from 'node:path';

import { build } from './build/cmake.js';
import { writeSamples } from './build/samples.js';
import { corpusDir, frozenRules, isFormatFrozen, newestRules } from './lib/editions.js';
import { buildDir } from './lib/paths.js';
import { announce, Failure, main, run } from './lib/process.js';

await main(async () => {
  const rules = newestRules();
  if (frozenRules().includes(rules)) {
    throw new Failure(`Rules ${rules} are frozen already, by ${corpusDir(rules)}.`);
  }
  if (!isFormatFrozen()) await writeSamples();
  await build('native', 'freeze');
  announce(`Recording rules ${rules}`);
  await run(join(buildDir('native'), 'freeze'), []);
});
