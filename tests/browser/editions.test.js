import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { corpusDir, frozenRules, newestRules } from '../../scripts/lib/editions.js';
import { browserTest } from './support/index.js';
import { continueRun, drop, sample, startRun, stored, storing } from './support/saves.js';
import { playCommands } from './support/whole-run.js';

const NEWEST = newestRules();
const PHONE = { size: 'phone', reducedMotion: 'reduce' };

const corpus = (rules, name) => readFile(join(corpusDir(rules), name), 'utf8');

// A release lost one run on Hard, and was left in mid-wave in another. The file has its
// localStorage, the commands that finish that run, and the end that the release gives them.
const leftBy = async (rules) => JSON.parse(await corpus(rules, 'browser.json'));

const pageText = (game) => game.page.locator('body').textContent();
const storedJson = async (game, key) => JSON.parse(await stored(game, key));

async function follow(game, url, link) {
  await game.page.goto('about:blank');
  await game.page.goto(url + link);
  await game.ready();
  return (await game.waitForScreen('replay')).replay;
}

async function finishRunLeftBy(edition, { open, url }) {
  const left = await leftBy(edition);
  const game = await open({
    size: 'desktop',
    reducedMotion: 'reduce',
    init: storing(left.storage),
  });
  const { rules, wave, round, hash } = await continueRun(game);
  assert.deepEqual({ rules, wave, round, hash }, { rules: edition, ...left.saved });

  const press = (on, id) => on.press(id);
  await playCommands(game, left.commands.slice(0, 1), press);
  assert.equal((await storedJson(game, 'run')).rules, edition);
  await playCommands(game, left.commands.slice(1), press);
  const end = await game.waitForScreen('defeat');
  assert.deepEqual({ score: end.score, hash: end.hash }, left.end);
  // The chart is read from the replay, so it goes back to before the save.
  await game.press('report');
  assert.match(await pageText(game), /Wave 1: lowest health/);

  const { badges } = await storedJson(game, 'progress');
  for (const badge of JSON.parse(left.storage.progress).badges) assert.ok(badges.includes(badge));
  const [best] = (await storedJson(game, 'scores')).best;
  assert.deepEqual([best.score, best.rules], [left.end.score, edition]);
  const replay = await follow(game, url, best.link);
  assert.deepEqual([replay.verdict, replay.final_score], ['verified', left.end.score]);
}

for (const rules of frozenRules()) {
  browserTest(`a run left under rules ${rules} is finished, and its link verifies`, (tools) =>
    finishRunLeftBy(rules, tools),
  );
}

browserTest(
  'a link of release 1 plays, and so does its seed, by rules 1',
  async ({ open, url }) => {
    const [score, , link] = (await corpus(1, 'links.txt')).split('\n')[2].split(' ');
    const game = await open(PHONE);
    const replay = await follow(game, url, link);
    assert.deepEqual([replay.verdict, replay.final_score], ['verified', Number(score)]);
    assert.match(await pageText(game), /rules 1/i);
    await game.press('play-seed');
    const { rules, seed } = await game.waitForScreen('siege');
    assert.deepEqual([rules, seed], [1, replay.seed]);
  },
);

browserTest(
  'a new run has the newest rules, unless ?rules= names others',
  async ({ open, url }) => {
    for (const [query, rules] of [
      ['', NEWEST],
      ['?rules=1', 1],
    ]) {
      const game = await open({ ...PHONE, url: url + query });
      await startRun(game);
      assert.equal((await game.state()).rules, rules);
      await game.reload();
      assert.equal((await continueRun(game)).rules, rules);
    }
  },
);

browserTest('the scores open on the newest rules that have one', async ({ open }) => {
  const left = await leftBy(1);
  const old = JSON.parse(left.storage.scores);
  const openHard = async (best) => {
    const init = storing({ scores: JSON.stringify({ ...old, best }) });
    const game = await open({ ...PHONE, init });
    await game.press('scores');
    await game.press('hard');
    return game;
  };
  const listed = async (game) => (await game.state()).scores;

  assert.deepEqual(await listed(await openHard(old.best)), [left.earlierScore]);

  const newer = { ...old.best[0], id: '0000000000000001', rules: NEWEST, score: 7, link: '' };
  const game = await openHard([...old.best, newer]);
  assert.deepEqual(await listed(game), [7]);
  await game.press('rules-1');
  assert.deepEqual(await listed(game), [left.earlierScore]);
  await game.press(`rules-${NEWEST}`);
  assert.deepEqual(await listed(game), [7]);
});

browserTest('an export whose run has newer rules gives up the rest', async ({ open }) => {
  const file = JSON.parse(await sample('export.json'));
  file.run.rules = NEWEST + 1;
  const game = await open(PHONE);
  await drop(game, JSON.stringify(file));
  await game.waitForControl('take-settings');
  assert.equal(await game.control('take-run'), undefined);
  assert.match(await pageText(game), /newer/);
  await game.press('confirm');
  assert.equal((await storedJson(game, 'scores')).best.length, file.scores.best.length);
  assert.deepEqual((await storedJson(game, 'progress')).badges, file.progress.badges);
  assert.equal(await stored(game, 'run'), null);
});
