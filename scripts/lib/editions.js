// Which editions and formats are frozen: see docs/editions.md.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { readText, root } from './paths.js';

export const RULES_HEADER = 'src/core/model/setup.hpp';

export const newestRules = () => Number(/kRulesVersion = (\d+)/.exec(readText(RULES_HEADER))?.[1]);

export const newestFormat = () =>
  Number(/kFormatVersion = (\d+)/.exec(readText('src/save/json/document.hpp'))?.[1]);

/** @param {number} rules */
export const corpusDir = (rules) => join(root, `tests/save/corpus/rules-${rules}`);

/** The editions that have a corpus. */
export const frozenRules = () =>
  Array.from({ length: newestRules() }, (_, place) => place + 1).filter((rules) =>
    existsSync(corpusDir(rules)),
  );

/** Whether a corpus was recorded in the newest format. */
export const isFormatFrozen = () =>
  frozenRules().some((rules) => {
    const replay = readFileSync(join(corpusDir(rules), 'replay-tactics.json'), 'utf8');
    return JSON.parse(replay).format === newestFormat();
  });
