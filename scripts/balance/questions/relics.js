// What one relic gains the greedy bot on Hard, when it holds it from the start.
import { median } from '../../lib/median.js';
import { check, finding } from '../findings.js';
import { RUNS } from '../sizes.js';
import { estimate, mean } from '../statistics.js';

/**
 * @typedef {import('../cells.js').Run} Run
 * @typedef {import('../findings.js').Question} Question
 */

const LAST_WAVE = 10;

/** @param {Run[]} runs */
const meanWave = (runs) => mean(runs.map((run) => run.wave));

/**
 * Rises as the runs leave fewer waves uncleared. Gains on this scale add up, while a gain in waves
 * shrinks as the runs near a win.
 * @param {Run[]} runs
 */
const strength = (runs) =>
  -Math.log(mean(runs.map((run) => (run.won ? 0 : LAST_WAVE + 1 - run.wave))));

/**
 * The runs without the relic and with it, both on top of its starter if one is named.
 * @param {import('../cells.js').Ask} ask
 * @param {string} key
 * @param {string} [starter]
 */
function withoutAndWith(ask, key, starter) {
  const before = starter ? [starter] : [];
  return [before, [...before, key]].map((relic) =>
    ask(RUNS.eachRelic, { bot: 'greedy', difficulty: 'hard', relic }),
  );
}

/**
 * The table by which bots draft: see src/bots/relic_worth.hpp.
 * @param {import('../cells.js').Ask} ask
 * @param {import('../../lib/cli.js').Content} content
 * @returns {() => string}
 */
export function askWorth(ask, content) {
  const gain = (/** @type {Run[][]} */ [without, held]) =>
    Math.round(100 * (strength(held) - strength(without)));
  const rows = content.relics.map(({ key, starter }) => {
    const pairs = [withoutAndWith(ask, key), withoutAndWith(ask, key, starter)];
    return () => [key, ...pairs.map(gain)].join(' ');
  });
  return () => ['key alone fed', ...rows.map((read) => read()), ''].join('\n');
}

/** @type {Question} */
export function askRelics(ask, { content }) {
  const pairs = content.relics.map(({ key, starter }) => withoutAndWith(ask, key, starter));
  /** @param {Run[]} without @param {Run[]} held */
  const gain = (without, held) => meanWave(held) - meanWave(without);
  return () => {
    const typical = estimate(pairs.flat(), (...drawn) =>
      median(pairs.map((_, index) => gain(drawn[2 * index], drawn[2 * index + 1]))),
    );
    const each = content.relics.map(({ name }, index) =>
      finding(name, estimate(pairs[index], gain), ' waves', { least: 0.3 }),
    );
    return [
      check(
        'What the median relic gains',
        finding('Greedy on Hard', typical, ' waves', { least: 0.8 }),
      ),
      check('What each relic gains', each),
    ];
  };
}
