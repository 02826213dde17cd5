// What the study asks of relics, heirlooms and drafting.
import { cli } from '../lib/cli.js';
import { median } from '../lib/median.js';
import { atLeast, within } from './findings.js';
import { rate, sum, winRate } from './statistics.js';

/**
 * @typedef {import('./cells.js').Study} Study
 * @typedef {import('./cells.js').Run} Run
 * @typedef {import('../lib/cli.js').Content} Content
 * @typedef {import('../lib/cli.js').Entry} Entry
 * @typedef {import('./findings.js').Answer} Answer
 */

const LAST_WAVE = 10;
const RUNS_PER_RELIC = 360;

/** @param {Run[]} runs */
const meanWave = (runs) => sum(runs.map((run) => run.wave)) / runs.length;

/**
 * Rises as the runs leave fewer waves uncleared. Gains on this scale add up, while a gain in waves
 * shrinks as the runs near a win.
 * @param {Run[]} runs
 */
const strength = (runs) =>
  -Math.log(sum(runs.map((run) => (run.won ? 0 : LAST_WAVE + 1 - run.wave))) / runs.length);

/**
 * Asks what relics gain the greedy bot on Hard. Each set of relics is played once.
 * @param {Study} study
 * @param {(runs: Run[]) => number} measure
 */
function gainsIn(study, measure) {
  /** @type {Map<string, Run[]>} */
  const cells = new Map();
  /** @param {string[]} keys */
  const holding = (keys) => {
    const flags = keys.flatMap((key) => ['--relic', key]);
    const runs = cells.get(`${keys}`) ?? study.cell(RUNS_PER_RELIC, 'greedy', 'hard', ...flags);
    cells.set(`${keys}`, runs);
    return runs;
  };
  return (/** @type {string} */ key, starter = '') => {
    const before = starter ? [starter] : [];
    const [without, withIt] = [holding(before), holding([...before, key])];
    return () => measure(withIt) - measure(without);
  };
}

/**
 * The table by which bots draft: see src/bots/relic_worth.hpp.
 * @param {Study} study
 * @param {Content} content
 * @returns {() => string}
 */
export function askWorth(study, content) {
  const gain = gainsIn(study, strength);
  const rows = content.relics.map(({ key, starter }) => {
    const gains = [gain(key), gain(key, starter)];
    return () => [key, ...gains.map((read) => Math.round(100 * read()))].join(' ');
  });
  return () => ['key alone fed', ...rows.map((read) => read()), ''].join('\n');
}

/**
 * @param {Study} study
 * @param {Content} content
 * @returns {Promise<() => Answer[]>}
 */
export async function askBuilds(study, content) {
  const { health: skeletonHealth } = await cli('spawn', 'skeleton', '--wave', 10);
  const gain = gainsIn(study, meanWave);
  const relics = content.relics.map(({ key, name, starter }) => ({
    name,
    read: gain(key, starter),
  }));
  const [random, solo, synergy] = ['random', 'solo', 'synergy'].map((draft) =>
    study.cell(1200, 'greedy', 'hard', '--draft', draft),
  );
  const greedy = study.cell(360, 'greedy', 'normal');
  const planner = study.cell(120, 'planner', 'normal');
  const heirlooms = content.heirlooms.map(({ key, name }) => ({
    name,
    weighed: study.cell(12, 'planner', 'normal', '--heirloom', key, '--heirloom-turns'),
    hard: study.cell(120, 'greedy', 'hard', '--heirloom', key, '--draft', 'synergy'),
  }));

  return () => {
    const gains = relics.map(({ name, read }) => atLeast(name, read(), 0.3));
    const turns = heirlooms.map(({ name, weighed }) => {
      const changed = sum(weighed.map((run) => run.heirloom_turns));
      return within(name, rate(changed, sum(weighed.map((run) => run.rounds))), 25, 100);
    });
    const lead = (/** @type {Run[]} */ runs) => winRate(synergy).value - winRate(runs).value;
    const won = planner.filter((run) => run.won);
    const rampages = won.filter((run) => run.most_kills_in_a_turn >= 6);
    const hits = median(
      greedy
        .filter((run) => run.last_wave_attacks > 0)
        .map((run) => (skeletonHealth * run.last_wave_attacks) / run.last_wave_attack_damage),
    );
    const findings = [
      atLeast('Waves that the median relic gains', median(relics.map(({ read }) => read())), 0.8),
      atLeast(
        'Waves that the least relic gains',
        Math.min(...relics.map(({ read }) => read())),
        0.3,
      ),
      {
        ...atLeast("Attacks to a Skeleton's health in wave 10", hits, 0),
        target: '2.5 or less',
        met: hits <= 2.5,
      },
      { label: "Greedy's wins on Hard, drafting at random", rate: winRate(random) },
      { label: 'Taking what is best alone', rate: winRate(solo) },
      { label: 'Drafting for synergy', rate: winRate(synergy) },
      atLeast("Synergy's lead over random, in points", lead(random), 15),
      atLeast("Synergy's lead over best alone, in points", lead(solo), 5),
      commonest(synergy, content.relics),
      within("Planner's wins with a turn of 6 kills", rate(rampages.length, won.length), 20, 100),
      atLeast('Rounds that the last boss lasts', median(won.map((run) => run.last_boss_rounds)), 8),
      atLeast(
        'Heirlooms that change a quarter of turns',
        turns.filter((each) => each.met).length,
        9,
      ),
    ];
    return [
      { title: 'Builds', findings },
      { title: 'Waves that each relic gains', findings: gains },
      { title: "Planner's turns that each heirloom changes", findings: turns },
      {
        title: 'Wins with each heirloom: greedy on Hard, drafting for synergy',
        findings: heirlooms.map(({ name, hard }) => within(name, winRate(hard), 0.1, 100)),
      },
    ];
  };
}

/**
 * @param {Run[]} runs
 * @param {Entry[]} relics
 */
function commonest(runs, relics) {
  const won = runs.filter((run) => run.won);
  const [{ name, count }] = relics
    .map(({ key, name }) => ({ name, count: won.filter((run) => run.relics.includes(key)).length }))
    .sort((a, b) => b.count - a.count);
  return within(`Synergy's wins with its commonest relic, ${name}`, rate(count, won.length), 0, 50);
}
