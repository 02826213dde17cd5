// The whole of dist/, gzipped file by file as a host would send it, fits the budget.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { listFiles } from '../lib/files.js';
import { distDir } from '../lib/paths.js';
import { Failure, main } from '../lib/process.js';

const BUDGET_BYTES = 650_000;

const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} KB`.padStart(9);

await main(async () => {
  let total = 0;
  for (const file of listFiles(distDir)) {
    const { length } = gzipSync(readFileSync(join(distDir, file)), { level: 9 });
    console.log(`${kilobytes(length)}  ${file}`);
    total += length;
  }
  if (total === 0) throw new Failure('dist/ is empty. Run: npm run build');
  console.log(`${kilobytes(total)}  in all, gzipped, of ${kilobytes(BUDGET_BYTES).trim()}`);
  if (total > BUDGET_BYTES) throw new Failure('dist/ is over its size budget.');
});
