// The buttons that set how quickly time passes, and the figure between them.

import { find, setPressed, setText } from "../dom.js";
import { clamp } from "../numbers.js";

const SPEEDS = [0, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16, 32, Infinity];
const FRACTIONS = new Map([
  [1 / 8, "⅛"],
  [1 / 4, "¼"],
  [1 / 2, "½"],
]);
/** The speed that the machine reaches is measured over this long. */
const GAUGE_SECONDS = 1;

export class Speed {
  #element;
  #pace;
  #rate;
  /** The speed that time starts again at. */
  #going = 1;
  #gauge = { seconds: 0, ticks: 0 };

  /**
   * @param {HTMLElement} element
   * @param {import("./pace.js").Pace} pace
   * @param {number} rate
   */
  constructor(element, pace, rate) {
    this.#element = element;
    this.#pace = pace;
    this.#rate = rate;
    this.#show(Infinity);
  }

  /**
   * Gives whether it was one of these buttons' commands.
   * @param {string} name
   */
  command(name) {
    const { speed } = this.#pace;
    const step = Number(name === "faster") - Number(name === "slower");
    if (step === 0 && name !== "stop") return false;
    if (name === "stop" && speed > 0) this.#going = speed;
    const next = SPEEDS[clamp(SPEEDS.indexOf(speed) + step, 0, SPEEDS.length - 1)];
    this.#pace.speed = step ? next : speed > 0 ? 0 : this.#going;
    this.#show(Infinity);
    return true;
  }

  /**
   * @param {number} seconds
   * @param {number} ticks That were played in them.
   */
  measure(seconds, ticks) {
    const gauge = this.#gauge;
    [gauge.seconds, gauge.ticks] = [gauge.seconds + seconds, gauge.ticks + ticks];
    if (gauge.seconds >= GAUGE_SECONDS) this.#show(gauge.ticks / gauge.seconds / this.#rate);
  }

  /** @param {number} reached */
  #show(reached) {
    const [{ speed }, button] = [this.#pace, find(this.#element, "[data-command=stop]")];
    const fallsShort = speed > 1 && reached < 0.85 * speed;
    const asked = speed < Infinity ? `${FRACTIONS.get(speed) ?? speed}×` : "max";
    setText(find(button, "b"), fallsShort ? `≈${Math.round(reached)}×` : asked);
    setPressed(button, speed === 0);
    this.#gauge = { seconds: 0, ticks: 0 };
  }
}
