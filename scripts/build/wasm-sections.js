// Reads and writes as much of WebAssembly's binary format as ordering its functions takes.

const HEADER_BYTES = 8;
const [CUSTOM, CODE] = [0, 10];
const FUNCTION_NAMES = 1;

/**
 * @param {Buffer} bytes
 * @param {number} start of a number in LEB128
 */
function readNumber(bytes, start) {
  let value = 0;
  for (let at = start; ; at++) {
    value += (bytes[at] & 127) * 128 ** (at - start);
    if (bytes[at] < 128) return { value, end: at + 1 };
  }
}

/**
 * @param {number} value
 * @returns {number[]} in LEB128
 */
const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)]);

/** @param {number[]} bytes */
const sized = (bytes) => [...number(bytes.length), ...bytes];

/** @param {Buffer} wasm */
function sections(wasm) {
  const found = [];
  for (let at = HEADER_BYTES; at < wasm.length;) {
    const { value: size, end } = readNumber(wasm, at + 1);
    const [whole, contents] = [at, end].map((start) => wasm.subarray(start, end + size));
    found.push({ id: wasm[at], whole, contents });
    at = end + size;
  }
  return found;
}

/**
 * @param {Buffer} wasm
 * @returns {Buffer[]} the code of each function that it does not import
 */
export function functionBodies(wasm) {
  const code = sections(wasm).find(({ id }) => id === CODE)?.contents;
  if (!code) return [];
  const bodies = [];
  for (let at = readNumber(code, 0).end; at < code.length;) {
    const { value: size, end } = readNumber(code, at);
    at = end + size;
    bodies.push(code.subarray(end, at));
  }
  return bodies;
}

/**
 * @param {Buffer} wasm
 * @param {string[]} names one for each of `functionBodies`, in place of any that it has
 */
export function withFunctionNames(wasm, names) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const first = imports.filter(({ kind }) => kind === 'function').length;
  const text = (/** @type {string} */ words) => sized([...Buffer.from(words)]);
  const entries = names.flatMap((name, index) => [...number(first + index), ...text(name)]);
  const table = sized([...number(names.length), ...entries]);
  return Buffer.concat([
    wasm.subarray(0, HEADER_BYTES),
    ...sections(wasm).flatMap(({ id, whole }) => (id === CUSTOM ? [] : [whole])),
    Buffer.from([CUSTOM, ...sized([...text('name'), FUNCTION_NAMES, ...table])]),
  ]);
}
