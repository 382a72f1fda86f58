// Tells whether an element is on the screen, or soon may be.

/** How near the window a player must come to be loaded. */
const NEAR = "400px";

export class Presence {
  isNear = false;
  isSeen = false;
  #observers;
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {() => void} onChange */
  constructor(onChange) {
    /**
     * @param {"isNear" | "isSeen"} flag
     * @param {string} rootMargin
     */
    const observer = (flag, rootMargin) =>
      new IntersectionObserver(
        (entries) => {
          this[flag] = entries[entries.length - 1].isIntersecting;
          onChange();
          this.wake();
        },
        { rootMargin },
      );
    this.#observers = [observer("isNear", NEAR), observer("isSeen", "0px")];
  }

  /** @param {Element} element */
  watch(element) {
    for (const observer of this.#observers) observer.observe(element);
  }

  stop() {
    for (const observer of this.#observers) observer.disconnect();
    this.isNear = this.isSeen = false;
  }

  /**
   * Waits, at no cost, for a condition that is tried at each change and each `wake`.
   * @param {() => boolean} condition
   */
  async until(condition) {
    while (!condition()) await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
  }

  wake() {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
