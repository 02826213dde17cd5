// What the study asks, and the target of each figure. A question first asks for its cells, and
// returns a function that reads them once they have been played.
import { median } from '../lib/median.js';
import { askBuilds } from './builds.js';
import { within } from './findings.js';
import { regionsOf } from './regions.js';
import { rate, sum, winRate } from './statistics.js';

/**
 * @typedef {import('./cells.js').Study} Study
 * @typedef {import('./cells.js').Run} Run
 * @typedef {import('../lib/cli.js').Content} Content
 * @typedef {import('./findings.js').Finding} Finding
 * @typedef {import('./findings.js').Answer} Answer
 */

const WAVES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const ROWS = [
  ...['heal', 'max-health', 'damage', 'critical-damage', 'critical-chance', 'evasion'],
  ...['lifesteal', 'defence', 'looting', 'bundle', 'regen-on-kill'],
];
/** @type {Record<string, Record<string, [number, number]>>} */
// prettier-ignore
const WIN_TARGETS = {
  random: { easy: [0, 30], normal: [0, 2], hard: [0, 1] },
  novice: { easy: [85, 100], normal: [5, 35], hard: [0, 2] },
  greedy: { easy: [95, 100], normal: [60, 90], hard: [5, 35] },
  planner: { easy: [98, 100], normal: [92, 100], hard: [45, 80] },
};

/**
 * @param {Run[]} runs
 * @param {'class' | 'subclass' | 'ability'} field
 * @param {string} key
 */
const winsWith = (runs, field, key) => winRate(runs.filter((run) => run[field] === key));

/**
 * @param {string} cell
 * @param {Run[]} runs
 * @param {Content} content
 * @returns {Answer[]}
 */
function evenness(cell, runs, content) {
  const mean = winRate(runs).value;
  const classes = content.classes.map(({ key, name }) =>
    within(name, winsWith(runs, 'class', key), mean - 10, mean + 10),
  );
  /** @param {'subclass' | 'ability'} field @param {Content[string]} entries */
  const siblings = (field, entries) =>
    entries.map(({ key, name, class: owner }) => {
      const others = entries
        .filter((other) => other.class === owner && other.key !== key)
        .map((other) => winsWith(runs, field, other.key).value);
      const found = winsWith(runs, field, key);
      return within(name, found, Math.max(...others) - 12, Math.min(...others) + 12);
    });

  const lost = runs.filter((run) => !run.won);
  /** @param {...number} waves */
  const share = (...waves) =>
    rate(lost.filter((run) => waves.includes(run.wave)).length, lost.length);
  const defeats = WAVES.map((wave) => within(`Wave ${wave}`, share(wave), 0, 30));
  return [
    { title: `Classes: ${cell}`, findings: classes },
    { title: `Subclasses: ${cell}`, findings: siblings('subclass', content.subclasses) },
    { title: `Abilities: ${cell}`, findings: siblings('ability', content.abilities) },
    {
      title: `Share of defeats: ${cell}`,
      findings: [...defeats, within('Waves 1 and 2', share(1, 2), 0, 10)],
    },
  ];
}

/**
 * @param {Run[]} runs
 * @returns {Answer}
 */
function pace(runs) {
  /** @param {'level_by_wave' | 'rounds_by_wave'} field @param {number} wave */
  const typical = (field, wave) => median(runs.map((run) => run[field][wave - 1]).filter(Boolean));
  const findings = [
    within('Level after Tengu', typical('level_by_wave', 5), 12, 14),
    within('Level after the Dwarf King', typical('level_by_wave', 7), 20, 22),
    within('Level before the last wave', typical('level_by_wave', 9), 1, 29),
    within('Level after the last wave', typical('level_by_wave', 10), 30, 30),
    ...WAVES.map((wave) =>
      within(`Rounds in wave ${wave}`, typical('rounds_by_wave', wave), 10, 25),
    ),
    within('Enemy types met, of 20', median(runs.map((run) => run.enemy_types)), 12, 15),
  ];
  return { title: 'Pace (medians): greedy on Normal', findings };
}

/**
 * Each cell against the one before it.
 * @param {Run[][]} cells
 * @param {(index: number) => string} label
 * @param {'more' | 'fewer'} trend
 * @returns {Finding[]}
 */
function steps(cells, label, trend) {
  const rates = cells.map(winRate);
  return rates.map((found, index) => {
    if (index === 0) return { label: label(index), rate: found };
    const gain = found.value - rates[index - 1].value;
    const met = trend === 'more' ? gain > 0 : gain < 0 && found.value > 0;
    return { label: label(index), rate: found, target: `${trend} than above`, met };
  });
}

/**
 * @param {Study} study
 * @param {Run[]} plannerOnHard
 * @returns {() => Answer[]}
 */
function askDepth(study, plannerOnHard) {
  const habits = ['stayer', 'cycler'].map((bot) => study.cell(1200, bot, 'normal'));
  const judged = study.cell(180, 'planner', 'normal', '--greedy-errors');
  const live = study.cell(120, 'planner', 'normal', '--tempo', 'live', '--delay', 600);
  const depths = [1, 2, 3].map((n) => study.cell(900, 'planner', 'hard', '--lookahead', n));
  // Rare wins take more runs to tell apart, and those runs are short.
  const omens = WAVES.map((n) => study.cell(n < 5 ? 1200 : 3000, 'planner', 'hard', '--omens', n));
  /** @param {'no_threat_rounds' | 'greedy_errors'} field */
  const ofRounds = (field) =>
    rate(sum(judged.map((run) => run[field])), sum(judged.map((run) => run.rounds)));
  return () => [
    {
      title: 'Depth on Normal',
      findings: [
        within('Wins, staying in one lane', winRate(habits[0]), 0, 2),
        within('Wins, cycling lanes', winRate(habits[1]), 0, 2),
        within('Rounds with no threat', ofRounds('no_threat_rounds'), 0, 100 / 3),
        within('Rounds where greedy is clearly worse', ofRounds('greedy_errors'), 20, 100),
        within('Wins in Live tempo, 600 ms late', winRate(live), 1, 100),
      ],
    },
    {
      title: 'Rounds of lookahead: planner on Hard',
      findings: steps([...depths, plannerOnHard], (index) => `${index + 1}`, 'more'),
    },
    {
      title: 'Omens: planner on Hard',
      findings: steps([plannerOnHard, ...omens], (index) => `${index}`, 'fewer'),
    },
  ];
}

/**
 * @param {Study} study
 * @param {Run[]} base the planner on Hard
 * @param {Content} content
 * @returns {() => Answer[]}
 */
function askChecklist(study, base, content) {
  const without = ROWS.map((row) => study.cell(360, 'planner', 'hard', '--forbid-row', row));
  const plans = ROWS.filter((row) => row !== 'heal');
  // The bundle is three rows in one, so it comes closest to a mixed plan and takes the most runs.
  const first = plans.map((row) =>
    study.cell(row === 'bundle' ? 2400 : 240, 'planner', 'hard', '--favour-row', row),
  );
  const owners = [...content.subclasses, ...content.abilities];
  // A talent is tried on a class that can learn it, where its loss would show most.
  const talents = content.talents.map(({ key, name, owners: [owner = content.classes[0].key] }) => {
    const heroClass = owners.find((each) => each.key === owner)?.class ?? owner;
    const runs = study.cell(48, 'planner', 'hard', '--class', heroClass, '--forbid-talent', key);
    return { name, heroClass, runs };
  });
  return () => {
    const mixed = winRate(base).value;
    return [
      {
        title: 'One row forbidden: planner on Hard',
        findings: ROWS.map((row, i) => within(row, winRate(without[i]), mixed / 2, 100)),
      },
      {
        title: 'One row bought to its cap first: planner on Hard',
        findings: plans.map((row, i) => within(row, winRate(first[i]), 0, mixed)),
      },
      {
        title: 'One talent forbidden: planner on Hard, in its class',
        findings: talents.map(({ name, heroClass, runs }) =>
          within(name, winRate(runs), winsWith(base, 'class', heroClass).value / 2, 100),
        ),
      },
    ];
  };
}

/**
 * @param {Study} study
 * @param {Run[]} greedy on Normal
 * @param {Run[]} planner on Normal
 * @returns {() => Answer}
 */
function askMallet(study, greedy, planner) {
  const [none, random] = ['none', 'random'].map((knocks) =>
    study.cell(1200, 'greedy', 'normal', '--knocks', knocks),
  );
  /** @param {(run: Run) => number} count */
  const total = (count) => sum(planner.map(count));
  return () => {
    const [without, chosen] = [winRate(none), winRate(greedy)];
    const halfway = (without.value + chosen.value) / 2;
    const changed = rate(
      total((run) => run.changed_moves),
      total((run) => run.charged_rounds),
    );
    const purposes = Object.keys(planner[0].knock_purposes).map((purpose) => {
      const share = rate(
        total((run) => run.knock_purposes[purpose]),
        total((run) => run.knocks),
      );
      return within(`Planner's knocks: ${purpose}`, share, 0, 60);
    });
    return {
      title: 'The Mallet on Normal',
      findings: [
        { label: "Greedy's wins with no knocks", rate: without },
        within("Greedy's wins with random knocks", winRate(random), 0, halfway),
        within("Greedy's wins with chosen knocks", chosen, without.value + 30, 100),
        within("Planner's charged rounds with a knock and a new move", changed, 100 / 3, 100),
        ...purposes,
      ],
    };
  };
}

/**
 * The table of wins, and the targets of the Mallet and the regions.
 * @param {Study} study
 * @param {Record<string, number>} sizes of the cells that are not 1,200 runs
 */
function askWins(study, sizes) {
  const grid = Object.entries(WIN_TARGETS).flatMap(([bot, targets]) =>
    Object.entries(targets).map(([difficulty, range]) => {
      const label = `${bot} ${difficulty}`;
      return { label, range, runs: study.cell(sizes[label] ?? 1200, bot, difficulty) };
    }),
  );
  const runsOf = (/** @type {string} */ label) => grid.find((c) => c.label === label)?.runs ?? [];
  const mallet = askMallet(study, runsOf('greedy normal'), runsOf('planner normal'));
  /** @returns {Answer[]} */
  const read = () => [
    {
      title: 'Wins',
      findings: grid.map(({ label, range, runs }) => within(label, winRate(runs), ...range)),
    },
    mallet(),
    regionsOf(runsOf('greedy normal'), runsOf('greedy hard')),
  ];
  return { read, runsOf };
}

/**
 * @param {Study} study
 * @param {Content} content
 * @returns {Promise<() => Answer[]>}
 */
export async function askHeadlines(study, content) {
  const { read } = askWins(study, {
    'planner easy': 120,
    'planner normal': 120,
    'planner hard': 240,
  });
  const builds = await askBuilds(study, content);
  return () => [...read(), ...builds()];
}

/**
 * @param {Study} study
 * @param {Content} content
 * @returns {Promise<() => Answer[]>} the first is the table of wins
 */
export async function askAll(study, content) {
  const { read, runsOf } = askWins(study, {
    'novice hard': 24000,
    'greedy normal': 12000,
    'planner hard': 7200,
    'planner easy': 300,
    'planner normal': 600,
  });
  const [greedy, planner] = [runsOf('greedy normal'), runsOf('planner hard')];
  const depth = askDepth(study, planner);
  const builds = await askBuilds(study, content);
  const checklist = askChecklist(study, planner, content);
  return () => [
    ...read(),
    ...builds(),
    ...depth(),
    pace(greedy),
    ...evenness('greedy on Normal', greedy, content),
    ...evenness('planner on Hard', planner, content),
    ...checklist(),
  ];
}
