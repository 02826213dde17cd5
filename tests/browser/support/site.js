import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

import { devSiteDir, distDir } from '../../../scripts/lib/paths.js';
import { listen, serveFolder } from '../../../scripts/lib/server.js';

/** Every test runs under this policy, so nothing that needs a looser one can slip in. */
export const STRICT_CSP =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
  "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'";

/** The site under test: MOLEHOLD_SITE, or else the newer of dist/ and the development site. */
export function siteDir() {
  if (process.env.MOLEHOLD_SITE) return resolve(process.env.MOLEHOLD_SITE);
  const builtAt = (folder) => statSync(join(folder, 'index.html')).mtimeMs;
  const [newest] = [distDir, devSiteDir].filter(existsSync).sort((a, b) => builtAt(b) - builtAt(a));
  if (!newest) throw new Error('There is no site to test. Run: npm run dev');
  return newest;
}

/**
 * Serves the site on a free loopback port. `intercept(request, response)` may change the request,
 * set headers, or answer by itself and return true.
 */
export function serveSite(intercept = () => false) {
  const serve = serveFolder(siteDir());
  return listen((request, response) => {
    response.setHeader('Content-Security-Policy', STRICT_CSP);
    if (intercept(request, response) !== true) serve(request, response);
  });
}
