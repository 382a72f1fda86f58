// An open replay. Long work is done in slices, so that the page never freezes.

/**
 * @typedef {object} Info
 * @property {string} game
 * @property {string} seed
 * @property {number} ticks
 * @property {number} rate Ticks a second.
 * @property {string | null} reason Why the match ended; null if the file is cut off.
 * @property {[number, number, number, number]} bounds The board's x, y, width and height.
 */

/**
 * @typedef {object} Status
 * @property {"checking" | "verified" | "cut-off" | "diverged"} state
 * @property {number} tick How far it matches, or the first tick that does not.
 * @property {string | null} flaw What is wrong, reading on from the name of the file.
 */

/**
 * @typedef {object} FeedEntry
 * @property {number} tick
 * @property {{kind: string, spans: {text: string, tone: string | null}[]}} line
 */

const SLICE_MS = 6;

export class Reel {
  /** @type {Info} */
  info;
  #session;
  #closed = false;
  #target = 0;
  /** @type {Promise<void> | null} */
  #seeking = null;

  /** @param {import("./registry.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.info = JSON.parse(session.info());
  }

  get tick() {
    return this.#session.tick();
  }

  /** The tick that it is at, or on its way to. */
  get target() {
    return this.#target;
  }

  get hash() {
    return this.#session.hash();
  }

  /** @returns {Status} */
  status() {
    return JSON.parse(this.#session.status());
  }

  /** @returns {unknown} */
  standings() {
    return JSON.parse(this.#session.standings());
  }

  /**
   * @param {number} count
   * @returns {FeedEntry[]}
   */
  feed(count) {
    return JSON.parse(this.#session.feed(count));
  }

  backdrop() {
    return this.#session.backdrop();
  }

  scene() {
    return this.#session.scene();
  }

  /**
   * Checks the whole replay.
   * @param {() => void} onProgress Called after each slice.
   */
  async verify(onProgress) {
    for (let done = false; !done;) {
      await breathe();
      if (this.#closed) return;
      done = slice((steps) => this.#session.verify(steps));
      onProgress();
    }
  }

  /**
   * Goes to a tick: at once if that is quick, and otherwise by the time the promise is kept.
   * A later seek takes over from one that is under way.
   * @param {number} tick
   * @returns {Promise<void> | null}
   */
  seek(tick) {
    this.#target = Math.min(Math.max(Math.trunc(tick) || 0, 0), this.info.ticks);
    if (!this.#seeking && !this.#seekSlice()) this.#seeking = this.#seekOn();
    return this.#seeking;
  }

  close() {
    this.#closed = true;
    this.#session.free();
  }

  #seekSlice() {
    return slice((steps) => this.#session.seek(this.#target, steps));
  }

  async #seekOn() {
    do await breathe();
    while (!this.#closed && !this.#seekSlice());
    this.#seeking = null;
  }
}

/**
 * Works until done or out of time. Portions start small, since one tick of a large world is slow.
 * @param {(steps: number) => boolean} work Returns true when nothing is left.
 */
function slice(work) {
  const until = performance.now() + SLICE_MS;
  for (let steps = 1; !work(steps); steps = Math.min(2 * steps, 256)) {
    if (performance.now() >= until) return false;
  }
  return true;
}

/**
 * Lets the browser draw and take input. A timer would be slowed to a crawl in a background tab.
 * @returns {Promise<void>}
 */
function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
