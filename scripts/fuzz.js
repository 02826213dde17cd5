// `npm run fuzz [-- [--seconds N] [save|import|link|position...]]`: libFuzzer on the readers, under ASan and UBSan.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

import { build } from './build/cmake.js';
import { buildDir, root } from './lib/paths.js';
import { announce, Failure, main, run, which } from './lib/process.js';

const READERS = ['save', 'import', 'link', 'position'];

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { seconds: { type: 'string', default: '600' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !READERS.includes(name));
  if (unknown)
    throw new Failure(`There is no reader ${unknown}. Choose from ${READERS.join(', ')}.`);
  if (!/^[1-9]\d*$/.test(values.seconds)) throw new Failure('--seconds must be a whole number.');
  if (!which('clang++')) {
    throw new Failure(
      'clang++ is missing. To install it:\n  sudo apt install clang libclang-rt-dev',
    );
  }

  for (const reader of positionals.length > 0 ? positionals : READERS) {
    await build('fuzz', `fuzz_${reader}`);
    const corpus = join(buildDir('fuzz'), 'corpus', reader);
    mkdirSync(corpus, { recursive: true });
    announce(`Fuzzing the ${reader} reader for ${values.seconds} s`);
    await run(join(buildDir('fuzz'), `fuzz_${reader}`), [
      `-max_total_time=${values.seconds}`,
      `-artifact_prefix=${buildDir('fuzz')}/`,
      '-print_final_stats=1',
      corpus,
      join(root, 'tests', reader === 'position' ? 'puzzles' : 'save', 'samples'),
    ]);
  }
});
