// From real time to the ticks of a live match.

import { Metronome } from "../metronome.js";
import { clamp } from "../numbers.js";

/** After a longer frame the match has simply stood still: nobody can play a burst of catching up. */
const LONGEST_FRAME_SECONDS = 0.1;
/** Sums of frame times are not exact. */
const SLACK = 1e-6;
/** Ticks beyond real time's get this share of a frame, within these bounds in milliseconds. */
const [SHARE, LEAST_MS, MOST_MS] = [0.6, 6, 30];
/** More than any machine does, for a speed with no limit. */
const MOST_TICKS = 10_000;

export class Pace {
  /** How far the picture is behind the match's tick, from 0 to 1. */
  lag = 0;
  /** Seconds until play begins. */
  countdown = 0;
  /** In seconds of the game for each real one, from 0 to Infinity. */
  speed = 1;
  metronome;

  /**
   * @param {import("./match.js").Match} match
   * @param {object} on
   * @param {() => void} on.step Plays one tick, if the game will have one.
   * @param {() => void} on.interject Lets the person act without waiting for a slow tick.
   * @param {(seconds: number, ticks: number) => void} on.show
   */
  constructor(match, { step, interject, show }) {
    this.metronome = new Metronome((elapsed) => {
      const [seconds, before] = [Math.min(elapsed, LONGEST_FRAME_SECONDS), match.tick];
      const usual = seconds * match.info.rate;
      const until = performance.now() + clamp(1000 * SHARE * seconds, LEAST_MS, MOST_MS);
      const asked = this.countdown > 0 ? 0 : this.speed;
      this.countdown = Math.max(this.countdown - seconds, 0);
      this.lag -= Math.min(usual * match.speedFor(asked, this.lag), MOST_TICKS);
      for (let tick = before; this.lag < -SLACK && match.isRunning; this.lag++) {
        if (tick - before > usual && performance.now() > until) break;
        step();
        // A game that stands still is shown as it is, with no motion from the tick before.
        if (match.tick !== ++tick) break;
      }
      this.lag = Math.max(this.lag, 0);
      if (this.speed < 1) interject();
      show(seconds, match.tick - before);
    });
  }
}
