// `npm run lint [-- [--fix] [PATH...]]`: every format, lint and type check.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';

import { listFiles } from './lib/files.js';
import { root } from './lib/paths.js';
import { Failure, main } from './lib/process.js';
import { LINTERS } from './lint/linters.js';
import { ensurePackages } from './setup/packages.js';

const FOLDERS = ['.ci', '.github', 'scripts', 'src', 'tests', 'web'];

/** @param {string} path a file or folder, from the top of the checkout */
function filesUnder(path) {
  if (!existsSync(join(root, path))) throw new Failure(`There is no file or folder ${path}.`);
  if (statSync(join(root, path)).isFile()) return [path];
  return listFiles(join(root, path)).map((file) => join(path, file));
}

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { fix: { type: 'boolean', default: false } },
    allowPositionals: true,
  });
  const asked = positionals.map((path) =>
    relative(root, resolve(process.env.INIT_CWD ?? '', path)),
  );
  const everything = [...FOLDERS, ...readdirSync(root).filter((name) => name.endsWith('.js'))];
  const files = (asked.length === 0 || asked.includes('') ? everything : asked).flatMap(filesUnder);

  await ensurePackages();
  const failed = [];
  for (const linter of LINTERS) {
    const taken = files.filter((file) => linter.files.test(file));
    if (taken.length === 0) continue;
    const findings = await linter.check(taken, values.fix);
    console.log(
      [`${findings.length > 0 ? 'FAIL' : 'ok  '} ${linter.name}`, ...findings].join('\n'),
    );
    if (findings.length > 0) failed.push(linter.name);
  }
  if (failed.length > 0) {
    throw new Failure(`Failed: ${failed.join(', ')}. "npm run lint -- --fix" mends formatting.`);
  }
});
