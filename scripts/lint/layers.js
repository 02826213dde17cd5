// Holds the code to the architecture. The linker cannot, since static libraries link in cycles.
import { includesOf } from './includes.js';

const HEADLESS = ['core', 'i18n', 'content', 'sound', 'text', 'bots', 'save', 'puzzles'];
/** Each of these may include every headless layer, and those before it here. */
const SHELL = ['platform', 'app', 'draw', 'ui', 'views', 'screens', 'game'];

/** @type {Map<string, string[]>} the other layers that each layer may include */
const LAYERS = new Map([
  ['core', []],
  ['i18n', ['core']],
  ['content', ['core']],
  ['sound', ['core']],
  ['text', ['core', 'i18n']],
  ['bots', ['core', 'i18n', 'text']],
  ['save', ['core', 'content', 'i18n', 'text']],
  ['puzzles', ['core', 'content', 'i18n', 'text', 'bots', 'save']],
  ['cli', HEADLESS],
]);
SHELL.forEach((layer, rank) => LAYERS.set(layer, [...HEADLESS, ...SHELL.slice(0, rank)]));

/** A folder of the core may include itself and those of a lower rank. */
const CORE_RANKS = new Map(
  Object.entries({ base: 0, model: 1, hero: 2, siege: 3, shop: 4, rush: 4, run: 5 }),
);

/** The only folders that may include each library. */
const LIBRARIES = [
  { header: /^(SDL|emscripten)/, homes: ['platform/sdl', 'platform/web', 'platform/desktop'] },
  { header: /^(imgui|nanosvg)/, homes: ['draw', 'ui', 'platform'] },
];

const IMPURE_HEADER =
  /^(chrono|cmath|cstdio|ctime|filesystem|fstream|iostream|random|thread|.*\.h(pp)?)$/;
const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;
const FLOATING_POINT = /\b(float|double)\b|(?<![\w.])(\d+\.|\.\d|\d+e[+-]?\d)/;

/** The rules give the same result on every machine, so they use no clock, I/O or floats. */
const isRules = (/** @type {string} */ layer) => layer === 'core' || layer === 'content';

/**
 * @param {string[]} from the including file's path under src/
 * @param {{path: string, local: boolean}} include
 * @returns {string | undefined} why it may not
 */
function refusal([layer, folder], { path, local }) {
  const homes = LIBRARIES.find(({ header }) => header.test(path))?.homes;
  if (homes) {
    const isHome = homes.includes(layer) || homes.includes(`${layer}/${folder}`);
    return isHome ? undefined : `only ${homes.join(', ')} may include ${path}`;
  }
  if (!local) {
    return isRules(layer) && IMPURE_HEADER.test(path)
      ? `${layer} may not use <${path}>`
      : undefined;
  }
  const [toLayer, toFolder] = path.split('/');
  if (toLayer === 'embedded' && !isRules(layer)) return undefined;
  if (!LAYERS.has(toLayer) || path.includes('..')) return `write ${path} from the root of src/`;
  if (toLayer !== layer) {
    return LAYERS.get(layer)?.includes(toLayer) ? undefined : `${layer} may not include ${toLayer}`;
  }
  if (layer !== 'core' || toFolder === folder) return undefined;
  const isLower = (CORE_RANKS.get(toFolder) ?? Infinity) < (CORE_RANKS.get(folder) ?? -1);
  return isLower ? undefined : `core/${folder} may not include core/${toFolder}`;
}

/**
 * @param {string} file such as src/core/base/clock.hpp
 * @param {string} text
 * @returns {string[]} a line for each breach
 */
export function checkLayers(file, text) {
  const from = file.split('/').slice(1);
  const breaches = includesOf(text).flatMap((include) => {
    const reason = refusal(from, include);
    return reason ? [`${file}:${include.line}: ${reason}`] : [];
  });
  if (!isRules(from[0])) return breaches;

  const code = text.replace(COMMENT_OR_LITERAL, (found) => found.replace(/.+/g, ''));
  code.split('\n').forEach((line, index) => {
    if (FLOATING_POINT.test(line)) breaches.push(`${file}:${index + 1}: no floats in ${from[0]}`);
  });
  return breaches;
}
