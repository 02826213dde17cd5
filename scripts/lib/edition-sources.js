// The first C++ sources of a folder in src/content/editions/, made from the records.txt of its
// corpus. tests/save/record_list.hpp writes that file.

/** @typedef {(kind: string) => string[][]} Records the words after `kind`, of each such line */

/** The shelves that are plain lists, and the word for their records. */
const SHELVES = {
  items: 'item',
  relics: 'relic',
  heirlooms: 'heirloom',
  omens: 'omen',
  enemies: 'enemy',
  grounds: 'ground',
  hazards: 'hazard',
  encounters: 'event',
  charms: 'charm',
};

/** @param {string[]} items */
const braced = (items) => `{${items.join(', ')}}`;
/** @param {string[]} keys */
const quoted = (keys) => braced(keys.map((key) => `"${key}"`));

/** @param {Records} records */
function keptKeys(records) {
  const owners = records('talents');
  const owner = (/** @type {string[]} */ [, key, talents]) =>
    `{"${key}", ${quoted(talents.split(','))}}`;
  const classes = owners
    .filter(([kind]) => kind === 'class')
    .map((line) => {
      const [subclasses, abilities] = ['subclass', 'ability'].map((wanted) =>
        braced(owners.filter(([kind, , , , of]) => kind === wanted && of === line[1]).map(owner)),
      );
      return `edition.keep_class(${owner(line)}, ${subclasses}, ${abilities});`;
    });
  const offers = records('offer').map(
    ([key, tier, , to = '']) => `edition.keep_talent("${key}", ${tier}, {"${to}"});`,
  );
  const shelves = Object.entries(SHELVES).map(
    ([shelf, kind]) =>
      `edition.keep(&Catalog::${shelf}, ${quoted(records(kind).map(([key]) => key))});`,
  );
  return `void keep_keys(Edition& edition) {\n${[...classes, ...offers, ...shelves].join('\n')}\n}`;
}

/** @param {Records} records */
function keptWaves(records) {
  const table = (/** @type {string} */ name, /** @type {string | undefined} */ region) => {
    const formations = records('formation')
      .filter(([, , , of]) => of === region)
      .map(([key, rows]) => {
        const lanes = rows
          .split('/')
          .map((row) => quoted(row.split(',').map((kind) => (kind === '-' ? '' : kind))));
        return `Formation{"${key}", {${braced(lanes)}}},\n`;
      });
    return `constexpr std::array<Formation, ${formations.length}> ${name}{\n${formations.join('')}};\n`;
  };
  const regions = records('region').map(([key]) => ({
    key,
    name: `k${key.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase())}`,
  }));
  const features = records('feature').map(
    ([key, , wave, , near, far]) =>
      `catalog.features.push_back({.key = "${key}", .first_wave = ${wave}, ` +
      `.nearest_column = ${near}, .farthest_column = ${far}});`,
  );
  return `namespace {

${[table('kFormations', undefined), ...regions.map(({ key, name }) => table(name, key))].join('\n')}
void keep_region(Edition& edition, std::string_view key, std::span<const Formation> formations) {
auto& region = edition.record<Region>(key);
region.formations = formations;
add_region(edition.catalog, region);
}

}  // namespace

void keep_waves(Edition& edition) {
Catalog& catalog = edition.catalog;
for (const Formation& formation : kFormations) add_formation(catalog, formation);
${regions.map(({ key, name }) => `keep_region(edition, "${key}", ${name});`).join('\n')}
${features.join('\n')}
}`;
}

/**
 * @param {number} rules
 * @param {string} recordList the text of records.txt
 * @param {string} tuning the text of src/content/tuning.hpp
 * @returns {Record<string, string>} the text of each file, not yet formatted
 */
export function editionSources(rules, recordList, tuning) {
  const lines = recordList.split('\n').map((line) => line.split(' '));
  /** @type {Records} */
  const records = (kind) => lines.filter(([first]) => first === kind).map((line) => line.slice(1));
  const space = `molehold::rules_${rules}`;
  const include = (/** @type {string} */ name) => `#include "content/editions/${rules}/${name}"\n`;
  const header = include(`rules_${rules}.hpp`);
  const file = (/** @type {string} */ top, /** @type {string} */ body) =>
    `${top}\nnamespace ${space} {\n\n${body}\n\n}  // namespace ${space}\n`;
  const frozen = `// Frozen, in this order: links and seeds name them by their places.\n\n${header}`;

  return {
    'keys.cpp': file(frozen, keptKeys(records)),
    'formations.cpp': file(frozen, keptWaves(records)),
    'tuning.hpp': tuning
      .replaceAll('molehold::newest', space)
      .replace(/^\/\/ The numbers of the newest.*/m, `// The numbers of rules ${rules}. Frozen.`),
    'records.cpp': file(
      header,
      `// Puts back what rules ${rules + 1} has changed in each record.
void restore_records([[maybe_unused]] Edition& edition) {}`,
    ),
    [`rules_${rules}.hpp`]: file(
      `#pragma once\n\n#include "content/editions/edition.hpp"\n\n// What rules ${rules} had otherwise than rules ${rules + 1}.\n`,
      ['keep_keys', 'restore_records', 'keep_waves', 'describe']
        .map((name) => `void ${name}(Edition& edition);`)
        .join('\n'),
    ),
    [`rules_${rules}.cpp`]: file(
      `${header}\n#include "content/catalog.hpp"\n${include('tuning.hpp')}`,
      `void describe(Edition& edition) {
edition.catalog.tuning = kTuning;
keep_keys(edition);
restore_records(edition);
// Last, since a formation adds up the threat of its enemies.
keep_waves(edition);
add_lesson(edition.catalog);  // the newest, for as long as that is unchanged
}`,
    ),
  };
}
