// Turns real time into ticks, at the same pace on any display.

/** After a longer gap, such as a hidden tab, play goes on from where it was without catching up. */
const LONGEST_FRAME_MS = 250;

export class Metronome {
  ticksPerSecond = 0;
  #onTicks;
  #frame = 0;

  /** @param {(count: number) => void} onTicks */
  constructor(onTicks) {
    this.#onTicks = onTicks;
  }

  get running() {
    return this.#frame !== 0;
  }

  start() {
    if (this.running) return;
    let owed = 0;
    /** @type {number | undefined} */
    let last;
    /** @param {number} now */
    const beat = (now) => {
      this.#frame = requestAnimationFrame(beat);
      owed += (Math.min(now - (last ?? now), LONGEST_FRAME_MS) * this.ticksPerSecond) / 1000;
      last = now;
      const count = Math.floor(owed);
      owed -= count;
      if (count > 0) this.#onTicks(count);
    };
    this.#frame = requestAnimationFrame(beat);
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }
}
