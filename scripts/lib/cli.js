import { join } from 'node:path';

import { buildDir } from './paths.js';
import { capture, Failure } from './process.js';

/**
 * Runs the optimised molehold-cli, which must be built, and returns its JSON.
 * @param {...(string | number)} args
 * @returns {Promise<any>}
 */
export async function cli(...args) {
  const program = join(buildDir('native'), 'molehold-cli');
  const { ok, output } = await capture(program, [...args.map(String), '--json']);
  if (!ok) throw new Failure(`molehold-cli ${args.join(' ')} failed:\n${output}`);
  return JSON.parse(output);
}

/**
 * One entry of `molehold-cli content`; each list adds fields of its own.
 * @typedef {{key: string, name: string, text: string} & Record<string, any>} Entry
 * @typedef {Record<string, Entry[]>} Content
 */

/** @returns {Promise<Content>} */
export const listContent = () => cli('content');
