// Every record has a test and a unique key, is named in its own file alone, and is in the reference.
// The lists have the lengths that the manual states.
import { join } from 'node:path';

import { listContent } from '../lib/cli.js';
import { listFiles } from '../lib/files.js';
import { readText, root } from '../lib/paths.js';
import { Failure, main } from '../lib/process.js';
import { reference, REFERENCE_PATH } from '../lib/reference.js';

/** @typedef {import('../lib/cli.js').Content} Content */

const TEST_TAGS = {
  classes: 'class',
  subclasses: 'subclass',
  abilities: 'ability',
  talents: 'talent',
  enemies: 'enemy',
  bosses: 'enemy',
  others: 'enemy',
  items: 'item',
  relics: 'relic',
  heirlooms: 'heirloom',
  omens: 'omen',
  grounds: 'ground',
};
const PRIVATE_LISTS = [
  'subclasses',
  'abilities',
  'talents',
  'items',
  'relics',
  'heirlooms',
  'omens',
];

const COUNTS = { regions: 6, enemies: 32, bosses: 12, events: 24, relics: 60, heirlooms: 12 };

/** @param {string} folder */
const sourcesIn = (folder) =>
  listFiles(join(root, folder))
    .filter((file) => /\.[ch]pp$/.test(file))
    .map((file) => ({ path: join(folder, file), text: readText(join(folder, file)) }));

/** @param {Content} content */
function untested(content) {
  const tests = sourcesIn('tests');
  return Object.entries(TEST_TAGS)
    .flatMap(([list, tag]) => content[list].map(({ key }) => `[${tag}:${key}]`))
    .filter((tag) => !tests.some(({ text }) => text.includes(tag)))
    .map((tag) => `No test is tagged ${tag}.`);
}

/** @param {Content} content */
function namedElsewhere(content) {
  // An older edition lists its records by key.
  const sources = sourcesIn('src').filter(({ path }) => !path.startsWith('src/content/editions/'));
  return PRIVATE_LISTS.flatMap((list) => content[list]).flatMap(({ key }) => {
    const places = sources.filter(({ text }) => text.includes(`"${key}"`)).map(({ path }) => path);
    return places.length === 1 ? [] : [`"${key}" must stand in one file, not in: ${places}`];
  });
}

/** @param {Content} content */
const miscounted = (content) =>
  Object.entries(COUNTS)
    .filter(([list, count]) => content[list].length !== count)
    .map(([list, count]) => `There are ${content[list].length} ${list}, not ${count}.`);

await main(async () => {
  const content = await listContent();
  const problems = [...miscounted(content), ...untested(content), ...namedElsewhere(content)];
  if (readText(REFERENCE_PATH) !== reference(content)) {
    problems.push(`${REFERENCE_PATH} is out of date. Run: npm run reference`);
  }
  if (problems.length > 0) throw new Failure(problems.join('\n'));
  console.log(`${Object.values(content).flat().length} records are tested and in the reference.`);
});
