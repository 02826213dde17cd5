// Whether builds are felt: drafting, late strength and heirlooms.
import { median } from '../../lib/median.js';
import { check, finding } from '../findings.js';
import { RUNS } from '../sizes.js';
import { estimate, ratio, share, sum, winPercent, wins } from '../statistics.js';

/**
 * @typedef {import('../cells.js').Run} Run
 * @typedef {import('../findings.js').Question} Question
 */

/** @param {Run[]} runs */
const victories = (runs) => runs.filter((run) => run.won);

/** @type {Question} */
export function askDrafting(ask, { content }) {
  const greedy = { bot: 'greedy', difficulty: 'hard' };
  const [random, solo, synergy] = [
    greedy,
    { ...greedy, draft: 'solo' },
    { ...greedy, draft: 'synergy' },
  ].map((conditions) => ask(RUNS.greedy, conditions));
  const leadOver = (/** @type {Run[]} */ runs) =>
    estimate([synergy, runs], (ours, theirs) => winPercent(ours) - winPercent(theirs));
  return () => {
    const [commonest] = content.relics
      .map(({ key, name }) => {
        const found = share(victories(synergy), (run) => run.relics.includes(key));
        return finding(`The commonest, ${name}`, found, '%', { most: 50 });
      })
      .sort((a, b) => b.found.value - a.found.value);
    return [
      check(
        'Drafting for synergy, as the greedy bot on Hard',
        finding('Its wins', wins(synergy), '%'),
        finding('Its lead over drafting at random', leadOver(random), ' points', { least: 15 }),
        finding('Its lead over taking what is best alone', leadOver(solo), ' points', { least: 5 }),
      ),
      check('The share of those wins that hold one relic', commonest),
    ];
  };
}

/** @type {Question} */
export function askLateStrength(ask, { lastSkeletonHealth }) {
  const greedy = ask(RUNS.greedy, { bot: 'greedy', difficulty: 'normal' });
  const planner = ask(RUNS.planner, { bot: 'planner', difficulty: 'normal' });
  return () => {
    const attacks = estimate([greedy.filter((run) => run.last_wave_attacks > 0)], (runs) =>
      median(
        runs.map(
          (run) => (lastSkeletonHealth * run.last_wave_attacks) / run.last_wave_attack_damage,
        ),
      ),
    );
    const rampages = share(victories(planner), (run) => run.most_kills_in_a_turn >= 6);
    const bossRounds = estimate([victories(planner)], (runs) =>
      median(runs.map((run) => run.last_boss_rounds)),
    );
    return [
      check(
        "Attacks to a Skeleton's health in wave 10",
        finding('Median, for greedy on Normal', attacks, '', { most: 2.5 }),
      ),
      check(
        'Wins with a turn of six kills',
        finding("Of the planner's on Normal", rampages, '%', { least: 20 }),
      ),
      check(
        'How long the last boss lasts',
        finding("Median, in the planner's wins on Normal", bossRounds, ' rounds', { least: 8 }),
      ),
    ];
  };
}

/** @type {Question} */
export function askHeirloomTurns(ask, { content }) {
  const cells = content.heirlooms.map(({ key }) =>
    ask(RUNS.eachHeirloomWeighed, {
      bot: 'planner',
      difficulty: 'normal',
      heirloom: key,
      'heirloom-turns': true,
    }),
  );
  const changed = (/** @type {Run} */ run) => run.heirloom_turns;
  const rounds = (/** @type {Run} */ run) => run.rounds;
  const changesAQuarter = (/** @type {Run[]} */ runs) =>
    4 * sum(runs.map(changed)) >= sum(runs.map(rounds));
  return () => {
    const count = estimate(cells, (...drawn) => drawn.filter(changesAQuarter).length);
    return [
      check(
        "Heirlooms that change a quarter of the planner's turns",
        finding(`Of the ${cells.length}`, count, '', { least: 9 }),
      ),
      check(
        'The turns that each heirloom changes',
        content.heirlooms.map(({ name }, index) =>
          finding(name, ratio(cells[index], changed, rounds), '%'),
        ),
      ),
    ];
  };
}

/** @type {Question} */
export function askHeirloomWins(ask, { content }) {
  const cells = content.heirlooms.map(({ key, name }) => {
    const conditions = { bot: 'greedy', difficulty: 'hard', heirloom: key, draft: 'synergy' };
    const runs = ask(RUNS.eachHeirloom, conditions);
    return () => finding(name, wins(runs), '%', { above: 0 });
  });
  return () => [check('Wins with each heirloom on Hard', ...cells.map((read) => read()))];
}
