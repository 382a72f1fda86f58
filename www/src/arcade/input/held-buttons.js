// Buttons on the screen that act as keys: each holds down the control that its `data-hold` names.

export class HeldButtons {
  /** By pointer. @type {Map<number, string>} */
  #held = new Map();
  /** @type {Set<string>} */
  #tapped = new Set();

  /**
   * @param {HTMLElement} frame
   * @param {() => void} onPress
   * @param {AbortSignal} signal
   */
  constructor(frame, onPress, signal) {
    /** @param {Event} event */
    const tap = ({ target }) => {
      const name = /** @type {Element} */ (target)
        .closest("[data-hold]")
        ?.getAttribute("data-hold");
      if (name) this.#tapped.add(name);
      if (name) onPress();
      return name;
    };
    /** @param {PointerEvent} event */
    const press = (event) => {
      const name = tap(event);
      if (!name) return;
      this.#held.set(event.pointerId, name);
      /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    };
    const lift = (/** @type {PointerEvent} */ event) => this.#held.delete(event.pointerId);
    frame.addEventListener("pointerdown", press, { signal });
    frame.addEventListener("pointerup", lift, { signal });
    frame.addEventListener("pointercancel", lift, { signal });
    // A key or a screen reader clicks with no pointer.
    frame.addEventListener("click", (event) => event.detail === 0 && tap(event), { signal });
  }

  /** The names of the controls that count for the next tick. */
  take() {
    const names = [...this.#held.values(), ...this.#tapped];
    this.#tapped.clear();
    return names;
  }

  release() {
    this.#held.clear();
    this.#tapped.clear();
  }
}
