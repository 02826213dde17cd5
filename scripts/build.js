// `npm run build`: the site in dist/, and build/native/molehold-cli. `-- --site` skips the tool.
// `-- --named` keeps the names of the game's functions, for a profile.
import { parseArgs } from 'node:util';

import { build } from './build/cmake.js';
import { buildSite } from './build/site.js';
import { main } from './lib/process.js';

await main(async () => {
  const { values } = parseArgs({
    options: { site: { type: 'boolean' }, named: { type: 'boolean' } },
  });
  await buildSite({ release: true, named: values.named });
  if (!values.site) await build('native', 'molehold-cli');
});
