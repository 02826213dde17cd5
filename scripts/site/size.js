import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { listFiles } from '../lib/files.js';
import { distDir } from '../lib/paths.js';
import { Failure } from '../lib/process.js';

export const BUDGET_BYTES = 650_000;

/** The whole of dist/, gzipped file by file as a host would send it. */
export function gzippedSizes() {
  const files = listFiles(distDir).map((name) => {
    return { name, bytes: gzipSync(readFileSync(join(distDir, name)), { level: 9 }).length };
  });
  if (files.length === 0) throw new Failure('dist/ is empty. Run: npm run build');
  return { files, total: files.reduce((sum, { bytes }) => sum + bytes, 0) };
}
