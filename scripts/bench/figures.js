// Medians, spread, and the table that the benchmark prints.
import { table as markdownTable } from '../lib/markdown.js';
import { median } from '../lib/median.js';

/** @typedef {{what: string, figure: string, target?: string, met?: boolean}} Row */

/** @param {number} number */
const short = (number) => number.toLocaleString('en', { maximumSignificantDigits: 3 });

/**
 * The median, and in brackets the least and the most.
 * @param {number[]} samples
 * @param {string} unit
 */
function spread(samples, unit) {
  const [least, most] = [Math.min(...samples), Math.max(...samples)].map(short);
  const range = least === most ? '' : ` (${least}–${most})`;
  return `${short(median(samples))} ${unit}`.trim() + range;
}

/**
 * @param {string} what
 * @param {number[]} samples
 * @param {string} unit
 * @param {number} limit
 * @returns {Row}
 */
export function atMost(what, samples, unit, limit) {
  const target = `${short(limit)} ${unit}`.trim();
  return { what, figure: spread(samples, unit), target, met: median(samples) <= limit };
}

/**
 * @param {string} what
 * @param {number[]} samples
 * @param {number[]} against
 * @param {string} unit
 * @param {number} limit of the ratio of the medians
 * @returns {Row}
 */
export function ratio(what, samples, against, unit, limit) {
  const times = median(samples) / median(against);
  const figure = `${times.toFixed(2)} ×: ${spread(samples, unit)} to ${spread(against, unit)}`;
  return { what, figure, target: `${limit} ×`, met: times <= limit };
}

/** @param {Row[]} rows as Markdown, ready for docs/performance.md */
export function table(rows) {
  const verdict = (/** @type {Row} */ { met }) => (met === undefined ? '' : met ? 'met' : 'MISSED');
  const lines = rows.map((row) => [row.what, row.figure, row.target ?? '', verdict(row)]);
  return markdownTable(['', 'Median (least–most)', 'At most', ''], lines);
}
