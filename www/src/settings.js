// The element's attributes, read as values. The controls write them too, so there is one truth.

import { clamp } from "./numbers.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

export class Settings {
  #element;

  /** @param {Element} element */
  constructor(element) {
    this.#element = element;
  }

  get start() {
    return Math.max(Math.trunc(this.#number("start") ?? 0), 0);
  }

  get end() {
    return Math.max(Math.trunc(this.#number("end") ?? Infinity), 0);
  }

  get speed() {
    return clamp(this.#number("speed") ?? 1, SPEEDS[0], SPEEDS[SPEEDS.length - 1]);
  }

  get loop() {
    return this.has("loop");
  }

  /** The poster, if it is a tick. */
  get posterTick() {
    return /^\d+$/.test(this.text("poster")) ? this.#number("poster") : undefined;
  }

  /** The poster, if it is the address of an image. */
  get posterImage() {
    return this.posterTick === undefined ? this.text("poster") : "";
  }

  get hidesSpoilers() {
    return this.word("spoilers") === "hide";
  }

  /**
   * The viewpoint that `pov` names, by its name or by its seat.
   * @param {import("./reel.js").Info} info
   */
  pov({ viewpoints }) {
    const wanted = this.word("pov").replace(/[\s_]+/, "-");
    return viewpoints.find(({ name, seat }) =>
      [name.toLowerCase(), `${seat ?? name}`].includes(wanted),
    );
  }

  /**
   * Whether each of the game's overlays is on.
   * @param {import("./reel.js").Info} info
   */
  overlays({ overlays }) {
    const names = this.word("overlays").split(/[\s,]+/);
    return overlays.map(({ name, usual }) => (this.has("overlays") ? names.includes(name) : usual));
  }

  /** @param {string} attribute */
  has(attribute) {
    return this.#element.hasAttribute(attribute);
  }

  /** @param {string} attribute */
  text(attribute) {
    return this.#element.getAttribute(attribute)?.trim() ?? "";
  }

  /** @param {string} attribute */
  word(attribute) {
    return this.text(attribute).toLowerCase();
  }

  /**
   * @param {string} attribute
   * @param {string | number | null} value Null removes it.
   */
  set(attribute, value) {
    if (value === null) this.#element.removeAttribute(attribute);
    else this.#element.setAttribute(attribute, String(value));
  }

  /** @param {string} attribute */
  #number(attribute) {
    const value = parseFloat(this.text(attribute));
    return Number.isNaN(value) ? undefined : value;
  }
}
