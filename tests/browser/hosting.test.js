// dist/ runs unchanged wherever it is put. Every server here sends a strict Content-Security-Policy.
import assert from 'node:assert/strict';

import { listen } from '../../scripts/lib/server.js';
import { browserTest, serveSite } from './support/index.js';

const size = 'phone';
const isWasm = (request) => /molehold\.\w+\.wasm$/.test(request.url);

async function host(t, intercept) {
  const site = await serveSite(intercept);
  t.after(site.close);
  return site.url;
}

async function assertPlayable(game) {
  await game.press('start');
  await game.waitForScreen('difficulty');
}

async function problemShown(game) {
  await game.page.locator('#problem').waitFor();
  game.errors.length = 0;
  return game.page.locator('#problem').innerText();
}

browserTest('it runs under a sub-path, with .wasm sent as text', async ({ open }, t) => {
  const url = await host(t, (request, response) => {
    if (!request.url.startsWith('/games/molehold/')) return !!response.writeHead(404).end();
    request.url = request.url.replace('/games/molehold', '');
    if (isWasm(request)) response.setHeader('Content-Type', 'text/plain');
  });
  await assertPlayable(await open({ size, url: `${url}games/molehold/` }));
});

browserTest('it runs at the root, and calls no other host', async ({ open, url }) => {
  const game = await open({ size });
  await assertPlayable(game);
  const fetched = await game.page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  assert.ok(fetched.some((name) => name.endsWith('.wasm')));
  assert.ok(
    fetched.every((name) => name.startsWith(url)),
    `${fetched}`,
  );
});

// A frame without an origin may fetch nothing, its own files included, unless the host allows it.
for (const [sandbox, headers] of [
  ['allow-scripts allow-same-origin', {}],
  ['allow-scripts', { 'Access-Control-Allow-Origin': '*' }],
]) {
  browserTest(`it runs in a cross-origin frame with sandbox="${sandbox}"`, async ({ open }, t) => {
    const url = await host(t, (_, response) => void response.setHeaders(new Headers(headers)));
    const portal = await listen((_, response) => {
      response.setHeader('Content-Type', 'text/html');
      response.end(`<!doctype html><body style="margin: 0">
        <iframe src="${url}" sandbox="${sandbox}" width="360" height="630" frameborder="0"></iframe>`);
    });
    t.after(portal.close);

    // Playwright's way of blocking service workers throws in a frame that has no origin.
    const game = await open({ size, url: portal.url, wait: false, serviceWorkers: 'allow' });
    game.frame = await (await game.page.$('iframe')).contentFrame();
    await game.ready();
    await assertPlayable(game);
    await game.key('Escape');
    await game.waitForScreen('title');
  });
}

browserTest('a failed or cut download says so, and Reload recovers', async ({ open }, t) => {
  let answer = (response) => response.writeHead(503).end();
  const url = await host(t, (request, response) => isWasm(request) && !!answer?.(response));
  const game = await open({ size, url, wait: false });
  assert.match(await problemShown(game), /did not download[^]*HTTP 503/);

  answer = (response) => response.end('\0asm');
  await game.page.reload();
  assert.match(await problemShown(game), /did not download[^]*only 4 of/);

  answer = undefined;
  await Promise.all([game.page.waitForEvent('load'), game.page.keyboard.press('Enter')]);
  await game.ready();
});

browserTest('a browser without WebAssembly is told so', async ({ open }) => {
  const game = await open({ size, wait: false, init: () => delete window.WebAssembly });
  assert.match(await problemShown(game), /cannot run Molehold[^]*needs WebAssembly/);
});

browserTest('a crash in mid-frame says so, and Reload works by keyboard', async ({ open }) => {
  const game = await open({ size });
  await game.page.evaluate(() => {
    WebGLRenderingContext.prototype.clear = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await game.page.mouse.move(100, 100);
  assert.match(await problemShown(game), /has crashed[^]*save is kept/);
  await Promise.all([game.page.waitForEvent('load'), game.page.keyboard.press('Enter')]);
  await game.ready();
});
