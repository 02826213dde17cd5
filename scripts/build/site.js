import { buildDir, devSiteDir, distDir } from '../lib/paths.js';
import { announce } from '../lib/process.js';
import { ensurePackages } from '../setup/packages.js';
import { build } from './cmake.js';

/**
 * Compiles the game and puts the page round it.
 * @param {{release: boolean, named?: boolean}} options
 * @returns {Promise<string>} the site's folder
 */
export async function buildSite({ release, named }) {
  const preset = release ? 'web' : 'web-dev';
  const folder = release ? distDir : devSiteDir;
  await ensurePackages();
  await build(preset, 'molehold');
  announce(`Writing the site to ${folder}`);
  const { writeSite } = await import('../site/assemble.js');
  await writeSite(buildDir(preset), folder, { release, named });
  return folder;
}
