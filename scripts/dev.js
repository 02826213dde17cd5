// `npm run dev`: the quickest build, with assertions. `-- --serve` also serves it.
import { parseArgs } from 'node:util';

import { buildSite } from './build/site.js';
import { main } from './lib/process.js';
import { SERVE_OPTIONS, serveGame } from './lib/server.js';

await main(async () => {
  const { values } = parseArgs({ options: { ...SERVE_OPTIONS, serve: { type: 'boolean' } } });
  const folder = await buildSite({ release: false });
  if (values.serve) await serveGame(folder, values);
});
