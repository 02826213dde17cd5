// A figure of the study, beside its target.

/**
 * @typedef {import('./statistics.js').Estimate} Estimate
 * @typedef {'met' | 'missed' | 'undecided'} Verdict
 * @typedef {{least?: number, most?: number, above?: number}} Target
 * @typedef {{label: string, found: Estimate, unit: string, target?: Target, verdict?: Verdict}} Finding
 */

/**
 * Findings that are judged in one way, and so are shown able to fail by one control.
 * @typedef {{title: string, findings: Finding[]}} Check
 */

/**
 * Asks for its cells, and returns a function that reads them once they have been played.
 * @typedef {(ask: import('./cells.js').Ask, facts: Facts) => () => Check[]} Question
 * @typedef {{content: import('../lib/cli.js').Content, lastSkeletonHealth: number}} Facts
 */

/**
 * A target is met or missed only if the whole interval says so. No sample can prove that a thing
 * never happens, so one that must be above a figure is missed as soon as it is not seen to be.
 * @param {Estimate} found
 * @param {Target} target
 * @returns {Verdict}
 */
export function verdictOn(
  { value, low, high },
  { least = -Infinity, most = Infinity, above = -Infinity },
) {
  if (high < least || low > most || value <= above) return 'missed';
  return low >= least && high <= most && low > above ? 'met' : 'undecided';
}

/**
 * @param {string} label
 * @param {Estimate} found
 * @param {string} unit
 * @param {Target} [target] none for a figure that only explains another
 * @returns {Finding}
 */
export const finding = (label, found, unit, target) => ({
  label,
  found,
  unit,
  target,
  verdict: target && verdictOn(found, target),
});

/**
 * @param {string} title
 * @param {...(Finding | Finding[])} findings
 * @returns {Check}
 */
export const check = (title, ...findings) => ({ title, findings: findings.flat() });
