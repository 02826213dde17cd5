import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { root } from '../../scripts/lib/paths.js';
import { listen, serveFolder } from '../../scripts/lib/server.js';
import { sandbox } from './sandbox.js';

test('the server gives the files of its folder, and no others', async (t) => {
  const box = sandbox(t);
  box.write('site/index.html', 'page');
  box.write('site/game.wasm', 'code');
  box.write('outside.txt', 'private');
  const { url, close } = await listen(serveFolder(join(box.dir, 'site')));
  t.after(close);

  assert.equal(await (await fetch(`${url}?seed=1`)).text(), 'page');
  assert.equal((await fetch(`${url}game.wasm`)).headers.get('Content-Type'), 'application/wasm');
  for (const path of ['missing', '..%2Foutside.txt', '%', '%00']) {
    assert.equal((await fetch(url + path)).status, 404, path);
  }
});

test('molehold exits 2 on an unknown option, and names it', (t) => {
  const { status, output } = sandbox(t).run(process.execPath, [`${root}scripts/serve.js`, '--x']);
  assert.equal(status, 2);
  assert.match(output, /--x/);
});
