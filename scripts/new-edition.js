// `npm run new-edition`: moves the frozen newest rules into src/content/editions/, and opens the
// next edition as a copy of them. See docs/editions.md.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { editionSources } from './lib/edition-sources.js';
import { corpusDir, frozenRules, newestRules, RULES_HEADER } from './lib/editions.js';
import { listFiles } from './lib/files.js';
import { readText, root } from './lib/paths.js';
import { Failure, main, run } from './lib/process.js';
import { ensureLinter } from './setup/linters.js';

const ENUM_ENDS = /(released_ends\((\w+) [^)]*\)\s*\{\s*return std::array\{[^}]*)\}/g;

/** @type {Map<string, string>} the new text of each file, which is written once all are made */
const changes = new Map();

/**
 * @param {string} path
 * @param {string} old
 * @param {string} replacement
 */
function edit(path, old, replacement) {
  const text = changes.get(path) ?? readText(path);
  if (!text.includes(old)) throw new Failure(`${path} no longer holds: ${old}`);
  changes.set(path, text.replace(old, replacement));
}

/** Adds each enum's present last value to its `released_ends`. */
function closeEnums() {
  for (const file of listFiles(join(root, 'src/core'))) {
    const path = join('src/core', file);
    const text = readText(path).replace(/\/\/.*/g, '');
    for (const [, , name] of text.matchAll(ENUM_ENDS)) {
      const values = new RegExp(`enum class ${name}\\b[^{]*\\{([^}]*)`).exec(text)?.[1];
      const last = values?.match(/\w+/g)?.at(-1);
      if (!last) throw new Failure(`${path} has the released_ends of ${name}, but not its values`);
      const extended = (changes.get(path) ?? readText(path)).replace(
        ENUM_ENDS,
        (all, start, own) => (own === name ? `${start}, ${name}::${last}}` : all),
      );
      changes.set(path, extended);
    }
  }
}

await main(async () => {
  const rules = newestRules();
  if (!frozenRules().includes(rules)) {
    throw new Failure(`Rules ${rules} are still open, so they can be changed as they are.`);
  }
  const folder = `src/content/editions/${rules}`;
  const records = readFileSync(join(corpusDir(rules), 'records.txt'), 'utf8');
  const sources = editionSources(rules, records, readText('src/content/tuning.hpp'));
  for (const [name, text] of Object.entries(sources)) changes.set(`${folder}/${name}`, text);

  closeEnums();
  edit(RULES_HEADER, `kRulesVersion = ${rules}`, `kRulesVersion = ${rules + 1}`);
  for (const [next, line] of [
    ['#include "content/tuning.hpp"', `#include "content/editions/${rules}/rules_${rules}.hpp"`],
    [
      'case kRulesVersion:',
      `case ${rules}: return older_catalog<${rules}, rules_${rules}::describe>();`,
    ],
  ]) {
    edit('src/content/catalog.cpp', next, `${line}\n${next}`);
  }

  mkdirSync(join(root, folder));
  for (const [path, text] of changes) writeFileSync(join(root, path), text);
  await run(await ensureLinter('clang-format'), [
    '-i',
    ...[...changes.keys()].map((path) => join(root, path)),
  ]);
  console.log(`Rules ${rules + 1} are open. Rules ${rules} are kept in ${folder}.`);
});
