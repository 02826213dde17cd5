import assert from 'node:assert/strict';
import { test } from 'node:test';

import { verdictOn } from '../../scripts/balance/findings.js';
import { estimate, mean, ratio, share } from '../../scripts/balance/statistics.js';

const near = (found, wanted, within) =>
  assert.ok(Math.abs(found - wanted) <= within, `${found} is not near ${wanted}`);
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

test('a target is met or missed only by a whole interval', () => {
  const found = { value: 50, low: 45, high: 55 };
  assert.equal(verdictOn(found, { least: 45, most: 55 }), 'met');
  assert.equal(verdictOn(found, { least: 48 }), 'undecided');
  assert.equal(verdictOn(found, { most: 48 }), 'undecided');
  assert.equal(verdictOn(found, { least: 56 }), 'missed');
  assert.equal(verdictOn(found, { most: 44 }), 'missed');
  assert.equal(verdictOn({ value: NaN, low: NaN, high: NaN }, { most: 44 }), 'undecided');
});

test('one win shows that a game can be won, and none is a miss', () => {
  const wonAtMost = (wins) => share(upTo(60), (run) => run < wins);
  assert.equal(verdictOn(wonAtMost(1), { above: 0 }), 'met');
  assert.equal(verdictOn(wonAtMost(0), { above: 0 }), 'missed');
});

test('the bootstrap agrees with Wilson on a plain share', () => {
  const wilson = share(upTo(1000), (run) => run < 300);
  near(wilson.low, 27.2, 0.1);
  near(wilson.high, 32.9, 0.1);
  const drawn = estimate([upTo(1000).map((run) => (run < 300 ? 100 : 0))], mean);
  near(drawn.low, wilson.low, 0.5);
  near(drawn.high, wilson.high, 0.5);
});

test('cells are paired by seed, and the rounds of one run count as one', () => {
  const gain = estimate([upTo(50), upTo(50).map((run) => run + 2)], (a, b) => mean(b) - mean(a));
  near(gain.high - gain.low, 0, 1e-9);
  const allOrNothing = upTo(10).map((run) => ({ part: run % 2 ? 1000 : 0, whole: 1000 }));
  const found = ratio(
    allOrNothing,
    (run) => run.part,
    (run) => run.whole,
  );
  assert.ok(found.high - found.low > 40);
});
