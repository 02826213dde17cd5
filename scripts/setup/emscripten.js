import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { cacheDir, readText } from '../lib/paths.js';
import { announce, run, which } from '../lib/process.js';
import { condaPrefix } from './installers.js';
import { firstRoute } from './routes.js';

/** @typedef {{root: string, env: NodeJS.ProcessEnv}} Emscripten */

const version = readText('emsdk-version.txt').trim();
const emsdkDir = join(cacheDir, `emsdk-${version}`);
const emsdkUrl = process.env.MOLEHOLD_EMSDK_URL || 'https://github.com/emscripten-core/emsdk.git';

// conda-forge pairs Emscripten with an older Binaryen, which fails every optimised link.
const BINARYEN = '121';

/**
 * @param {string} root
 * @param {NodeJS.ProcessEnv} env
 * @returns {Emscripten | undefined} the Emscripten in that folder, if it is the pinned version
 */
function ifPinned(root, env = {}) {
  const file = join(root, 'emscripten-version.txt');
  const found = existsSync(file) && readFileSync(file, 'utf8').match(/[\d.]+/)?.[0];
  return found === version ? { root, env } : undefined;
}

function onPath() {
  const emcc = which('emcc');
  return emcc ? ifPinned(dirname(realpathSync(emcc))) : undefined;
}

function installedEmsdk() {
  const config = join(emsdkDir, '.emscripten');
  if (!existsSync(config)) return undefined;
  return ifPinned(join(emsdkDir, 'upstream/emscripten'), { EM_CONFIG: config });
}

async function fromConda() {
  const prefix = await condaPrefix(`emscripten-${version}`, [`emscripten=${version}`]);
  if (!prefix) return undefined;
  const binaryen = await condaPrefix(`binaryen-${BINARYEN}`, [`binaryen=${BINARYEN}`]);
  return ifPinned(dirname(realpathSync(join(prefix, 'bin/emcc'))), { EM_BINARYEN_ROOT: binaryen });
}

async function fromEmsdk() {
  announce(`Installing Emscripten ${version} with emsdk into ${emsdkDir}`);
  const emsdk = join(emsdkDir, 'emsdk');
  if (!existsSync(emsdk)) {
    await run('git', ['clone', '-q', '--depth=1', `--branch=${version}`, emsdkUrl, emsdkDir]);
  }
  await run(emsdk, ['install', version]);
  await run(emsdk, ['activate', version]);
  return installedEmsdk();
}

/** @returns {Promise<Emscripten>} its folder, and the environment that it needs */
export function ensureEmscripten() {
  return firstRoute(
    `Emscripten ${version}`,
    [onPath, installedEmsdk, fromConda, fromEmsdk],
    `git clone ${emsdkUrl} && cd emsdk && ./emsdk install ${version} && ` +
      `./emsdk activate ${version} && source emsdk_env.sh`,
  );
}
