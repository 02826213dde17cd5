// Keys are bound by position, and labelled by what the player's layout prints on them.

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const DIGITS = [...'1234567890'];
const NAMED = {
  45: ['Minus', '-'],
  46: ['Equal', '='],
  47: ['BracketLeft', '['],
  48: ['BracketRight', ']'],
  49: ['Backslash', '\\'],
  50: ['IntlHash', '#'],
  51: ['Semicolon', ';'],
  52: ['Quote', "'"],
  53: ['Backquote', '`'],
  54: ['Comma', ','],
  55: ['Period', '.'],
  56: ['Slash', '/'],
  100: ['IntlBackslash', '<'],
};
const NUMBER_PAD = '/*-+ 1234567890.';
const NUMBER_PAD_KEYS = ['Divide', 'Multiply', 'Subtract', 'Add', 'Enter', ...DIGITS, 'Decimal'];
const MENU_KEYS = {
  Enter: 40,
  Escape: 41,
  Backspace: 42,
  Space: 44,
  PageUp: 75,
  PageDown: 78,
  ArrowRight: 79,
  ArrowLeft: 80,
  ArrowDown: 81,
  ArrowUp: 82,
};
const FIRST_LETTER = 4;
const FIRST_DIGIT = 30;
const FIRST_PAD_KEY = 84;
// The game's typeface has no other letters, and such keyboards carry the Latin ones too.
const DRAWABLE = /^[!-~ßàáâäåæçèéêíñòóöøùúü²´§¡¿]$/;

/** @type {(code: string, number: number) => [string, number]} */
const entry = (code, number) => [code, number];
const USAGES = new Map([
  ...LETTERS.map((letter, index) => entry(`Key${letter}`, FIRST_LETTER + index)),
  ...DIGITS.map((digit, index) => entry(`Digit${digit}`, FIRST_DIGIT + index)),
  ...NUMBER_PAD_KEYS.map((name, index) => entry(`Numpad${name}`, FIRST_PAD_KEY + index)),
  ...Object.entries(NAMED).map(([number, [code]]) => entry(code, Number(number))),
  ...Object.entries(MENU_KEYS),
]);

/**
 * @param {string} code a `KeyboardEvent.code`
 * @returns {number | undefined} its USB HID usage code, if the game could have a use for the key
 */
export const usageOf = (code) => USAGES.get(code);

/** @type {Map<string, string>} what each `KeyboardEvent.code` types */
const layout = new Map();

/** @param {() => void} changed */
export function watchLayout(changed) {
  /** @type {(key: string, code: string) => void} */
  const learn = (key, code) => {
    if (layout.get(code) === key) return;
    layout.set(code, key);
    changed();
  };
  const { keyboard } = /** @type {any} */ (navigator);
  keyboard
    ?.getLayoutMap?.()
    .then((/** @type {Map<string, string>} */ map) => {
      map.forEach(learn);
    })
    .catch(() => {}); // refused in an iframe
  // Other browsers tell only as keys are pressed.
  addEventListener('keydown', ({ code, key, shiftKey, altKey }) => {
    if (!shiftKey && !altKey && key?.length === 1) learn(key.toLowerCase(), code);
  });
}

/** @param {number} usage the key's USB HID usage code */
export function keyLabel(usage) {
  const digit = DIGITS[usage - FIRST_DIGIT];
  if (digit) return digit;
  const padKey = NUMBER_PAD[usage - FIRST_PAD_KEY];
  if (padKey) return `Num ${padKey}`;
  const letter = LETTERS[usage - FIRST_LETTER];
  const [code, usual] = letter
    ? [`Key${letter}`, letter]
    : (NAMED[/** @type {keyof NAMED} */ (usage)] ?? ['', '']);
  const typed = layout.get(code) ?? '';
  if (!DRAWABLE.test(typed)) return usual;
  return typed === 'ß' ? typed : typed.toUpperCase();
}
