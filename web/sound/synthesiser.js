// Drives the Wasm module of src/platform/synthesiser, on whichever thread it is made.

/**
 * A Sound or a Soundscape of the game's, as its bytes.
 * @typedef {{kind: 'sound' | 'soundscape', bytes: Uint8Array}} Order
 */

/**
 * The module imports a few system calls, for printing and the like, and needs none of them.
 * @param {WebAssembly.Module} wasm
 */
export function idleImports(wasm) {
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = {};
  for (const { module, name } of WebAssembly.Module.imports(wasm)) {
    imports[module] = { ...imports[module], [name]: () => 0 };
  }
  return imports;
}

export class Synthesiser {
  /**
   * @param {WebAssembly.Instance} instance
   * @param {number} sampleRate
   */
  constructor(instance, sampleRate) {
    this.wasm = /** @type {any} */ (instance.exports);
    this.wasm._initialize();
    if (!this.wasm.start_mixer(sampleRate)) throw new Error('A score cannot be read.');
  }

  /** @param {Order} order */
  obey({ kind, bytes }) {
    const { wasm } = this;
    const isSound = kind === 'sound';
    const address = isSound ? wasm.sound_address() : wasm.soundscape_address();
    new Uint8Array(wasm.memory.buffer).set(bytes, address);
    if (isSound) wasm.play_sound();
    else wasm.follow_soundscape();
  }

  /**
   * @param {Float32Array} left
   * @param {Float32Array} right
   */
  render(left, right) {
    const address = this.wasm.render(left.length);
    const samples = new Float32Array(this.wasm.memory.buffer, address, 2 * left.length);
    for (let i = 0; i < left.length; i++) {
      left[i] = samples[2 * i];
      right[i] = samples[2 * i + 1];
    }
  }
}
