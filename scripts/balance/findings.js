// A figure of the study, beside its target.

/**
 * @typedef {{label: string, rate?: import('./statistics.js').Rate, figure?: number,
 *            target?: string, met?: boolean}} Finding
 * @typedef {{title: string, findings: Finding[]}} Answer
 */

/**
 * @param {string} label
 * @param {import('./statistics.js').Rate | number} found
 * @param {number} low
 * @param {number} high
 * @returns {Finding}
 */
export function within(label, found, low, high) {
  const isRate = typeof found !== 'number';
  const value = isRate ? found.value : found;
  const [from, to] = isRate ? [Math.max(0, low), Math.min(100, high)] : [low, high];
  const target = `${Math.round(from)}–${Math.round(to)}${isRate ? '%' : ''}`;
  // "Under 2%" leaves out 2% itself, and "over 85%" leaves out 85%.
  const oneSided = isRate && low < high && (low === 0) !== (high === 100);
  const onLimit = oneSided && value === (low === 0 ? high : low);
  const met = value >= low && value <= high && !onLimit;
  return { label, target, met, ...(isRate ? { rate: found } : { figure: found }) };
}

/**
 * @param {string} label
 * @param {number} found
 * @param {number} least
 * @returns {Finding}
 */
export function atLeast(label, found, least) {
  return {
    label,
    figure: Number(found.toFixed(2)),
    target: `${least} or more`,
    met: found >= least,
  };
}
