// `npm run package`: a zip for itch.io and an npm tarball, in build/packages/.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { buildSite } from './build/site.js';
import { listFiles } from './lib/files.js';
import { buildDir, readJson } from './lib/paths.js';
import { announce, main, run } from './lib/process.js';

await main(async () => {
  const site = await buildSite({ release: true });
  const folder = buildDir('packages');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);

  const { zipSync } = await import('fflate');
  const { name, version } = readJson('package.json');
  const files = listFiles(site).map((file) => [file, readFileSync(join(site, file))]);
  const zip = zipSync(Object.fromEntries(files), { level: 9 });
  writeFileSync(join(folder, `${name}-${version}-itch.zip`), zip);
  await run('npm', ['pack', '--silent', '--ignore-scripts', `--pack-destination=${folder}`]);

  announce('Packages');
  for (const file of listFiles(folder)) console.log(join(folder, file));
});
