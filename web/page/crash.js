import { element, showProblem } from './curtain.js';
import { saveAs } from './download.js';

/** @typedef {{name: string, text: string}} ReplayFile */

/** @type {() => ReplayFile | undefined} */
let findReplay = () => undefined;

/**
 * Lets the crash panel offer a replay. `source` is called after the crash, when the Wasm module
 * can no longer be trusted, so it should read what was stored.
 * @param {() => ReplayFile | undefined} source
 */
export function offerReplayOnCrash(source) {
  findReplay = source;
}

/** @param {unknown} cause */
export function showCrash(cause) {
  showProblem('crash', cause);
  const replay = findReplay();
  if (!replay) return;
  element('problem-replay').hidden = false;
  element('problem-replay').onclick = () => saveAs(replay.name, replay.text);
}

/** An error that escapes from a frame ends the game's loop. Extensions' errors do not. */
export function watchForCrashes() {
  const ownScript = /** @type {HTMLScriptElement} */ (document.querySelector('script[defer]')).src;
  window.addEventListener('error', ({ error, filename, message }) => {
    const ours = filename === ownScript || /^wasm:|\.wasm/.test(filename);
    if (ours || error instanceof WebAssembly.RuntimeError) showCrash(error ?? message);
  });
}
