// From real time to the ticks of a live match.

import { Metronome } from "../metronome.js";

/** After a longer frame the match has simply stood still: nobody can play a burst of catching up. */
const LONGEST_FRAME_SECONDS = 0.1;
/** Sums of frame times are not exact. */
const SLACK = 1e-6;

export class Pace {
  /** How far the picture is behind the match's tick, from 0 to 1. */
  lag = 0;
  /** Seconds until play begins. */
  countdown = 0;
  metronome;

  /**
   * @param {import("./match.js").Match} match
   * @param {() => void} step Plays one tick.
   * @param {(seconds: number, hasStepped: boolean) => void} show
   */
  constructor(match, step, show) {
    this.metronome = new Metronome((elapsed) => {
      const [seconds, before] = [Math.min(elapsed, LONGEST_FRAME_SECONDS), match.tick];
      if (this.countdown > 0) this.countdown = Math.max(this.countdown - seconds, 0);
      else this.lag -= seconds * match.info.rate;
      for (; this.lag < -SLACK && match.isRunning; this.lag++) step();
      this.lag = Math.max(this.lag, 0);
      show(seconds, match.tick !== before);
    });
  }
}
