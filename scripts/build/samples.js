import { join } from 'node:path';

import { buildDir } from '../lib/paths.js';
import { announce, run } from '../lib/process.js';
import { build } from './cmake.js';

/** Rewrites the samples of the newest format. */
export async function writeSamples() {
  await build('dev', 'tests_save');
  announce('Writing the samples');
  await run(join(buildDir('dev'), 'tests_save'), ['[write-samples]']);
}
