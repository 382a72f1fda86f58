// A seat in the server's match. It keeps to the server's clock, and says when it has diverged.

import { Match, REST } from "../arcade/match.js";
import { clamp } from "../numbers.js";

/** @typedef {InstanceType<import("../arcade/game.js").OnlineEngine["Remote"]>} Remote */

/**
 * In ticks. A game that guesses runs so far ahead that its commands reach the server just in time,
 * and this much more. Any other stays behind, so that a late step is no stutter.
 */
const [SPARE, BEHIND] = [0.7, -2];
/** How much quicker time passes for each tick that the picture is behind where it should be. */
const GAIN = 0.1;
/** A picture that is so many ticks behind jumps. */
const LOST = 24;
/** With no frame for this long the page is hidden, and the server's steps keep time instead. */
const HIDDEN_MS = 400;

export class RemoteMatch extends Match {
  isOnline = true;
  /** @type {import("./line.js").Status["seats"]} */
  seats = [];
  #remote;
  #line;
  #onFlaw;
  #foresees;
  /** When the last step came, and the last frame. */
  #heard = NaN;
  #framed = performance.now();
  #isFlawed = false;

  /**
   * @param {import("../arcade/game.js").Playable} playable
   * @param {Remote} remote
   * @param {import("./line.js").Line} line
   * @param {(flaw: string) => void} onFlaw It reads on from "the stream". Empty once it is mended.
   */
  constructor(playable, remote, line, onFlaw) {
    // Panels and pictures use only what the two have in common.
    super(playable, /** @type {any} */ (remote));
    this.#remote = remote;
    this.#line = line;
    this.#onFlaw = onFlaw;
    this.#foresees = remote.foresees();
  }

  get checked() {
    /** @type {[number, string]} */
    const [tick, hash] = JSON.parse(this.#remote.checked());
    return { tick, hash };
  }

  /** @param {Uint8Array} bytes A step, or a snapshot. */
  receive(bytes) {
    try {
      this.#remote.receive(bytes);
    } catch (error) {
      return this.#report(Object(error).message);
    }
    this.#heard = performance.now();
    if (isSnapshot(bytes) && this.#isFlawed) {
      this.#isFlawed = false;
      this.#onFlaw("");
    }
    if (this.#heard - this.#framed > HIDDEN_MS) this.step(REST, false);
    if (this.#remote.lead() < -LOST) this.catchUp();
  }

  /** Plays all that has come. */
  catchUp() {
    this.#remote.catch_up();
    this.#report(this.#remote.flaw());
  }

  /** @type {Match["speedFor"]} */
  speedFor(_, lag) {
    this.#framed = performance.now();
    const ticksIn = (/** @type {number} */ ms) => (ms * this.info.rate) / 1000;
    const wanted = this.#foresees ? ticksIn(this.#line.delay) + SPARE : BEHIND;
    const lead = this.#remote.lead() - lag - Math.min(ticksIn(this.#framed - this.#heard), 1.5);
    // It is not a number until the first step has come.
    return clamp(1 + GAIN * (wanted - lead), 0, 3) || 0;
  }

  /** @type {Match["step"]} */
  step(hands, isFirstPerson) {
    const [cues, remote] = [super.step(hands, isFirstPerson), this.#remote];
    for (let bytes; (bytes = remote.dispatch());) this.#line.send(bytes);
    for (let json; (json = remote.advice());) {
      const [seat, text] = JSON.parse(json);
      if (!this.personIn(seat)) this.#line.send({ type: "advise", seat, text });
    }
    this.#report(remote.flaw());
    return cues;
  }

  /** @type {Match["personIn"]} */
  personIn(seat) {
    const { person, is_away: isAway } = this.seats[seat] ?? {};
    return (!isAway && person) || "";
  }

  /**
   * The copy keeps only its latest lines, so a reader may have missed some.
   * @type {Match["lineAfter"]}
   */
  lineAfter() {
    return this.#remote.lines();
  }

  /** @param {string | undefined} flaw */
  #report(flaw) {
    if (!flaw || this.#isFlawed) return;
    this.#isFlawed = true;
    this.#onFlaw(flaw);
  }
}

/** It starts as a replay file does. @param {Uint8Array} bytes */
export function isSnapshot(bytes) {
  return String.fromCharCode(...bytes.subarray(0, 8)) === "TICKREEL";
}
