// Figures with their 95% intervals.

/**
 * @typedef {import('./cells.js').Run} Run
 * @typedef {{value: number, low: number, high: number, runs: number}} Estimate
 */

const Z_95 = 1.96;
const RESAMPLINGS = 400;

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const mean = (values) => sum(values) / values.length;

/** @param {{won: boolean}[]} runs */
export const winPercent = (runs) => 100 * mean(runs.map((run) => Number(run.won)));

/**
 * The percentage of runs of which something is true, with Wilson's interval.
 * @template T
 * @param {T[]} runs
 * @param {(run: T) => boolean} holds
 * @returns {Estimate}
 */
export function share(runs, holds) {
  const count = runs.length;
  const part = runs.filter(holds).length / count;
  const spread = (Z_95 * Z_95) / count;
  const middle = (part + spread / 2) / (1 + spread);
  const half = (Z_95 * Math.sqrt((part * (1 - part) + spread / 4) / count)) / (1 + spread);
  const low = part === 0 ? 0 : 100 * (middle - half);
  return { value: 100 * part, low, high: part === 1 ? 100 : 100 * (middle + half), runs: count };
}

/** @param {{won: boolean}[]} runs */
export const wins = (runs) => share(runs, (run) => run.won);

/**
 * Any figure, with a bootstrap interval. Seeds are drawn anew, and the same ones from each cell, so
 * the rounds of one run and the runs of one seed are never taken to be independent.
 * @template T
 * @param {T[][]} cells of one size
 * @param {(...cells: T[][]) => number} figure
 * @returns {Estimate}
 */
export function estimate(cells, figure) {
  const runs = cells[0].length;
  // Park and Miller's generator, so that the same runs give the same interval.
  let state = 1;
  const draw = () => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * runs);
  const figures = Array.from({ length: RESAMPLINGS }, () => {
    const seeds = Array.from({ length: runs }, draw);
    return figure(...cells.map((cell) => seeds.map((seed) => cell[seed])));
  });
  const sorted = figures.filter(Number.isFinite).sort((a, b) => a - b);
  const tail = Math.floor(sorted.length / 40);
  const [low = NaN, high = NaN] = [sorted[tail], sorted.at(-1 - tail)];
  return { value: figure(...cells), low, high, runs };
}

/**
 * One count over all the runs as a percentage of another, such as knocks to rounds.
 * @param {Run[]} runs
 * @param {(run: Run) => number} part
 * @param {(run: Run) => number} whole
 */
export const ratio = (runs, part, whole) =>
  estimate([runs], (drawn) => (100 * sum(drawn.map(part))) / sum(drawn.map(whole)));
