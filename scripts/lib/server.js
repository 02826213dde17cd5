// A static file server. It ships in the npm package, so it imports only Node's own modules.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

/** @type {Record<string, string>} */
export const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.webp': 'image/webp',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

const DEFAULT_PORT = 8080;

/**
 * Answers requests with the files in a folder. Headers that are already set are kept.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function serveFolder(folder) {
  return async (request, response) => {
    try {
      // Normalising an absolute path removes every "..", so nothing outside the folder is read.
      const path = normalize(`/${decodeURIComponent((request.url ?? '').split('?')[0])}`);
      const file = join(folder, /[\\/]$/.test(path) ? `${path}index.html` : path);
      const body = await readFile(file);
      if (!response.hasHeader('Content-Type')) {
        response.setHeader('Content-Type', TYPES[extname(file)] ?? 'application/octet-stream');
      }
      response.writeHead(200, { 'Cache-Control': 'no-cache' }).end(body);
    } catch {
      response.writeHead(404, { 'Content-Type': TYPES['.txt'] }).end('Not found\n');
    }
  };
}

/**
 * @param {import('node:http').RequestListener} listener
 * @param {number} port 0 takes any free port
 * @returns {Promise<{url: string, close: () => void}>}
 */
export function listen(listener, port = 0, host = '127.0.0.1') {
  return new Promise((resolve, reject) => {
    const server = createServer(listener).once('error', reject);
    server.listen(port, host, () => {
      const address = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({
        url: `http://${host.includes(':') ? `[${host}]` : host}:${address.port}/`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}

/** The command-line options of `serveGame`, for `util.parseArgs`. */
export const SERVE_OPTIONS = /** @type {const} */ ({
  port: { type: 'string' },
  host: { type: 'string' },
});

/**
 * Serves the game and prints its address. Saves belong to an address, so the port stays the same
 * from one day to the next unless it is taken.
 * @param {string} folder
 * @param {{port?: string, host?: string}} options
 */
export async function serveGame(folder, { port = process.env.PORT, host }) {
  const first = port === undefined ? DEFAULT_PORT : Number(port);
  const last = port === undefined ? DEFAULT_PORT + 20 : first;
  if (!/^\d+$/.test(port ?? '0') || first > 65535) {
    throw new RangeError(`The port must be a number from 0 to 65535, not "${port}".`);
  }
  for (let candidate = first; ; candidate++) {
    try {
      const { url } = await listen(serveFolder(folder), candidate, host);
      console.log(`\nMolehold is at ${url}\nPress Ctrl+C to stop.`);
      return;
    } catch (error) {
      const taken = /** @type {NodeJS.ErrnoException} */ (error).code === 'EADDRINUSE';
      if (!taken || candidate === last) throw error;
    }
  }
}
