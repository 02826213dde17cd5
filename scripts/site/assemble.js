// Turns web/ and the compiled game into a folder that any static host can serve.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';

import { build } from 'esbuild';

import { webTypeface } from '../assets/font.js';
import { digest, listFiles } from '../lib/files.js';
import { readText, root } from '../lib/paths.js';
import { licenceText } from './licences.js';
import { isLanguagePack } from './size.js';

/** @typedef {Map<string, string | Uint8Array>} Files */

// The oldest browsers that Emscripten's output runs in.
const BROWSERS = ['chrome85', 'firefox79', 'safari15'];

/**
 * Bundles a script or style sheet. Scripts are classic ones, since a module needs CORS headers in
 * a sandboxed frame.
 * @param {import('esbuild').BuildOptions} options
 */
async function bundle(options) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    bundle: true,
    format: 'iife',
    target: BROWSERS,
    logLevel: 'error',
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * Replaces each {{name}}.
 * @param {string} template
 * @param {Record<string, string>} values
 */
function fill(template, values) {
  return template.replace(/\{\{([\w.-]+)\}\}/g, (_, name) => values[name] ?? '');
}

/**
 * Adds the service worker, which lists the files that the game needs offline.
 * @param {Files} files
 * @param {string[]} offline
 * @param {string} script the page's script, whose name tells one release's page from another's
 */
async function addServiceWorker(files, offline, script) {
  const version = digest(...files.values()).slice(0, 10);
  const define = { RELEASE: JSON.stringify({ version, script, files: offline }) };
  files.set('sw.js', await bundle({ entryPoints: ['web/worker/sw.js'], minify: true, define }));
}

/**
 * @param {string} gameDir the build folder that holds the compiled game
 * @param {string} folder to write
 * @param {{release: boolean, named?: boolean}} options A release is minified, has every icon and
 *   works offline. A named one keeps the names of its functions.
 */
export async function writeSite(gameDir, folder, { release, named }) {
  /** @type {Files} */
  const files = new Map();
  /** @type {Record<string, string>} */
  const names = {};
  /** A file's name holds its hash, so no cache can pair it with a file of another release. */
  const add = (/** @type {string} */ name, /** @type {string | Uint8Array} */ content) => {
    names[name] = name.replace(/\.\w+$/, `.${digest(content).slice(0, 10)}$&`);
    files.set(names[name], content);
  };

  const wasm = readFileSync(join(gameDir, named ? 'molehold.named.wasm' : 'molehold.wasm'));
  add('molehold.wasm', wasm);
  add('typeface.woff2', webTypeface());
  add('worklet.js', await bundle({ entryPoints: ['web/sound/worklet.js'], minify: release }));
  /** A file that the page fetches once the game is there. */
  const addLate = (/** @type {string} */ path, name = basename(path)) => {
    const bytes = readFileSync(resolve(gameDir, path));
    add(name, bytes);
    return { url: names[name], size: bytes.length };
  };
  const languages = listFiles(join(gameDir, 'generated/languages'))
    .filter((file) => extname(file) === '.bin')
    .map((file) => [
      basename(file, '.bin'),
      addLate(`generated/languages/${file}`, `language-${file}`),
    ]);
  const build = {
    wasmBytes: wasm.length,
    art: addLate('generated/assets/art.bin'),
    puzzles: addLate(join(root, 'assets/puzzles/mined.json'), 'puzzles.bin'),
    synthesiser: addLate('synthesiser.wasm'),
    widgets: addLate('widgets.wasm'),
    languages: Object.fromEntries(languages),
    worklet: names['worklet.js'],
    typeface: names['typeface.woff2'],
    offline: release,
  };
  const script = await bundle({
    entryPoints: ['web/main.js'],
    alias: { 'molehold-game': join(gameDir, 'molehold.js') },
    define: { BUILD: JSON.stringify(build), 'import.meta.url': 'document.baseURI' },
    minify: release,
  });
  add('molehold.js', script);

  const sheets = listFiles(join(root, 'web')).filter((path) => extname(path) === '.css');
  const contents = sheets.map((path) => `@import "./web/${path}";`).join('\n');
  const stdin = /** @type {const} */ ({ contents, loader: 'css', resolveDir: root });
  add('molehold.css', await bundle({ stdin, minify: release }));
  add('logo.svg', readText('assets/art/scenes/logo.svg'));
  add('icon.svg', readText('assets/art/scenes/icon.svg'));

  const { renderIcon, renderPreview } = await import('./images.js');
  add('icon.png', await renderIcon(192));
  files.set('manifest.webmanifest', fill(readText('web/manifest.webmanifest'), names));
  // Link previews, and links shared from a frame, need an absolute address, which only the host knows.
  const site = process.env.MOLEHOLD_SITE_URL?.replace(/\/?$/, '/') ?? '';
  files.set('index.html', fill(readText('web/index.html'), { ...names, site }));

  if (release) {
    files.set('licences.txt', await licenceText());
    // The page keeps the languages that its player chooses.
    const offline = [...files.keys()].filter((name) => !isLanguagePack(name));
    await addServiceWorker(files, offline, names['molehold.js']);
    files.set('preview.webp', await renderPreview());
  }

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, name), content);
}
