import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

import { root } from '../../scripts/lib/paths.js';
import { firstMoveFiles } from '../../scripts/site/size.js';
import { LIGHT } from './support/hands.js';
import { browserTest, serveSite, siteDir } from './support/index.js';

// A region asks for pieces that it may not have.
const isDrawn = (name) =>
  name.includes('icons') || existsSync(join(root, `assets/art/${name}.svg`));

browserTest(
  'the first move looks right with only the files that its cap counts',
  async ({ open }, t) => {
    const counted = ['/', ...firstMoveFiles(siteDir()).map((name) => `/${name}`)];
    // Any other request is never answered.
    const site = await serveSite((request) => !counted.includes(request.url.split('?')[0]));
    t.after(() => site.close());

    const game = await open({ ...LIGHT, url: site.url, seed: 'light', serviceWorkers: 'allow' });
    for (const id of ['start', 'easy', 'skip', 'begin']) await game.press(id);
    const before = await game.waitForScreen('siege');
    await game.key('Digit1');
    const after = await game.state();
    assert.notEqual(after.hash, before.hash);
    assert.deepEqual(after.missed_art.filter(isDrawn), [], 'Add these to scripts/assets/early.js.');
  },
);
