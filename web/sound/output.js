// Joins the synthesiser to the speakers: on the audio thread if it can, and otherwise on this one.
import { idleImports, Synthesiser } from './synthesiser.js';

/** @typedef {(order: import('./synthesiser.js').Order) => void} Send */

// 43 ms, which outlasts a slow frame.
const MAIN_THREAD_FRAMES = 2048;

/**
 * @param {AudioContext} context
 * @param {Uint8Array} bytes
 * @returns {Promise<Send>}
 */
async function inWorklet(context, bytes) {
  await context.audioWorklet.addModule(BUILD.worklet);
  const node = new AudioWorkletNode(context, 'synthesiser', {
    numberOfInputs: 0,
    outputChannelCount: [2],
    processorOptions: { bytes },
  });
  node.connect(context.destination);
  await new Promise((resolve, reject) => {
    node.port.onmessage = resolve;
    node.onprocessorerror = reject;
  });
  return (order) => node.port.postMessage(order);
}

/**
 * @param {AudioContext} context
 * @param {Uint8Array} bytes
 * @returns {Promise<Send>}
 */
async function onMainThread(context, bytes) {
  const wasm = await WebAssembly.compile(/** @type {BufferSource} */ (bytes));
  const instance = await WebAssembly.instantiate(wasm, idleImports(wasm));
  const node = context.createScriptProcessor(MAIN_THREAD_FRAMES, 0, 2);
  const synthesiser = new Synthesiser(instance, context.sampleRate);
  node.onaudioprocess = ({ outputBuffer }) =>
    synthesiser.render(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
  node.connect(context.destination);
  // Safari stops a node that nothing refers to.
  return Object.assign(synthesiser.obey.bind(synthesiser), { node });
}

/**
 * Plain HTTP has no worklets, and a frame or a host's policy may refuse one.
 * @param {AudioContext} context
 * @param {Uint8Array} bytes of the synthesiser's module
 */
export function openOutput(context, bytes) {
  return inWorklet(context, bytes).catch(() => onMainThread(context, bytes));
}
