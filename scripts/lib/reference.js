import { table } from './markdown.js';

/** @typedef {import('./cli.js').Content} Content */
/** @typedef {import('./cli.js').Entry} Entry */

export const REFERENCE_PATH = 'docs/reference.md';

/**
 * @param {Entry[]} entries
 * @param {Record<string, string>} [columns] headings, and the fields under them
 */
const list = (entries, columns = {}) =>
  table(
    ['Name', ...Object.keys(columns), 'Rule'],
    entries.map((entry) => [
      entry.name,
      ...Object.values(columns).map((field) => entry[field]),
      entry.text,
    ]),
  );

/**
 * @param {Content} content
 * @param {Entry} heroClass
 */
function classSection(content, heroClass) {
  /** @param {Entry} owner */
  const talentsOf = (owner) =>
    list(
      content.talents.filter((talent) => talent.owners.includes(owner.key)),
      { Tier: 'tier' },
    );
  /** @param {Entry} entry */
  const isOwn = (entry) => entry.class === heroClass.key;
  const { attack, skill } = heroClass;
  return [
    `## ${heroClass.name}`,
    `**${attack.name}.** ${attack.text}`,
    `**${skill.name}** (${skill.cost} Magic). ${skill.text}`,
    talentsOf(heroClass),
    ...content.subclasses
      .filter(isOwn)
      .flatMap((each) => [`### ${each.name} (subclass)`, each.text, talentsOf(each)]),
    ...content.abilities
      .filter(isOwn)
      .flatMap((each) => [`### ${each.name} (${each.cost} energy)`, each.text, talentsOf(each)]),
  ];
}

/**
 * A table for each family.
 * @param {Entry[]} relics
 */
function relicSections(relics) {
  /** @param {Entry} relic */
  const partOf = ({ role, rare, mallet }) =>
    [role.replace('-', ' '), rare && 'rare', mallet && 'Mallet'].filter(Boolean).join(', ');
  return [...new Set(relics.map(({ family }) => family))].flatMap((family) => [
    `### ${family[0].toUpperCase()}${family.slice(1)} relics`,
    list(
      relics
        .filter((relic) => relic.family === family)
        .map((relic) => ({ ...relic, part: partOf(relic) })),
      { Part: 'part' },
    ),
  ]);
}

/** @param {Content} content */
function regionTable({ regions, enemies, bosses }) {
  /** @param {Entry} region */
  const dwellersOf = (region) =>
    [...enemies, ...bosses]
      .filter(({ key }) => region.enemies.includes(key) || region.boss === key)
      .map(({ name }) => name)
      .join(', ');
  return list(
    regions.map((region) => ({ ...region, dwellers: dwellersOf(region) })),
    { Act: 'act', 'Met only here': 'dwellers' },
  );
}

/**
 * A row for each choice.
 * @param {Entry[]} events
 */
const eventTable = (events) =>
  table(
    ['Event', 'Choice', 'Result'],
    events.flatMap((event) =>
      event.choices.map((/** @type {Entry} */ choice, /** @type {number} */ index) => [
        index === 0 ? event.name : '',
        choice.name,
        choice.text,
      ]),
    ),
  );

/**
 * The reference page.
 * @param {Content} content
 */
export function reference(content) {
  const creature = { Letter: 'letter', Health: 'health', Damage: 'damage' };
  const sections = [
    '# Reference',
    'Generated from `molehold-cli content` by `npm run reference`. Health and damage are those of ' +
      "wave 1 on Normal. A damage percentage is of the hero's damage, and 20/40 is by rank.",
    '## Enemies',
    list(content.enemies, { ...creature, 'From wave': 'wave' }),
    '## Bosses',
    list(content.bosses, { ...creature, Wave: 'wave' }),
    '## Summons, friends and things',
    list(content.others, creature),
    '## Grounds',
    list(content.grounds),
    '## Regions',
    regionTable(content),
    '## Deep tunnels',
    list(content.tunnels),
    '## Events',
    'A percentage of health is of max health.',
    eventTable(content.events),
    '### Charms',
    list(content.charms.filter(({ curse }) => !curse)),
    '### Curses',
    list(content.charms.filter(({ curse }) => curse)),
    ...content.classes.flatMap((heroClass) => classSection(content, heroClass)),
    '## With any armour ability',
    list(content.talents.filter((talent) => talent.owners.length === 0)),
    '## Items',
    list(content.items, { Kind: 'kind', Price: 'price' }),
    '## Relics',
    ...relicSections(content.relics),
    '## Heirlooms',
    list(content.heirlooms),
    '## Omens',
    list(content.omens),
  ];
  return `${sections.join('\n\n')}\n`;
}
