// Drives the Wasm module of src/platform/widgets, which is fetched when a form is first shown.
import { downloadPatiently } from '../page/download.js';
import { idleImports } from '../sound/synthesiser.js';

/** @type {Promise<void> | undefined} */
let loading;
/** @type {any} */
let wasm;

async function load() {
  const module = await WebAssembly.compile(await downloadPatiently(BUILD.widgets));
  const { exports } = await WebAssembly.instantiate(module, idleImports(module));
  /** @type {any} */ (exports)._initialize();
  wasm = exports;
}

/**
 * @param {Uint8Array} request
 * @returns {Uint8Array} the reply, which is empty until the module has come
 */
export function runForm(request) {
  loading ??= load();
  if (!wasm) return new Uint8Array();
  /** @param {number} size */
  const message = (size) => {
    // First, since it may move the memory.
    const address = wasm.message_address(size);
    return new Uint8Array(wasm.memory.buffer, address, size);
  };
  message(request.length).set(request);
  return message(wasm.serve());
}
