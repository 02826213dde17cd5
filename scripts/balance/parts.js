// The parts of the study, each with the controls that show its checks able to fail.
import {
  askDrafting,
  askHeirloomTurns,
  askHeirloomWins,
  askLateStrength,
} from './questions/builds.js';
import { askEvenness } from './questions/evenness.js';
import { askGainFromKnocks, askUseOfKnocks } from './questions/mallet.js';
import { askFieldRules, askRoutes } from './questions/regions.js';
import { askRelics } from './questions/relics.js';
import { askLive, askOmens, askWins } from './questions/wins.js';

/** @typedef {import('./cells.js').Conditions} Conditions */

/**
 * The part's question is asked again, of a game or a bot that has been spoiled on purpose.
 * @typedef {object} Control
 * @property {string} fault in words
 * @property {(conditions: Conditions) => Conditions} alter
 * @property {number[]} fails the places of the part's checks that must then be missed
 * @property {number} scale of the part's cells
 */

/**
 * @param {string} key of `simulate --fault`
 * @param {string} fault
 * @param {number[]} fails
 * @returns {Control}
 */
const planted = (key, fault, fails, scale = 0.1) => {
  return { fault, fails, scale, alter: (conditions) => ({ ...conditions, fault: key }) };
};

const MIGHTY = 'Enemies four times as strong';
const WEAK = 'A hero with half the damage and idle relics, against mild enemies';
const IDLE_RELICS = 'Relics that do nothing';

/** @type {Record<string, {question: import('./findings.js').Question, controls: Control[]}>} */
export const PARTS = {
  wins: {
    question: askWins,
    controls: [
      planted('feeble-enemies', 'Enemies a quarter as strong', [0]),
      planted('mighty-enemies', MIGHTY, [0]),
    ],
  },
  'knock-gain': {
    question: askGainFromKnocks,
    controls: [
      planted('no-mallet', 'A Mallet with no charges', [0]),
      {
        fault: 'Random knocks that are as good as chosen ones',
        alter: (conditions) =>
          conditions.knocks === 'random' ? { ...conditions, knocks: 'chosen' } : conditions,
        fails: [1],
        scale: 0.1,
      },
    ],
  },
  'knock-use': {
    question: askUseOfKnocks,
    controls: [
      {
        fault: 'A planner that never knocks',
        alter: (conditions) => ({ ...conditions, knocks: 'none' }),
        fails: [0],
        scale: 0.1,
      },
      planted('huge-collisions', 'Collisions ten times as hard', [1]),
    ],
  },
  relics: { question: askRelics, controls: [planted('idle-relics', IDLE_RELICS, [0, 1])] },
  drafting: {
    question: askDrafting,
    controls: [
      planted('idle-relics', IDLE_RELICS, [0]),
      planted('few-relics', 'Only a dozen relics', [1]),
    ],
  },
  'late-strength': {
    question: askLateStrength,
    controls: [
      planted('weak-hero', WEAK, [0]),
      planted('trickle', 'Enemies that come three at a time', [1], 0.4),
      planted('frail-last-bosses', 'Last bosses that die of a hit', [2]),
    ],
  },
  'heirloom-turns': {
    question: askHeirloomTurns,
    controls: [planted('idle-heirlooms', 'Heirlooms that do nothing', [0], 0.5)],
  },
  'heirloom-wins': {
    question: askHeirloomWins,
    controls: [planted('mighty-enemies', MIGHTY, [0])],
  },
  routes: {
    question: askRoutes,
    controls: [
      planted('one-region-an-act', 'One region in each act', [0]),
      planted('weak-hero', WEAK, [1]),
      planted('harsh-region', 'A region whose own enemies are five times too strong', [2], 0.25),
      planted('hordes', 'Three times the enemies at once', [3]),
    ],
  },
  'field-rules': {
    question: askFieldRules,
    controls: [planted('idle-regions', 'Rules of the field that do nothing', [0], 0.2)],
  },
  evenness: {
    question: askEvenness,
    controls: [
      planted('strong-class', 'A class that is twice too strong', [0]),
      planted('deadly-boss', 'A boss that is five times too strong', [1]),
      planted('fast-levels', 'Twice the experience', [2]),
    ],
  },
  omens: {
    question: askOmens,
    controls: [
      planted('mighty-enemies', MIGHTY, [0]),
      planted('idle-omens', 'Omens that do nothing', [1]),
    ],
  },
  live: { question: askLive, controls: [planted('mighty-enemies', MIGHTY, [0], 0.2)] },
};
