// Usage: node scripts/build/order-functions.js IN.wasm OUT.wasm
// Gzip finds a repeat only within 32 KB, so functions that look alike should lie together. This
// names each function by its place in such an order, and wasm-opt then sorts them by name.
import { readFileSync, writeFileSync } from 'node:fs';

import { functionBodies, withFunctionNames } from './wasm-sections.js';

const RUN_BYTES = 4;
// A run that so many functions have is near in any order.
const COMMON = 400;
// What was placed this many bytes ago counts for about a third.
const MEMORY_BYTES = 22_000;
// Keeps the smallest functions from always winning.
const EXTRA_RUNS = 60;

/** @param {Buffer} body */
function runsIn(body) {
  const length = Math.max(0, body.length - RUN_BYTES + 1);
  return new Set(Array.from({ length }, (_, start) => body.readUIntLE(start, RUN_BYTES)));
}

/**
 * Each next function is the one that shares the most of its runs with those just before it.
 * @param {Buffer[]} bodies
 * @returns {number[]} the place of each
 */
function placesByLikeness(bodies) {
  const functions = bodies.map((body) => ({ body, runs: runsIn(body), likeness: 0, place: 0 }));
  /** @type {Map<number, typeof functions>} */
  const holders = new Map();
  for (const each of functions) {
    for (const run of each.runs) {
      if (!holders.has(run)) holders.set(run, []);
      holders.get(run)?.push(each);
    }
  }

  const share = (/** @type {typeof functions[0]} */ { likeness, runs }) =>
    likeness / (runs.size + EXTRA_RUNS);
  const waiting = [...functions];
  for (let place = 0; waiting.length > 0; place++) {
    const next = waiting.reduce((best, each) => (share(each) > share(best) ? each : best));
    waiting.splice(waiting.indexOf(next), 1);
    next.place = place;
    const kept = Math.exp(-next.body.length / MEMORY_BYTES);
    for (const each of waiting) each.likeness *= kept;
    for (const run of next.runs) {
      const alike = holders.get(run) ?? [];
      if (alike.length < COMMON) for (const each of alike) each.likeness += 1 / alike.length;
    }
  }
  return functions.map(({ place }) => place);
}

const [input, output] = process.argv.slice(2);
const wasm = readFileSync(input);
const names = placesByLikeness(functionBodies(wasm)).map((place) => `${place}`.padStart(6, '0'));
writeFileSync(output, withFunctionNames(wasm, names));
