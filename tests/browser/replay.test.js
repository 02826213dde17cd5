import assert from 'node:assert/strict';

import { browserTest } from './support/index.js';
import { attack, drop, sample, startRun, stored, told } from './support/saves.js';

const replayOf = async (game) => (await game.state()).replay;

browserTest('a shared link plays back, and leaves the viewer’s run alone', async ({ open }) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const seed = '<b>Крот</b>';
  const game = await open({ size: 'phone', reducedMotion: 'reduce', seed, permissions });
  await startRun(game);
  for (let move = 0; move < 4; move++) await attack(game);
  const { score } = await game.state();
  const run = await stored(game, 'run');
  await drop(game, run);
  await game.press('share');
  await told(game, /Link copied/);
  const link = await game.page.evaluate(() => navigator.clipboard.readText());

  await game.page.goto('about:blank');
  await game.page.goto(link);
  await game.ready();
  const { replay } = await game.waitForScreen('replay');
  assert.deepEqual([replay.verdict, replay.seed, replay.final_score], ['verified', seed, score]);
  await game.press('speed');
  await game.waitFor((state) => !state.replay.playing);
  assert.equal((await replayOf(game)).score, score);

  await game.press('scrubber', { x: 0.01, y: 0.5 });
  assert.equal((await replayOf(game)).time, 0);
  await game.press('step');
  const stepped = (await replayOf(game)).time;
  assert.ok(stepped > 0);
  await game.press('step-back');
  assert.ok((await replayOf(game)).time < stepped);
  await game.press('play');
  assert.ok((await replayOf(game)).playing);

  await game.press('play-seed');
  await game.waitForControl('confirm');
  assert.equal(await stored(game, 'run'), run);
  await game.press('confirm');
  await game.waitForScreen('siege');
  assert.equal(JSON.parse(await stored(game, 'run')).seed, seed);
  assert.equal(new URL(game.page.url()).hash, '');

  await game.page.goto(link.slice(0, -30));
  await game.waitFor((state) => /cut short/.test(state.replay?.problem));
  await game.page.goto(link.replace(/=1\../, (start) => (start.endsWith('A') ? '=1.B' : '=1.A')));
  await game.waitFor((state) => /altered/.test(state.replay?.problem));
});

browserTest(
  'a replay under other rules shows its result, and offers its seed',
  async ({ open }) => {
    const file = { ...JSON.parse(await sample('replay-rush.json')), rules: 999 };
    const game = await open({ size: 'phone', reducedMotion: 'reduce' });
    await drop(game, JSON.stringify(file));
    const { replay } = await game.waitForScreen('replay');
    assert.deepEqual([replay.verdict, replay.final_score], ['other-rules', file.result.score]);
    assert.equal(await game.control('play'), undefined);
    await game.press('play-seed');
    await game.waitForScreen('rush-start');
  },
);
