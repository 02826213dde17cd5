// Whether runs differ, and regions matter without being unfair.
import { median } from '../../lib/median.js';
import { check, finding } from '../findings.js';
import { RUNS } from '../sizes.js';
import { estimate, mean, ratio } from '../statistics.js';

/**
 * @typedef {import('../cells.js').Run} Run
 * @typedef {import('../findings.js').Question} Question
 */

/** The first and last wave of each act. */
const ACTS = [
  [1, 3],
  [4, 7],
  [8, 10],
];

/**
 * The regions that the runs entered in an act.
 * @param {Run[]} runs
 * @param {number} act
 */
const regionsIn = (runs, act) =>
  [
    ...new Set(runs.filter((run) => run.wave >= ACTS[act][0]).map((run) => run.regions[act])),
  ].sort();

/**
 * Of the runs that entered a region, the percentage that came out.
 * @param {Run[]} runs
 * @param {number} act
 * @param {string} region
 */
function survival(runs, act, region) {
  const [first, last] = ACTS[act];
  const there = runs.filter((run) => run.wave >= first && run.regions[act] === region);
  return 100 * mean(there.map((run) => Number(run.won || run.wave > last)));
}

/**
 * How many different sequences of regions and bosses each hundred runs hold.
 * @param {Run[]} runs
 */
function sequencesByHundred(runs) {
  const routes = runs.map((run) => `${run.regions} ${run.bosses}`);
  return Array.from(
    { length: Math.floor(runs.length / 100) },
    (_, index) => new Set(routes.slice(100 * index, 100 * index + 100)).size,
  );
}

/** @type {Question} */
export function askRoutes(ask) {
  const [normal, hard] = ['normal', 'hard'].map((difficulty) =>
    ask(RUNS.greedy, { bot: 'greedy', difficulty }),
  );
  /** @param {string} difficulty @param {Run[]} runs */
  const gaps = (difficulty, runs) =>
    ACTS.map((_, act) => {
      const [one, other] = regionsIn(runs, act);
      const gap = estimate(
        [runs],
        (drawn) => survival(drawn, act, one) - survival(drawn, act, other),
      );
      return finding(`${one} over ${other}, on ${difficulty}`, gap, ' points', {
        least: -15,
        most: 15,
      });
    });
  /** @param {string} difficulty @param {Run[]} runs */
  const crowding = (difficulty, runs) => {
    const found = ratio(
      runs,
      (run) => run.crowded_rounds,
      (run) => run.rounds,
    );
    return finding(`Greedy on ${difficulty}`, found, '%', { most: 5 });
  };
  return () => {
    const sequences = { ...estimate([sequencesByHundred(normal)], mean), runs: normal.length };
    const length = estimate([normal.filter((run) => run.won)], (runs) =>
      median(runs.map((run) => run.rounds)),
    );
    return [
      check(
        'Sequences of regions and bosses',
        finding('In 100 runs of greedy on Normal', sequences, '', { least: 60 }),
      ),
      check(
        'The length of a win',
        finding('Median, for greedy on Normal', length, ' rounds', { most: 170 }),
      ),
      check(
        "The greedy bot's survival in one region of an act, less that in the other",
        gaps('Normal', normal),
        gaps('Hard', hard),
      ),
      check('Rounds with over 12 enemies', crowding('Normal', normal), crowding('Hard', hard)),
    ];
  };
}

/** @type {Question} */
export function askFieldRules(ask) {
  const runs = ask(RUNS.regionsWeighed, {
    bot: 'greedy',
    difficulty: 'normal',
    'region-turns': true,
  });
  /** @param {number} act */
  const findingsIn = (act) =>
    regionsIn(runs, act).flatMap((region) => {
      const there = runs.filter(
        (run) => run.regions[act] === region && run.region_rounds_by_act[act] > 0,
      );
      // The Meadow has no rule.
      if (there.length === 0) return [];
      const found = ratio(
        there,
        (run) => run.region_turns_by_act[act],
        (run) => run.region_rounds_by_act[act],
      );
      return finding(region, found, '%', { least: 15 });
    });
  return () => [
    check(
      "The planner's turns that each region's rule changes",
      ...[...ACTS.keys()].map(findingsIn),
    ),
  ];
}
