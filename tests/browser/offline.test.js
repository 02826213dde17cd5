// The service worker, which only the release build has.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { browserTest, serveSite, siteDir, until } from './support/index.js';
import { continueRun, lateRun } from './support/saves.js';
import { hearSomething, stateIs, TAP_THE_SPEAKERS } from './support/speakers.js';

const options = { size: 'phone', serviceWorkers: 'allow' };
const isRelease = existsSync(join(siteDir(), 'sw.js'));

/** The names of the files in each release that the browser holds whole. */
const storedReleases = (game) =>
  game.page.evaluate(async () => {
    const releases = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      if (await cache.match('./')) releases.push((await cache.keys()).map(({ url }) => url));
    }
    return navigator.serviceWorker.controller ? releases : [];
  });

/** Stands in for the next release: the same game with every hash changed, and the old files gone. */
function nextRelease(request, response) {
  const hashes = readdirSync(siteDir()).flatMap((name) => /\.(\w{10})\./.exec(name)?.[1] ?? []);
  if (hashes.some((hash) => request.url.includes(`.${hash}.`))) {
    return !!response.writeHead(404).end();
  }
  request.url = request.url.replace('.next', '.');
  const name = request.url.slice(1) || 'index.html';
  if (!/\.(html|js|webmanifest)$/.test(name)) return false;
  const text = readFileSync(join(siteDir(), name), 'utf8')
    .replace(new RegExp(hashes.join('|'), 'g'), 'next$&')
    .replace('version:"', '$&next');
  response.setHeader('Content-Type', name.endsWith('.js') ? 'text/javascript' : 'text/html');
  return !!response.end(text);
}

browserTest('after one visit it plays with the server gone', async ({ open }, t) => {
  if (!isRelease) return t.skip('needs dist/');
  const site = await serveSite();
  t.after(site.close);
  const game = await open({ ...options, url: site.url });
  await until(async () => (await storedReleases(game)).length === 1);

  site.close();
  await game.page.goto(`${site.url}?seed=offline`);
  await game.ready();
  await game.press('start');
  await game.waitForScreen('difficulty');
});

browserTest('with the server gone, a late run has its art and its music', async ({ open }, t) => {
  if (!isRelease) return t.skip('needs dist/');
  const site = await serveSite();
  t.after(site.close);
  const game = await open({
    ...options,
    url: site.url,
    init: TAP_THE_SPEAKERS + (await lateRun()),
  });
  await until(async () => (await storedReleases(game)).length === 1);
  await game.page.waitForFunction(() => window.heard);

  site.close();
  await game.reload();
  await continueRun(game);
  await game.waitFor((state) => state.sharp);
  await stateIs(game, 'running');
  await hearSomething(game);
  assert.equal(await game.page.evaluate(() => window.heard.source), 'AudioWorkletNode');
});

browserTest('one visit mends the caches that another site has deleted', async ({ open }, t) => {
  if (!isRelease) return t.skip('needs dist/');
  const site = await serveSite();
  t.after(site.close);
  const game = await open({ ...options, url: site.url });
  const isStored = async () => (await storedReleases(game)).length === 1;
  await until(isStored);
  await game.page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });

  await game.reload();
  await until(isStored);
  site.close();
  await game.reload();
  assert.equal((await game.state()).screen, 'title');
});

browserTest(
  'a new release waits for the next visit, then takes over whole',
  async ({ open }, t) => {
    if (!isRelease) return t.skip('needs dist/');
    let released = false;
    const site = await serveSite((request, response) => released && nextRelease(request, response));
    t.after(site.close);
    const game = await open({ ...options, url: site.url });
    await until(async () => (await storedReleases(game)).length === 1);
    await game.press('start');
    await game.waitForScreen('difficulty');

    const loaded = () =>
      game.page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .flatMap(({ name }) => /molehold\.(next)?\w{10}\.(js|wasm|css)$/.exec(name)?.[0] ?? []),
      );
    const assertNext = async () => {
      await game.reload();
      assert.deepEqual(
        (await loaded()).map((name) => name.includes('.next')),
        [true, true, true],
      );
    };

    released = true;
    await game.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await until(async () => {
      const releases = await storedReleases(game);
      return releases.length === 1 && releases[0].some((url) => url.includes('.next'));
    });
    assert.equal((await game.state()).screen, 'difficulty');
    assert.ok((await loaded()).every((name) => !name.includes('.next')));

    await assertNext();
    site.close();
    await assertNext();
  },
);
