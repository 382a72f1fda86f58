// Which key does what in a game. A key is a place on the keyboard, whatever is printed on it.

import { GENERAL } from "../controls.js";

/** @typedef {import("../game.js").Control} Control */

const SIGNS = new Map(
  Object.entries({ ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" }),
);
/** As on a US keyboard, until it is known what this one has. */
const USUAL = new Map(
  Object.entries({
    Comma: ",",
    Period: ".",
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
  }),
);

/**
 * What is printed on each key, as far as the browser has said or presses have shown.
 * @type {Map<string, string>}
 */
const printed = new Map();

export async function learnLayout() {
  // Only Chromium has it, and not in frames.
  const layout = await Reflect.get(navigator, "keyboard")
    ?.getLayoutMap()
    .catch(() => {});
  for (const [code, key] of layout ?? []) if (!printed.has(code)) printed.set(code, key);
}

/** @param {KeyboardEvent} event */
export function learnKey({ code, key, shiftKey, altKey }) {
  if (/^\S$/u.test(key) && !shiftKey && !altKey) printed.set(code, key);
}

/** @param {string} code */
export function labelOf(code) {
  // The row of digits is known by them, even where they need Shift.
  if (code.startsWith("Digit")) return code.slice(-1);
  const plain = code.replace(/^Key/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
  const sign = code.startsWith("Numpad") ? undefined : printed.get(code)?.toUpperCase();
  return SIGNS.get(code) ?? sign ?? USUAL.get(code) ?? plain;
}

export class Bindings {
  controls;
  #game;
  #options;

  /**
   * @param {string} game
   * @param {Control[]} own
   * @param {import("../options.js").Options} options
   */
  constructor(game, own, options) {
    this.controls = [...own, ...GENERAL];
    this.#game = game;
    this.#options = options;
  }

  /** @param {string} mode */
  inMode(mode) {
    return this.controls.filter(({ modes }) => modes?.includes(mode) ?? true);
  }

  /** @param {Control} control */
  keysOf({ name, keys }) {
    return this.#options.get("keys")[`${this.#game}.${name}`] ?? keys;
  }

  /**
   * The label of a control's first key; empty if it has none.
   * @param {string} name
   */
  label(name) {
    const control = this.controls.find((control) => control.name === name);
    return labelOf((control && this.keysOf(control)[0]) ?? "");
  }

  /**
   * Gives the controls that lost the key to this one.
   * @param {Control} control
   * @param {number} slot
   * @param {string | null} code Null clears the slot.
   */
  rebind(control, slot, code) {
    const all = { ...this.#options.get("keys") };
    const rivals = this.controls.filter(
      ({ modes }) => modes?.some((mode) => control.modes?.includes(mode) ?? true) ?? true,
    );
    const losers = rivals.filter(
      (rival) => rival !== control && this.keysOf(rival).includes(code ?? ""),
    );
    for (const loser of losers) {
      all[`${this.#game}.${loser.name}`] = this.keysOf(loser).filter((key) => key !== code);
    }
    const keys = [...this.keysOf(control)];
    keys.splice(slot, 1, ...(code ? [code] : []));
    all[`${this.#game}.${control.name}`] = [...new Set(keys)];
    this.#options.set("keys", all);
    return losers;
  }

  reset() {
    const others = Object.entries(this.#options.get("keys"));
    const kept = others.filter(([name]) => !name.startsWith(`${this.#game}.`));
    this.#options.set("keys", Object.fromEntries(kept));
  }
}
