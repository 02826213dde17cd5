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
 * @property {number} crowded_rounds
 * @property {number[]} region_rounds_by_act
 * @property {number[]} region_turns_by_act
 * @property {number[]} level_by_wave
 * @property {number[]} rounds_by_wave
 */

/**
 * The options of `simulate`, such as `{bot: 'greedy', relic: ['ember-jar'], 'region-turns': true}`.
 * @typedef {Record<string, string | number | true | string[]>} Conditions
 */

/**
 * Asks for a cell. The list that it returns is filled when the study is played. All cells share
 * their seeds, so the runs at one place in two cells can be compared.
 * @typedef {(runs: number, conditions: Conditions) => Run[]} Ask
 */

/** A multiple of the six classes, which each batch goes round. */
const BATCH = 60;
const CLASSES = 6;

/** @param {Conditions} conditions */
const flagsOf = (conditions) =>
  Object.entries(conditions)
    .sort()
    .flatMap(([name, given]) =>
      [given].flat().flatMap((value) => (value === true ? `--${name}` : [`--${name}`, `${value}`])),
    );

export class Study {
  /** @type {{batches: string[], into: Run[]}[]} each batch is a command line, as JSON */
  #cells = [];
  #seeds;

  /** @param {string} seeds names the set of seeds, so that tuning and reporting can differ in them */
  constructor(seeds) {
    this.#seeds = seeds;
  }

  /**
   * @param {number} scale multiplies the size of every cell
   * @param {(conditions: Conditions) => Conditions} alter
   * @returns {Ask}
   */
  asker(scale, alter = (conditions) => conditions) {
    return (runs, conditions) => {
      const total = CLASSES * Math.ceil((runs * scale) / CLASSES);
      const batches = [];
      for (let first = 0; first < total; first += BATCH) {
        const batch = { runs: Math.min(BATCH, total - first), seed: `${this.#seeds}-${first}` };
        batches.push(JSON.stringify(flagsOf({ ...alter(conditions), ...batch, each: true })));
      }
      return this.#cells[this.#cells.push({ batches, into: [] }) - 1].into;
    };
  }

  /** A batch that several cells ask for is played once. */
  async play() {
    const batches = [...new Set(this.#cells.flatMap((cell) => cell.batches))];
    /** @type {Map<string, Run[]>} */
    const played = new Map();
    await inParallel(batches, async (batch) => {
      played.set(batch, (await cli('simulate', ...JSON.parse(batch))).each);
      showProgress(played.size, batches.length);
    });
    for (const cell of this.#cells) {
      cell.into.push(...cell.batches.flatMap((batch) => played.get(batch) ?? []));
    }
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
