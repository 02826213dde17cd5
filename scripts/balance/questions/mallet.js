// Whether choosing a knock matters.
import { check, finding } from '../findings.js';
import { RUNS } from '../sizes.js';
import { estimate, ratio, winPercent, wins } from '../statistics.js';

/** @typedef {import('../findings.js').Question} Question */

/** @type {Question} */
export function askGainFromKnocks(ask) {
  const greedy = { bot: 'greedy', difficulty: 'normal' };
  const cells = [{ ...greedy, knocks: 'none' }, { ...greedy, knocks: 'random' }, greedy].map(
    (conditions) => ask(RUNS.greedy, conditions),
  );
  return () => {
    const gain = estimate(cells, (none, _, chosen) => winPercent(chosen) - winPercent(none));
    const luck = estimate(cells, (...drawn) => {
      const [none, random, chosen] = drawn.map(winPercent);
      return (100 * (random - none)) / (chosen - none);
    });
    return [
      check(
        'What knocks gain the greedy bot on Normal',
        finding('Its wins with no knocks', wins(cells[0]), '%'),
        finding('The gain from chosen knocks', gain, ' points', { least: 30 }),
      ),
      check('Random knocks', finding('Their share of that gain', luck, '%', { most: 50 })),
    ];
  };
}

/** @type {Question} */
export function askUseOfKnocks(ask) {
  const runs = ask(RUNS.planner, { bot: 'planner', difficulty: 'normal' });
  return () => {
    const changed = ratio(
      runs,
      (run) => run.changed_moves,
      (run) => run.charged_rounds,
    );
    const purposes = Object.keys(runs[0].knock_purposes).map((purpose) => {
      const found = ratio(
        runs,
        (run) => run.knock_purposes[purpose],
        (run) => run.knocks,
      );
      return finding(purpose, found, '%', { most: 60 });
    });
    return [
      check(
        "Knocks that change the planner's move on Normal",
        finding('Of rounds with a charge', changed, '%', { least: 100 / 3 }),
      ),
      check("The purposes of the planner's knocks", purposes),
    ];
  };
}
