// Plays the cells of the study: each is some runs of one bot under one set of conditions.
import { cli } from '../lib/cli.js';
import { inParallel } from '../lib/process.js';

/**
 * @typedef {object} Run one entry of `simulate --each`
 * @property {string} class
 * @property {string} subclass
 * @property {string} ability
 * @property {boolean} won
 * @property {number} wave
 * @property {number} rounds
 * @property {number} no_threat_rounds
 * @property {number} greedy_errors
 * @property {number} enemy_types
 * @property {number} knocks
 * @property {number} charged_rounds
 * @property {number} changed_moves
 * @property {Record<string, number>} knock_purposes
 * @property {string[]} regions
 * @property {string[]} bosses
 * @property {string[]} relics
 * @property {number} most_kills_in_a_turn
 * @property {number} last_wave_attacks
 * @property {number} last_wave_attack_damage
 * @property {number} last_boss_rounds
 * @property {number} heirloom_turns
 * @property {number[]} level_by_wave
 * @property {number[]} rounds_by_wave
 */

/** A multiple of the six classes, which each batch goes round. */
const BATCH = 60;

export class Study {
  /** @type {{args: string[], into: Run[]}[]} */
  #batches = [];
  #scale;
  #seeds;

  /**
   * @param {number} scale multiplies the size of every cell
   * @param {string} seeds names the set of seeds, so that tuning and reporting can use different ones
   */
  constructor(scale, seeds) {
    this.#seeds = seeds;
    this.#scale = scale;
  }

  /**
   * Asks for a cell. The list that it returns is filled by `play`. All cells share their seeds.
   * @param {number} runs
   * @param {string} bot
   * @param {string} difficulty
   * @param {...(string | number)} flags
   */
  cell(runs, bot, difficulty, ...flags) {
    /** @type {Run[]} */
    const into = [];
    const total = Math.ceil(runs * this.#scale);
    for (let first = 0; first < total; first += BATCH) {
      const size = Math.min(BATCH, total - first);
      const common = ['--runs', size, '--seed', `${this.#seeds}-${first}`, '--each'];
      const args = ['--bot', bot, '--difficulty', difficulty, ...common, ...flags];
      this.#batches.push({ args: args.map(String), into });
    }
    return into;
  }

  async play() {
    /** @type {Map<string[], Run[]>} */
    const played = new Map();
    await inParallel(this.#batches, async ({ args }) => {
      played.set(args, (await cli('simulate', ...args)).each);
      showProgress(played.size, this.#batches.length);
    });
    // In the order of asking, whichever batch finished first.
    for (const { args, into } of this.#batches) into.push(...(played.get(args) ?? []));
    process.stderr.write('\n');
  }
}

/**
 * @param {number} done
 * @param {number} total
 */
function showProgress(done, total) {
  const width = 40;
  const filled = (/** @type {number} */ count) => Math.floor((width * count) / total);
  const bar = `[${'#'.repeat(filled(done)).padEnd(width, '.')}] ${done}/${total}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}`);
  else if (filled(done) > filled(done - 1)) process.stderr.write(`${bar}\n`);
}
