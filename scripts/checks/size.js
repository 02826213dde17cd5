// The whole of dist/ fits the budget.
import { Failure, main } from '../lib/process.js';
import { BUDGET_BYTES, gzippedSizes } from '../site/size.js';

const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} KB`.padStart(9);

await main(async () => {
  const { files, total } = gzippedSizes();
  for (const { name, bytes } of files) console.log(`${kilobytes(bytes)}  ${name}`);
  console.log(`${kilobytes(total)}  in all, gzipped, of ${kilobytes(BUDGET_BYTES).trim()}`);
  if (total > BUDGET_BYTES) throw new Failure('dist/ is over its size budget.');
});
