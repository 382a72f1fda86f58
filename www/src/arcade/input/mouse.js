// The mouse: a point on the board from above, and a captured turn in first person.

import { pointIn } from "../../dom.js";

/** Chromium now and then reports a captured mouse as having leapt. No hand moves this far at once. */
const LEAP = 400;

export class Mouse {
  /**
   * Where it last was over the stage, in CSS pixels.
   * @type {number[] | null}
   */
  point = null;
  /** Whether it is over the stage now. */
  isOver = false;
  /** Whether the browser has refused to capture it, as in a sandboxed frame. */
  isRefused = false;
  #stage;
  #travel = 0;
  #isDown = false;
  #wasPressed = false;

  /**
   * @param {HTMLElement} stage
   * @param {object} on
   * @param {() => void} on.use
   * @param {() => boolean} on.press Gives whether the press is a pull of the trigger.
   * @param {() => void} on.escape The browser has let it go.
   * @param {AbortSignal} signal
   */
  constructor(stage, on, signal) {
    this.#stage = stage;
    /** @param {PointerEvent} event */
    const track = (event) => {
      if (event.pointerType !== "mouse") return;
      if (!this.isCaptured) this.point = pointIn(stage, event);
      else if (Math.abs(event.movementX) < LEAP) this.#travel += event.movementX;
      this.isOver = true;
      on.use();
      // While another button is down, a press or release of this one comes as a move.
      if (event.button !== 0) return;
      this.#isDown = event.buttons % 2 === 1 && on.press();
      this.#wasPressed ||= this.#isDown;
      if (this.#isDown && !this.isCaptured) stage.setPointerCapture(event.pointerId);
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
      stage.addEventListener(type, track, { signal });
    }
    stage.addEventListener("pointerleave", () => (this.isOver = false), { signal });
    stage.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });

    let wasCaptured = false;
    const changed = () => {
      if (wasCaptured && !this.isCaptured) on.escape();
      wasCaptured = this.isCaptured;
    };
    document.addEventListener("pointerlockchange", changed, { signal });
  }

  get isCaptured() {
    return /** @type {ShadowRoot} */ (this.#stage.getRootNode()).pointerLockElement === this.#stage;
  }

  /** It takes a gesture. */
  async capture() {
    if (this.isCaptured) return;
    try {
      await this.#stage.requestPointerLock();
      this.isRefused = false;
    } catch {
      this.isRefused = true;
    }
  }

  free() {
    if (this.isCaptured) document.exitPointerLock();
  }

  /** What it has done since the last tick. */
  take() {
    const done = { travel: this.#travel, fires: this.#isDown || this.#wasPressed };
    [this.#travel, this.#wasPressed] = [0, false];
    return done;
  }

  release() {
    [this.#travel, this.#isDown, this.#wasPressed] = [0, false, false];
  }
}
