// `npm run reference`: writes the tables of all content.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { build } from './build/cmake.js';
import { listContent } from './lib/cli.js';
import { root } from './lib/paths.js';
import { main } from './lib/process.js';
import { reference, REFERENCE_PATH } from './lib/reference.js';

await main(async () => {
  await build('native', 'molehold-cli');
  writeFileSync(join(root, REFERENCE_PATH), reference(await listContent()));
  console.log(`Wrote ${REFERENCE_PATH}`);
});
