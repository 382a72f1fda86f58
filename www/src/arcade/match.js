// A live match: the engine's, with its JSON read.

import { breathe, slice } from "../slices.js";

/** @typedef {import("./game.js").Engine} Engine */
/** @typedef {import("./game.js").Playable} Playable */
/** @typedef {InstanceType<Engine["Play"]>} Play */

/**
 * @typedef {object} Question
 * @property {string} name
 * @property {string} title
 * @property {{value: string, title: string, hint: string}[]} choices
 * @property {string} usual The default's value.
 * @property {boolean} ranks Whether best scores are kept apart by its answer.
 */

/** @typedef {{name: string, volume: number, pan: number}} Cue */
/** @typedef {{score: number, summary: string, counts: [string, number][]}} Result */

/**
 * What the person's hands do during one tick. `web/src/play.rs` has the units.
 * @typedef {object} Hands
 * @property {number[]} walk
 * @property {[kind: string, x: number, y: number]} aim
 * @property {number} buttons
 * @property {boolean} assisted
 */

/** @type {Hands} */
export const REST = { walk: [0, 0], aim: ["rest", 0, 0], buttons: 0, assisted: false };

export class Match {
  /** @type {import("../reel.js").Info} */
  info;
  /** @type {{id: string, tick: number, seat: number} | null} */
  parent;
  /** Whether it is a server's, with other people in it. */
  isOnline = false;

  /**
   * @param {Playable} playable
   * @param {Play} play Also draws.
   */
  constructor(playable, play) {
    this.playable = playable;
    this.play = play;
    this.info = JSON.parse(play.info());
    const parent = JSON.parse(play.parent());
    this.parent = parent && { id: parent.id, tick: parent.tick, seat: parent.seat };
  }

  /**
   * Brings a match up to a tick of a replay without freezing the page.
   * @param {Playable} playable
   * @param {import("#wasm/deathmatch-arcade/engine.js").Approach} approach
   * @param {AbortSignal} signal
   */
  static async approach(playable, approach, signal) {
    /** @type {Play | undefined} */
    let play;
    try {
      while (!slice((steps) => Boolean((play = approach.advance(steps))))) {
        await breathe();
        signal.throwIfAborted();
      }
    } finally {
      approach.free();
    }
    return new Match(playable, /** @type {Play} */ (play));
  }

  get tick() {
    return this.play.tick();
  }

  /** Whether time can pass. */
  get isRunning() {
    return !this.play.is_over() && !this.play.is_waiting();
  }

  /**
   * How quickly time is to pass, when the person has asked for one speed and the picture is so far
   * behind the tick.
   * @type {(asked: number, lag: number) => number}
   */
  speedFor(asked) {
    return asked;
  }

  /**
   * The name of someone who plays a seat from elsewhere; empty if nobody does.
   * @type {(seat: number) => string}
   */
  personIn() {
    return "";
  }

  /**
   * @param {Hands} hands
   * @param {boolean} isFirstPerson
   * @returns {Cue[]}
   */
  step({ walk: [x, y], aim, buttons, assisted }, isFirstPerson) {
    this.play.aim(...aim, assisted);
    return JSON.parse(this.play.step(x, y, buttons, isFirstPerson));
  }

  /**
   * Plays a tick that takes none of the game's own time, if there is need of one.
   * @returns {Cue[]}
   */
  interject() {
    return JSON.parse(this.play.interject());
  }

  /**
   * The menu's questions whose answers made a difference to a new match.
   * @returns {string[]}
   */
  asked() {
    return JSON.parse(this.play.asked());
  }

  /** @returns {unknown} */
  panels() {
    return JSON.parse(this.play.panels());
  }

  /**
   * Makes a function that gives the commentary since it was last called.
   * @returns {() => import("../reel.js").Entry[]}
   */
  newsReader() {
    let told = 0;
    return () => {
      /** @type {[number, import("../reel.js").Line][]} */
      const lines = JSON.parse(this.play.feed(told));
      told = this.lineAfter(told, lines.length);
      return lines.map(([tick, line]) => ({ ...line, tick }));
    };
  }

  /**
   * The number of the commentary's next line, once so many have been read from the first given.
   * @type {(first: number, count: number) => number}
   */
  lineAfter(first, count) {
    return first + count;
  }

  /** @returns {Result} */
  result() {
    return JSON.parse(this.play.record());
  }

  /** A whole replay of the match so far, less its first `skip` bytes. */
  replay(skip = 0) {
    return /** @type {Uint8Array<ArrayBuffer>} */ (this.play.replay(skip));
  }
}
