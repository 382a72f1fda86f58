// Moves a reel through time: playing, pausing, seeking, and the ends of a clip.

import { Metronome } from "./metronome.js";

/**
 * @typedef {object} Listener
 * @property {(isNewTick: boolean) => void} moved The picture is due to be drawn.
 * @property {() => void} seeking A seek has been asked for that will take a while.
 * @property {(after: number, upTo: number) => void} passed Play went through these ticks.
 * @property {() => void} ended
 */

/** Sums of frame times are not exact, and must not tip play over into the next tick. */
const SLACK = 1e-6;

export class Transport {
  /** How far the picture is behind the reel's tick, from 0 to 1. It is 0 whenever play stops. */
  lag = 0;
  /** Whether the scrubber is gripped, which keeps play from moving it. */
  held = false;
  /** Whether a poster stands in for the start of the clip. */
  atPoster = false;
  /** Whether play keeps to the edge of a live replay, at the pace that `chase` sets. */
  isFollowing = false;
  /**
   * Where play should be after so many seconds more; null to jump to the edge.
   * @type {(from: number, seconds: number) => number | null}
   */
  chase = () => null;
  #reel;
  #settings;
  #listener;
  #metronome = new Metronome((seconds) => this.#advance(seconds));
  #closed = false;
  /** @type {Promise<void> | null} */
  #arrival = null;

  /**
   * @param {import("./reel.js").Reel} reel
   * @param {import("./settings.js").Settings} settings
   * @param {Listener} listener
   */
  constructor(reel, settings, listener) {
    this.#reel = reel;
    this.#settings = settings;
    this.#listener = listener;
  }

  get start() {
    return this.#settings.tick("start", this.#reel.info) ?? 0;
  }

  get end() {
    return this.#settings.tick("end", this.#reel.info) ?? this.#reel.info.ticks;
  }

  /** Goes to where pressing play should begin, if that is not here. */
  cue() {
    if (this.atPoster) this.seek(this.start);
    else if (this.#reel.target >= this.end && !this.#isEdge(this.#reel.target)) {
      this.seek(this.start < this.end ? this.start : 0);
    }
  }

  /** @param {boolean} running */
  run(running) {
    if (running) return this.#metronome.start();
    this.#metronome.stop();
    if (this.lag === 0) return;
    this.lag = 0;
    this.#listener.moved(false);
  }

  /**
   * Kept once the tick is drawn.
   * @param {number} tick
   */
  seek(tick) {
    this.isFollowing = this.#isEdge(tick);
    return this.#move(tick, 0);
  }

  close() {
    this.#closed = true;
    this.#metronome.stop();
  }

  /** @param {number} tick */
  #isEdge(tick) {
    const { isGrowing = false, ticks } = this.#reel.info;
    return isGrowing && tick >= ticks;
  }

  /**
   * @param {number} tick
   * @param {number} lag
   */
  async #move(tick, lag) {
    this.atPoster = false;
    const seeking = this.#reel.seek(tick);
    if (!seeking) return this.#arrive(lag);
    // A drag asks for many ticks during one seek, and only the last is drawn.
    this.#arrival ??= seeking.then(() => this.#arrive(0));
    this.#listener.seeking();
    await this.#arrival;
  }

  /** @param {number} lag */
  #arrive(lag) {
    if (this.#closed) return;
    [this.lag, this.#arrival] = [lag, null];
    this.#listener.moved(true);
  }

  /** @param {number} seconds */
  #advance(seconds) {
    const { tick, target, info } = this.#reel;
    // While a long seek is under way, time waits for it.
    if (this.held || tick !== target) return;
    if (tick >= this.end && this.lag === 0) {
      if (this.#isEdge(tick)) return void (this.isFollowing = true);
      return this.#settings.loop ? this.cue() : this.#listener.ended();
    }

    const from = tick - this.lag;
    const now = this.isFollowing
      ? this.chase(from, seconds)
      : from + seconds * info.rate * this.#settings.speed;
    if (now === null) return void this.#move(this.end, 0);
    const next = Math.max(Math.min(Math.ceil(now - SLACK), this.end), tick);
    const lag = Math.max(next - now, 0);
    if (next === tick) {
      this.lag = lag;
      return this.#listener.moved(false);
    }
    this.#move(next, lag);
    // Leaving the very start passes tick 0 as well.
    if (!this.#closed) this.#listener.passed(from === 0 ? -1 : tick, next);
  }
}
