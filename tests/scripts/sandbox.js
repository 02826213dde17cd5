import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

import { which } from '../../scripts/lib/process.js';

/** A temporary folder that stands in for a new machine: an empty cache and few programs. */
export function sandbox(t, programs = []) {
  const dir = mkdtempSync(join(tmpdir(), 'molehold-'));
  t.after(() => rmSync(dir, { recursive: true }));
  mkdirSync(join(dir, 'bin'));
  for (const name of programs) symlinkSync(which(name), join(dir, 'bin', name));

  function write(path, text) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text, { mode: 0o755 });
    return join(dir, path);
  }

  /** Makes a git repository of these files, to stand in for one on the internet. */
  function repository(name, files, tag = 'v1') {
    for (const [path, text] of Object.entries(files)) write(join(name, path), text);
    const env = { PATH: process.env.PATH, HOME: dir };
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
    const git = (...args) =>
      execFileSync('git', [...identity, ...args], { cwd: join(dir, name), env, encoding: 'utf8' });
    git('init', '-q', '-b', 'main');
    git('add', '.');
    git('commit', '-qm', 'Start');
    git('tag', tag);
    return { url: `file://${join(dir, name)}`, commit: git('rev-parse', 'HEAD').trim() };
  }

  function run(program, args, env = {}) {
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: dir,
      encoding: 'utf8',
      env: { PATH: join(dir, 'bin'), HOME: dir, MOLEHOLD_CACHE_DIR: join(dir, 'cache'), ...env },
    });
    return { status, output: stdout + stderr };
  }

  return { dir, write, repository, run };
}
