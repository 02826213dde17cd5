/**
 * What a C++ file includes. `local` is true of "quoted" paths, which are the project's own.
 * @param {string} text
 */
export function includesOf(text) {
  return text.split('\n').flatMap((line, index) => {
    const match = /^\s*#\s*include\s*([<"])(.+?)[>"]/.exec(line);
    return match ? [{ path: match[2], local: match[1] === '"', line: index + 1 }] : [];
  });
}
