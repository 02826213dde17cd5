// Serves the game and the baseline as a static host would, gzipped.
import { readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { listFiles } from '../lib/files.js';
import { distDir, root } from '../lib/paths.js';
import { run } from '../lib/process.js';
import { listen, TYPES } from '../lib/server.js';

const baselineDir = join(root, 'scripts/bench/baseline');
// Outside the source tree, where no linter or search meets it.
const phaserDir = join(root, 'build/baseline');

async function installPhaser() {
  await cp(baselineDir, phaserDir, { recursive: true });
  await run('npm', ['install', '--no-save', '--ignore-scripts'], { cwd: phaserDir });
  return join(phaserDir, 'node_modules/phaser/dist/phaser.min.js');
}

/** The game is at /game/index.html, and the baseline at /baseline/index.html. */
export async function serveBoth() {
  /** @type {Map<string, Buffer>} */
  const files = new Map();
  const add = (/** @type {string} */ address, /** @type {string} */ path) =>
    files.set(address, gzipSync(readFileSync(path), { level: 9 }));
  const addFolder = (/** @type {string} */ address, /** @type {string} */ folder) =>
    listFiles(folder).forEach((file) => add(`${address}/${file}`, join(folder, file)));
  addFolder('/game', distDir);
  addFolder('/baseline', baselineDir);
  addFolder('/baseline/art', join(root, 'assets/art'));
  add('/baseline/phaser.min.js', await installPhaser());

  return listen((request, response) => {
    const [address] = (request.url ?? '').split('?');
    const body = files.get(address);
    if (!body) return void response.writeHead(404).end();
    const headers = { 'Content-Type': TYPES[extname(address)], 'Content-Encoding': 'gzip' };
    response.writeHead(200, headers).end(body);
  });
}
