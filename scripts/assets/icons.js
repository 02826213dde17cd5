import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

import { outlineDrawing } from './outline.js';

/**
 * The icons that the C++ sources name, each as a string "icons/NAME" or, in content, "game-icons:NAME".
 * @param {string} sources
 */
function namedIcons(sources) {
  /** @type {Map<string, string>} */
  const fileByName = new Map();
  for (const file of readdirSync(sources, { recursive: true, encoding: 'utf8' })) {
    if (!/\.[ch]pp$/.test(file)) continue;
    const text = readFileSync(join(sources, file), 'utf8');
    for (const [, name] of text.matchAll(/"(?:icons\/|game-icons:)([a-z0-9-]+)"/g)) {
      fileByName.set(name, file);
    }
  }
  return fileByName;
}

/**
 * @param {string} sources
 * @param {Set<string>} taken the names of our own drawings, which come first
 */
export function iconDrawings(sources, taken) {
  const set = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  return [...namedIcons(sources)]
    .filter(([name]) => !taken.has(`icons/${name}`))
    .map(([name, file]) => {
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
