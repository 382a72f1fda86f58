// The keys that are held.

/** @typedef {import("../game.js").Control} Control */

export class Keyboard {
  /** @type {Map<string, Control>} */
  #held = new Map();
  /**
   * Pressed since the last tick. A tap can begin and end between two ticks.
   * @type {Set<Control>}
   */
  #tapped = new Set();

  /**
   * @param {HTMLElement} frame
   * @param {(code: string) => Control | undefined} controlOf Gives none while play is paused.
   * @param {(control: Control) => void} onPress
   * @param {AbortSignal} signal
   */
  constructor(frame, controlOf, onPress, signal) {
    /** @param {KeyboardEvent} event */
    const down = (event) => {
      const { code, repeat, metaKey, ctrlKey, altKey } = event;
      // A Mac reports no release of a key while Command is down.
      if (metaKey) return this.release();
      const isChord = ctrlKey || altKey;
      const control = isChord || event.defaultPrevented || isNative(event) ? null : controlOf(code);
      if (!control) return;
      event.preventDefault();
      this.#held.set(code, control);
      if (repeat) return;
      this.#tapped.add(control);
      onPress(control);
    };
    frame.addEventListener("keydown", down, { signal });
    frame.addEventListener("keyup", ({ code }) => this.#held.delete(code), { signal });
  }

  /** The controls that count for the next tick. */
  take() {
    const controls = [...this.#held.values(), ...this.#tapped];
    this.#tapped.clear();
    return controls;
  }

  release() {
    this.#held.clear();
    this.#tapped.clear();
  }
}

/**
 * Whether the element that has the focus has its own use for the key.
 * @param {KeyboardEvent} event
 */
function isNative({ key, target }) {
  const is = (/** @type {string} */ selector) => /** @type {Element} */ (target).matches(selector);
  if (is("select, [type=range]")) return /^(Arrow|Home|End|Page|Enter)/.test(key);
  return (
    is("[type=text], [type=number]") ||
    (is("button, summary, input") && [" ", "Enter"].includes(key))
  );
}
