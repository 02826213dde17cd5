// localStorage for the game. Merely naming it throws in some private windows and embedded pages.

const PREFIX = 'molehold.';

/**
 * @template T
 * @param {(store: Storage) => T} use
 * @param {(error: unknown) => T} otherwise
 */
function attempt(use, otherwise) {
  try {
    return use(localStorage);
  } catch (error) {
    return otherwise(error);
  }
}

/** @param {unknown} error */
const isFull = (error) => error instanceof DOMException && /quota/i.test(error.name);

export const storage = {
  available: () =>
    attempt(
      (store) => store.length >= 0,
      () => false,
    ),

  /** @param {string} key */
  read: (key) =>
    attempt(
      (store) => store.getItem(PREFIX + key),
      () => null,
    ),

  /**
   * @param {string} key
   * @param {string} text
   */
  write: (key, text) =>
    attempt(
      (store) => {
        store.setItem(PREFIX + key, text);
        return 'written';
      },
      (error) => (isFull(error) ? 'full' : 'unavailable'),
    ),

  /** @param {string} key */
  remove: (key) =>
    attempt(
      (store) => store.removeItem(PREFIX + key),
      () => {},
    ),
};
