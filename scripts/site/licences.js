// The licence of everything that ships, read from the very sources that were compiled.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { librarySource, readJson, readText } from '../lib/paths.js';
import { ensureEmscripten } from '../setup/emscripten.js';

/** @typedef {[title: string, text: string]} Notice */

/** @param {...string} parts */
const read = (...parts) => readFileSync(join(...parts), 'utf8');

/** @returns {Notice[]} */
function libraries() {
  return Object.entries(readJson('cmake/libraries.json'))
    .filter(([, pin]) => pin.licence)
    .map(([name, { title, version, licence }]) => [
      `${title} ${version}`,
      read(librarySource(name), licence),
    ]);
}

/** @returns {Promise<Notice[]>} */
async function runtime() {
  const { root } = await ensureEmscripten();
  return [
    ['Emscripten', read(root, 'LICENSE')],
    ['musl libc', read(root, 'system/lib/libc/musl/COPYRIGHT')],
    [
      'LLVM libc++ and compiler-rt',
      'Apache License 2.0 with LLVM Exceptions: https://llvm.org/LICENSE.txt',
    ],
  ];
}

/** @returns {Notice[]} */
function typefacesAndIcons() {
  return Object.keys(readJson('package.json').devDependencies).flatMap((name) => {
    const folder = `node_modules/${name}`;
    if (name.startsWith('@fontsource')) {
      return /** @type {Notice[]} */ ([[`Typeface: ${name}`, readText(`${folder}/LICENSE`)]]);
    }
    if (!name.startsWith('@iconify-json/')) return [];
    const { author, license } = readJson(`${folder}/info.json`);
    const credit = `By ${author.name} (${author.url}), recoloured for the game.`;
    return [[`Icons: ${name}`, `${credit}\n${license.title}: ${license.url}`]];
  });
}

export async function licenceText() {
  /** @type {Notice[]} */
  const notices = [
    ['Molehold', readText('LICENSE')],
    ...libraries(),
    ...typefacesAndIcons(),
    ...(await runtime()),
  ];
  return notices
    .map(([title, text]) => `${title}\n${'='.repeat(title.length)}\n\n${text.trim()}\n`)
    .join('\n\n');
}
