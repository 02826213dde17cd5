// Runs on the browser's audio thread, where a long frame of the game cannot make it crackle.
import { idleImports, Synthesiser } from './synthesiser.js';

class Processor extends AudioWorkletProcessor {
  /** @param {{processorOptions: {bytes: Uint8Array}}} options */
  constructor({ processorOptions }) {
    super();
    // It comes as bytes, since not every browser can pass a compiled module to a worklet.
    const wasm = new WebAssembly.Module(/** @type {BufferSource} */ (processorOptions.bytes));
    const instance = new WebAssembly.Instance(wasm, idleImports(wasm));
    this.synthesiser = new Synthesiser(instance, sampleRate);
    this.port.onmessage = ({ data }) => this.synthesiser.obey(data);
    this.port.postMessage('ready');
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[left, right]]) {
    this.synthesiser.render(left, right);
    return true;
  }
}

registerProcessor('synthesiser', Processor);
