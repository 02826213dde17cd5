// Files on their way into the game, and files and links on their way out: src/platform/web.
import { saveAs } from '../page/download.js';
import { tr } from '../page/tr.js';
import { lastingAddress } from './address.js';
import { askForGesture, isGesture } from './gesture.js';

/** @typedef {import('./index.js').Bindings} Bindings */

// One byte more than the game takes is enough for it to refuse the file.
const BYTES_TO_READ = 2 * 1024 * 1024 + 1;

/**
 * @param {Bindings} game
 * @param {File | undefined} file
 */
async function deliver(game, file) {
  if (!file) return;
  const bytes = await file
    .slice(0, BYTES_TO_READ)
    .arrayBuffer()
    .catch(() => undefined);
  if (bytes) game.deliverFile(new Uint8Array(bytes));
  else game.deliverNotice(tr('That could not be opened as a file. Nothing has changed.'));
}

/**
 * Safari allows either way only within the press that asked, so nothing is awaited before them.
 * Desktops that have a share sheet are better served by a copy.
 * @param {Bindings} game
 * @param {{ title: string, url: string } | { text: string }} content
 * @param {string} copied what to say once it is on the clipboard
 * @returns {Promise<boolean>} false if the browser refused
 */
async function passOn(game, content, copied) {
  try {
    if (matchMedia('(pointer: coarse)').matches && navigator.canShare?.(content)) {
      await navigator.share(content);
    } else {
      await navigator.clipboard.writeText('url' in content ? content.url : content.text);
      game.deliverNotice(copied);
    }
    return true;
  } catch (error) {
    return /** @type {Error} */ (error).name === 'AbortError'; // the player closed the sheet
  }
}

/** @param {Bindings} game */
export function makeExchange(game) {
  const picker = document.createElement('input');
  picker.type = 'file';
  picker.onchange = () => {
    deliver(game, picker.files?.[0]);
    picker.value = ''; // or the same file could not be picked again
  };

  return {
    /**
     * @param {string} title
     * @param {string} fragment
     * @param {string} fileName
     * @param {string} fileText
     * @param {boolean} isPosition
     */
    async share(title, fragment, fileName, fileText, isPosition) {
      const byGesture = isGesture();
      const address = lastingAddress();
      const copied = isPosition
        ? tr('Link copied. Anyone who opens it can play the puzzle.')
        : tr('Link copied. Anyone who opens it can watch the replay.');
      if (address && (await passOn(game, { title, url: address + fragment }, copied))) return;
      if (!byGesture) return askForGesture(game);
      saveAs(fileName, fileText);
      game.deliverNotice(
        isPosition
          ? tr('No link can be given here, so the position comes as a file. Import it to play it.')
          : tr('No link can be given here, so the replay comes as a file. Import it to watch it.'),
      );
    },
    /**
     * @param {string} fileName
     * @param {string} words
     * @param {string} query
     */
    async shareWords(fileName, words, query) {
      const byGesture = isGesture();
      const address = lastingAddress();
      const text = address ? `${words}\n${address}${query}` : words;
      if (await passOn(game, { text }, tr('Result copied.'))) return;
      if (!byGesture) return askForGesture(game);
      saveAs(fileName, text);
      game.deliverNotice(tr('Nothing can be copied here, so the result comes as a file.'));
    },
    giveFile: saveAs,
    askForFile: () => (isGesture() ? picker.click() : askForGesture(game)),
  };
}

/** @param {Bindings} game */
export function watchForDeliveries(game) {
  addEventListener('storage', () => game.storageChanged(''));

  // Left alone, a dropped file would replace the page.
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    deliver(game, event.dataTransfer.files[0]);
  });
}
