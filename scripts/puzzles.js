// `npm run puzzles [-- --seed TEXT --runs N --per-grade N]`: mines assets/puzzles/mined.json again.
import { join } from 'node:path';

import { build } from './build/cmake.js';
import { buildDir, root } from './lib/paths.js';
import { announce, main, run } from './lib/process.js';

await main(async () => {
  await build('native', 'molehold-cli');
  announce('Mining puzzles');
  await run(join(buildDir('native'), 'molehold-cli'), [
    'puzzle',
    'mine',
    join(root, 'assets/puzzles/mined.json'),
    ...process.argv.slice(2),
  ]);
});
