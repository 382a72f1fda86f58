// The element's attributes, read as values. The controls write them too, so there is one truth.

import { clamp } from "./numbers.js";
import { isMoment, tickOf } from "./words.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

export class Settings {
  /** Those that the open game offers. */
  speeds = SPEEDS;
  #element;

  /** @param {Element} element */
  constructor(element) {
    this.#element = element;
  }

  /**
   * An attribute that is a tick, or a time such as 1:20.
   * @param {"start" | "end" | "poster"} attribute
   * @param {import("./reel.js").Info} info
   */
  tick(attribute, { rate, ticks }) {
    const tick = tickOf(this.text(attribute), rate);
    return tick && clamp(tick, 0, ticks);
  }

  get speed() {
    const speed = parseFloat(this.text("speed"));
    return Number.isNaN(speed) ? 1 : clamp(speed, this.speeds[0], Math.max(...this.speeds));
  }

  get loop() {
    return this.has("loop");
  }

  /** The poster, if it is the address of an image. */
  get posterImage() {
    return isMoment(this.text("poster")) ? "" : this.text("poster");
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
    const names = this.#overlayNames();
    return overlays.map(({ name, usual }) => (this.has("overlays") ? names.includes(name) : usual));
  }

  /**
   * What to tell the writer of an attribute that makes no sense for this replay; empty if all do.
   * @param {import("./reel.js").Info} info
   */
  mistake(info) {
    if (this.text("pov") && !this.pov(info)) return `Nobody here is called “${this.text("pov")}”.`;
    for (const name of ["start", "end"]) {
      const text = this.text(name);
      if (text && !isMoment(text))
        return `The ${name}, “${text}”, is not a tick or a time such as 1:20.`;
    }
    const [start = 0, end = Infinity] = ["start", "end"].map((name) =>
      tickOf(this.text(name), info.rate),
    );
    if (start > info.ticks && !info.isGrowing)
      return `The start, “${this.text("start")}”, is after the match has ended.`;
    if (start > end) return `The end, “${this.text("end")}”, is before the start.`;
    const known = info.overlays.map(({ name }) => name);
    const unknown = this.#overlayNames().find((name) => !known.includes(name));
    return unknown ? `There is no overlay “${unknown}”: choose from ${known.join(", ")}.` : "";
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

  #overlayNames() {
    return this.word("overlays")
      .split(/[\s,]+/)
      .filter((name) => name && name !== "none");
  }
}
