/** @typedef {{value: number, low: number, high: number, count: number}} Rate in percent */

const Z_95 = 1.96;

/**
 * A share with its 95% Wilson interval.
 * @param {number} hits
 * @param {number} count
 * @returns {Rate}
 */
export function rate(hits, count) {
  if (count === 0) return { value: 0, low: 0, high: 100, count };
  const share = hits / count;
  const spread = (Z_95 * Z_95) / count;
  const middle = (share + spread / 2) / (1 + spread);
  const half = (Z_95 * Math.sqrt((share * (1 - share) + spread / 4) / count)) / (1 + spread);
  const low = Math.max(0, 100 * (middle - half));
  return { value: 100 * share, low, high: Math.min(100, 100 * (middle + half)), count };
}

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {{won: boolean}[]} runs */
export const winRate = (runs) => rate(runs.filter((run) => run.won).length, runs.length);
