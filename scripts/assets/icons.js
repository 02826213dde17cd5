import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

import { outlineDrawing } from './outline.js';

const load = createRequire(import.meta.url);

/**
 * Code names an icon by the string "icons/NAME" or, in content, "game-icons:NAME".
 * @param {string} code
 */
export function iconsNamedIn(code) {
  return [...code.matchAll(/"(?:icons\/|game-icons:)([a-z0-9-]+)"/g)].map(([, name]) => name);
}

/**
 * The icons from game-icons that the C++ sources name. A drawing of our own with that name comes first.
 * @param {string} root of the checkout
 */
function borrowedIcons(root) {
  const sources = join(root, 'src');
  /** @type {Map<string, string>} */
  const fileByName = new Map();
  for (const file of readdirSync(sources, { recursive: true, encoding: 'utf8' })) {
    if (!/\.[ch]pp$/.test(file)) continue;
    const text = readFileSync(join(sources, file), 'utf8');
    for (const name of iconsNamedIn(text)) {
      if (!existsSync(join(root, `assets/art/icons/${name}.svg`))) fileByName.set(name, file);
    }
  }
  return fileByName;
}

/**
 * The licence asks that each icon's author be named, and the npm package does not say who that is.
 * @param {string} root of the checkout
 * @returns {{author: string, icons: string[]}[]} of the icons used, the most used author first
 */
export function iconCredits(root) {
  /** @type {[string, string[]][]} */
  const known = Object.entries(load('./icon-authors.json').authors);
  const used = borrowedIcons(root);
  for (const [name, file] of used) {
    if (known.some(([, icons]) => icons.includes(name))) continue;
    throw new Error(
      `src/${file} names the icon "${name}", which has no author in scripts/assets/icon-authors.json. ` +
        'Its page on game-icons.net names one.',
    );
  }
  return known
    .map(([author, icons]) => ({ author, icons: icons.filter((name) => used.has(name)) }))
    .filter(({ icons }) => icons.length > 0)
    .sort((a, b) => b.icons.length - a.icons.length);
}

/** @param {string} root of the checkout */
export function iconDrawings(root) {
  const set = load('@iconify-json/game-icons/icons.json');
  return [...borrowedIcons(root)].map(([name, file]) => {
    /** @type {string | undefined} */
    const body = set.icons[set.aliases?.[name]?.parent ?? name]?.body;
    if (!body) throw new Error(`src/${file} names "icons/${name}", which game-icons lacks`);
    const paths = [...body.matchAll(/ d="([^"]*)"/g)].map((match) => match[1]);
    return outlineDrawing(`icons/${name}`, paths.map((path) => `M0 0${path}`).join(''), {
      width: set.width,
      height: set.height,
      scale: 0.5,
      rule: body.includes('evenodd') ? 'evenodd' : undefined,
    });
  });
}
