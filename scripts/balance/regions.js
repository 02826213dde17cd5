// What the study asks of the route.
import { median } from '../lib/median.js';
import { atLeast, within } from './findings.js';
import { rate } from './statistics.js';

/**
 * @typedef {import('./cells.js').Run} Run
 * @typedef {import('./findings.js').Finding} Finding
 */

/** The first and last wave of each act. */
const ACTS = [
  [1, 3],
  [4, 7],
  [8, 10],
];

/**
 * Of the runs that entered each region of an act, the share that came out.
 * @param {string} cell
 * @param {Run[]} runs
 * @returns {Finding[]}
 */
function survival(cell, runs) {
  return ACTS.flatMap(([first, last], act) => {
    const entered = runs.filter((run) => run.wave >= first);
    const keys = [...new Set(entered.map((run) => run.regions[act]))].sort();
    const rates = keys.map((key) => {
      const there = entered.filter((run) => run.regions[act] === key);
      return rate(there.filter((run) => run.won || run.wave > last).length, there.length);
    });
    return keys.map((key, index) => {
      const other = rates.at(index - 1)?.value ?? 0;
      return within(`Survive ${key} on ${cell}`, rates[index], other - 15, other + 15);
    });
  });
}

/**
 * @param {Run[]} normal the greedy bot's runs
 * @param {Run[]} hard
 * @returns {import('./findings.js').Answer}
 */
export function regionsOf(normal, hard) {
  const routes = normal.slice(0, 100).map((run) => `${run.regions} ${run.bosses}`);
  const won = normal.filter((run) => run.won);
  return {
    title: 'Regions, with the greedy bot',
    findings: [
      atLeast('Sequences of regions and bosses in 100 runs', new Set(routes).size, 60),
      within('Median rounds of a win on Normal', median(won.map((run) => run.rounds)), 1, 170),
      ...survival('Normal', normal),
      ...survival('Hard', hard),
    ],
  };
}
