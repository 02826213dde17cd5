import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { functionBodies } from '../../scripts/build/wasm-sections.js';
import { root } from '../../scripts/lib/paths.js';
import { sandbox } from './sandbox.js';

const sized = (bytes) => [bytes.length, ...bytes];
/** Pushes each number and drops it. */
const body = (...numbers) => [0, ...numbers.flatMap((number) => [0x41, number, 0x1a]), 0x0b];

test('functions that look alike are named to lie together, and their code is untouched', (t) => {
  const bodies = [body(1, 2, 3), body(7, 8, 9), body(1, 2, 3, 4)];
  const wasm = Buffer.from([
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...[1, ...sized([1, 0x60, 0, 0])],
    ...[3, ...sized([3, 0, 0, 0])],
    ...[10, ...sized([3, ...bodies.flatMap(sized)])],
  ]);
  const file = join(sandbox(t).dir, 'a.wasm');
  writeFileSync(file, wasm);
  execFileSync(process.execPath, [join(root, 'scripts/build/order-functions.js'), file, file]);

  const named = readFileSync(file);
  const [names] = WebAssembly.Module.customSections(new WebAssembly.Module(named), 'name');
  assert.deepEqual(Buffer.from(names).toString().match(/\d{6}/g).map(Number), [0, 2, 1]);
  assert.deepEqual(
    functionBodies(named),
    bodies.map((bytes) => Buffer.from(bytes)),
  );
});
