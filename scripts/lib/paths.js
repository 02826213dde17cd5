import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const distDir = join(root, 'dist');
export const devSiteDir = join(root, 'build/web-dev/site');

/** Tools and library sources, shared by every checkout. cmake/LibrarySource.cmake agrees. */
export const cacheDir =
  process.env.MOLEHOLD_CACHE_DIR ||
  join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'molehold');

/** @param {string} preset */
export const buildDir = (preset) => join(root, 'build', preset);

/** @param {string} path from the top of the checkout */
export const readText = (path) => readFileSync(join(root, path), 'utf8');

/** @param {string} path from the top of the checkout */
export const readJson = (path) => JSON.parse(readText(path));

/** @param {string} name of a library in cmake/libraries.json, which CMake has fetched */
export function librarySource(name) {
  return join(cacheDir, 'sources', `${name}-${readJson('cmake/libraries.json')[name].version}`);
}
