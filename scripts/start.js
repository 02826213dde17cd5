// `npm start`: builds the game and serves it.
import { parseArgs } from 'node:util';

import { buildSite } from './build/site.js';
import { main } from './lib/process.js';
import { SERVE_OPTIONS, serveGame } from './lib/server.js';

await main(async () => {
  const { values } = parseArgs({ options: SERVE_OPTIONS });
  await serveGame(await buildSite({ release: true }), values);
});
