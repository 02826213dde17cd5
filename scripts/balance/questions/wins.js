// How often each bot wins, on each difficulty, under the omens and in Live tempo.
import { check, finding } from '../findings.js';
import { RUNS } from '../sizes.js';
import { estimate, mean, winPercent, wins } from '../statistics.js';

/** @typedef {import('../findings.js').Question} Question */

/** @type {Record<string, Record<string, import('../findings.js').Target>>} */
const TARGETS = {
  random: { easy: { most: 30 }, normal: { most: 2 }, hard: { most: 1 } },
  novice: { easy: { least: 85 }, normal: { least: 5, most: 35 }, hard: { most: 2 } },
  greedy: { easy: { least: 95 }, normal: { least: 60, most: 90 }, hard: { least: 5, most: 35 } },
  planner: { easy: { least: 98 }, normal: { least: 92 }, hard: { least: 45, most: 80 } },
};
/** @type {Record<string, number>} */
const SIZES = { greedy: RUNS.greedy, planner: RUNS.planner };

/** One omen moves the wins by less than any affordable sample can tell, so they are judged in groups. */
const OMEN_GROUPS = [
  [0, 1],
  [2, 3, 4],
  [5, 6, 7],
  [8, 9, 10],
];

/** @type {Question} */
export function askWins(ask) {
  const cells = Object.entries(TARGETS).flatMap(([bot, targets]) =>
    Object.entries(targets).map(([difficulty, target]) => {
      const runs = ask(SIZES[bot] ?? RUNS.simpleBot, { bot, difficulty });
      return () => finding(`${bot} on ${difficulty}`, wins(runs), '%', target);
    }),
  );
  return () => [check('Wins', ...cells.map((read) => read()))];
}

/** @type {Question} */
export function askOmens(ask) {
  const cells = OMEN_GROUPS.flat().map((omens) =>
    ask(RUNS.eachOmen, { bot: 'planner', difficulty: 'hard', ...(omens > 0 && { omens }) }),
  );
  const name = (/** @type {number[]} */ group) => `${group[0]}–${group.at(-1)}`;
  const fall = (/** @type {number[]} */ from, /** @type {number[]} */ to) => {
    const found = estimate(cells, (...drawn) => {
      const rate = (/** @type {number[]} */ group) => mean(group.map((n) => winPercent(drawn[n])));
      return rate(from) - rate(to);
    });
    return finding(`From ${name(from)} omens to ${name(to)}`, found, ' points', { above: 0 });
  };
  return () => [
    check(
      "The planner's wins on Hard, by the number of omens",
      cells.map((runs, omens) => finding(`${omens}`, wins(runs), '%', { above: 0 })),
    ),
    check(
      'How far those wins fall',
      OMEN_GROUPS.slice(1).map((group, index) => fall(OMEN_GROUPS[index], group)),
    ),
  ];
}

/** @type {Question} */
export function askLive(ask) {
  const runs = ask(RUNS.live, { bot: 'planner', difficulty: 'normal', tempo: 'live', delay: 600 });
  const label = "The planner's wins on Normal, 600 ms late";
  return () => [check('Live tempo', finding(label, wins(runs), '%', { above: 0 }))];
}
