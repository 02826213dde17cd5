// Brings the game the packs of its languages, and keeps the page's own words in step with it.
import { firstLanguage } from '../page/first-language.js';
import { fetchPack, wordingIn } from '../page/language-packs.js';
import { useWording } from '../page/tr.js';
import { dropParameter, parameter } from './address.js';

export class Languages {
  /** The one that the visit begins in, if its pack can be had. */
  first = firstLanguage(parameter('lang'));
  /** @type {Map<string, Uint8Array>} */
  #packs = new Map();
  /** @type {Map<string, (english: string) => string>} */
  #wordings = new Map();
  /** @type {Map<string, Promise<boolean>>} */
  #fetches = new Map();
  /** @type {import('./index.js').Bindings | undefined} */
  #game;

  /** Fetches the first language beside the game, and has the loader speak it. */
  async prepare() {
    if (!(this.first in BUILD.languages)) return;
    if ((await this.#fetch(this.first)) && !this.#game) this.#speak(this.first);
  }

  /** @param {import('./index.js').Bindings} game before it has started */
  serve(game) {
    this.#game = game;
  }

  /** The game has started, in the first language or else in English. */
  started() {
    this.#speak(this.first);
  }

  /** @param {string} code */
  pack(code) {
    if (this.#packs.has(code)) return this.#packs.get(code);
    this.#fetch(code).then((came) => {
      if (came) this.#game?.languageCame(code);
      else this.#game?.languageFailed(code);
    });
    return undefined;
  }

  /** @param {string} code that the player has chosen */
  follow(code) {
    // Or a reload would undo the choice.
    if (code !== this.first) dropParameter('lang');
    this.#speak(code);
  }

  /** @param {string} code */
  #speak(code) {
    const pack = this.#packs.get(code);
    document.documentElement.lang = pack ? code : 'en';
    if (pack && !this.#wordings.has(code)) this.#wordings.set(code, wordingIn(pack));
    useWording(this.#wordings.get(code) ?? ((english) => this.#game?.wording(english) ?? english));
  }

  /** @param {string} code */
  #fetch(code) {
    const fetching =
      this.#fetches.get(code) ??
      fetchPack(code).then((pack) => {
        this.#fetches.delete(code);
        if (pack) this.#packs.set(code, pack);
        return pack !== undefined;
      });
    this.#fetches.set(code, fetching);
    return fetching;
  }
}
