// Passes what the game wants heard to the synthesiser, which arrives after the game has started.
import { downloadPatiently } from '../page/download.js';
import { openOutput } from '../sound/output.js';

// Safari accepts the end of a touch, but not its start.
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

/**
 * A browser can stop sound at any time, for a call or an alarm, and lets it resume only during a
 * gesture.
 * @param {AudioContext} context
 */
function keepAlive(context) {
  const follow = () => {
    if ((context.state === 'running') !== document.hidden) return;
    // A refusal needs no report: the next gesture tries again.
    (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  };
  for (const gesture of GESTURES) addEventListener(gesture, follow, { capture: true });
  addEventListener('gamepadconnected', follow);
  document.addEventListener('visibilitychange', follow);
  // It may start by itself, in a tab that is already hidden.
  context.addEventListener('statechange', () => document.hidden && follow());
}

export class Speakers {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {import('../sound/output.js').Send | undefined} */
  #send;
  /** @type {Uint8Array | undefined} */
  #soundscape;

  constructor() {
    // Only Safari has this. The game then plays along with other sound, and obeys the silent switch.
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    if (audioSession) audioSession.type = 'ambient';
  }

  /** Rejects if there is no audio device. */
  async open() {
    // Made before the download, so that a gesture meanwhile can already start it.
    this.#context = new AudioContext();
    keepAlive(this.#context);
    this.#send = await openOutput(this.#context, await downloadPatiently(BUILD.synthesiser));
    if (this.#soundscape) this.setSoundscape(this.#soundscape);
  }

  /** @param {Uint8Array} view of the game's memory */
  play(view) {
    // Kept for later, they would all sound at once.
    if (this.#context?.state === 'running') this.#send?.({ kind: 'sound', bytes: view.slice() });
  }

  /** @param {Uint8Array} view of the game's memory */
  setSoundscape(view) {
    this.#soundscape = view.slice();
    this.#send?.({ kind: 'soundscape', bytes: this.#soundscape });
  }
}
