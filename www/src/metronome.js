// Reports real time at each frame of the display, so that play has the same pace on any of them.

/** After a longer gap, such as a hidden tab, play goes on from where it was without catching up. */
const LONGEST_FRAME_MS = 250;

export class Metronome {
  #onFrame;
  #frame = 0;

  /** @param {(seconds: number) => void} onFrame */
  constructor(onFrame) {
    this.#onFrame = onFrame;
  }

  start() {
    if (this.#frame !== 0) return;
    /** @type {number | undefined} */
    let last;
    /** @param {number} now */
    const beat = (now) => {
      this.#frame = requestAnimationFrame(beat);
      const elapsed = Math.min(now - (last ?? now), LONGEST_FRAME_MS);
      last = now;
      if (elapsed > 0) this.#onFrame(elapsed / 1000);
    };
    this.#frame = requestAnimationFrame(beat);
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }
}
