// Merges the keyboard, mouse, thumbs and gamepad into what the hands do at each tick.

import { clamp } from "../../numbers.js";
import { SUBPIXELS } from "../../painter.js";
import { HeldButtons } from "./held-buttons.js";
import { Keyboard } from "./keyboard.js";
import { Mouse } from "./mouse.js";
import { Thumbs } from "./thumbs.js";

/** @typedef {import("../game.js").Control} Control */
/** @typedef {import("../match.js").Hands} Hands */
/** @typedef {"mouse" | "keys" | "touch" | "pad"} Device */

/** The engine's full push of a stick. */
export const FULL = 256;
/** 65,536ths of a turn for each CSS pixel of travel, at a sensitivity of 100%. */
const TURN_BY = { mouse: 24, touch: 60 };
/** A turning key is slow for its first ticks, so that a tap makes a fine correction. */
const [FINE_TICKS, FINE_SPIN] = [2, 0.2];

/**
 * @typedef {object} Listener
 * @property {(code: string) => Control | undefined} controlOf
 * @property {(control: Control) => void} press
 * @property {() => boolean} grip A press or a touch on the stage. Gives whether it is to steer with.
 * @property {() => void} escape
 * @property {(point: number[]) => number[]} onBoard
 */

export class Steering {
  /** Which way the person is looking from above, from -1 to 1, for a close camera to lean. */
  lean = [0, 0];
  mouse;
  /** What last aimed. @type {Device} */
  #device = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";
  #keyboard;
  #thumbs;
  #buttons;
  /** @type {Set<Control>} */
  #padTaps = new Set();
  #turning = 0;
  #house;
  #stage;
  #listener;

  /**
   * @param {import("../house.js").House} house
   * @param {HTMLElement} stage
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(house, stage, listener, signal) {
    this.#house = house;
    this.#stage = stage;
    this.#listener = listener;
    const { controlOf, press, grip, escape } = listener;
    this.#keyboard = new Keyboard(house.frame, controlOf, press, signal);
    this.mouse = new Mouse(stage, { use: () => this.#use("mouse"), press: grip, escape }, signal);
    this.#buttons = new HeldButtons(house.frame, grip, signal);
    const land = () => (this.#use("touch"), grip());
    this.#thumbs = new Thumbs(stage, land, signal);
    this.#use(house.frame.matches(".padded") ? "pad" : this.#device);
  }

  get device() {
    return this.#device;
  }

  /** @param {Control} control */
  tapPad(control) {
    this.#use("pad");
    this.#padTaps.add(control);
  }

  /**
   * @param {Control[]} controls Those of the mode in play.
   * @param {boolean} isFirstPerson
   * @returns {Hands}
   */
  take(controls, isFirstPerson) {
    const { pads, options } = this.#house;
    const onPad = controls.filter(({ pad }) => pad?.some((button) => pads.held.has(button)));
    const [typed, pressed] = [this.#keyboard.take(), this.#buttons.take()];
    const onScreen = controls.filter(({ name }) => pressed.includes(name));
    const held = [...typed, ...onScreen, ...onPad, ...this.#padTaps];
    this.#padTaps.clear();
    const has = (/** @type {string} */ wanted) => Number(held.some(({ name }) => name === wanted));
    const [mouse, thumbs] = [this.mouse.take(), this.#thumbs.take(isFirstPerson)];

    const keys = [has("right") - has("left"), has("down") - has("up")];
    const walk = [keys, thumbs.walk, pads.sticks.walk].find(isPushed) ?? [0, 0];
    const turn = has("turnLeft") - has("turnRight");
    this.#turning = turn ? this.#turning + 1 : 0;
    // With no keys to turn by, whoever uses the main button's key has let go of the mouse.
    const isKeysOnly = () => !controls.some(({ name }) => name === "turnLeft");
    const main = typed.find(({ button }) => button === 0);
    const isStillAiming = main?.keepsAim && this.#device === "mouse" && this.mouse.isOver;
    if (turn || (main && !isStillAiming && isKeysOnly())) this.#use("keys");
    if (Object.values(pads.sticks).some(isPushed)) this.#use("pad");

    const aim = turn
      ? spin(turn * (this.#turning > FINE_TICKS ? 1 : FINE_SPIN))
      : isFirstPerson
        ? this.#turnOf(mouse.travel, thumbs.travel)
        : this.#directionOf([thumbs.aim, pads.sticks.aim].find(isPushed));
    const bits = held.map(({ button }) => (button === undefined ? 0 : 1 << button));
    return {
      walk: walk.map((along) => along * FULL),
      aim,
      buttons: bits.reduce((all, bit) => all | bit, Number(mouse.fires || thumbs.fires)),
      assisted: this.#device !== "mouse" && options.get("assist"),
    };
  }

  release() {
    for (const device of [this.#keyboard, this.mouse, this.#thumbs, this.#buttons])
      device.release();
    this.#padTaps.clear();
  }

  /** @param {Device} device */
  #use(device) {
    this.#device = device;
    if (this.#stage.dataset.device !== device) this.#stage.dataset.device = device;
  }

  /**
   * @param {number[] | undefined} stick
   * @returns {Hands["aim"]}
   */
  #directionOf(stick) {
    const { point } = this.mouse;
    if (stick) {
      this.lean = stick;
      return ["toward", stick[0] * FULL, stick[1] * FULL];
    }
    if (this.#device !== "mouse" || !point) return ["rest", 0, 0];
    this.lean = this.#offCentre(point);
    const [x, y] = this.#listener.onBoard(point);
    return ["at", x * SUBPIXELS, y * SUBPIXELS];
  }

  /**
   * @param {number} mouseTravel
   * @param {number} thumbTravel
   * @returns {Hands["aim"]}
   */
  #turnOf(mouseTravel, thumbTravel) {
    const travel = mouseTravel * TURN_BY.mouse + thumbTravel * TURN_BY.touch;
    if (travel) return ["by", (-travel * this.#house.options.get("sensitivity")) / 100, 0];
    // A mouse that cannot be captured would run out of room, so it acts as a stick.
    const { point, isRefused, isCaptured } = this.mouse;
    const isStick = this.#device === "mouse" && isRefused && !isCaptured && point;
    const push = isStick ? 1.5 * this.#offCentre(point)[0] : this.#house.pads.sticks.aim[0];
    // Squared, for fine aim near the middle.
    return Math.abs(push) > 0.1 ? spin(-push * Math.abs(push)) : ["rest", 0, 0];
  }

  /** @param {number[]} point */
  #offCentre(point) {
    const { offsetWidth, offsetHeight } = this.#stage;
    return [offsetWidth, offsetHeight].map((side, axis) =>
      clamp((2 * point[axis]) / side - 1, -1, 1),
    );
  }
}

/** @param {number[]} stick */
function isPushed(stick) {
  return stick.some((along) => along !== 0);
}

/**
 * @param {number} rate
 * @returns {Hands["aim"]}
 */
function spin(rate) {
  return ["spin", rate * FULL, 0];
}
