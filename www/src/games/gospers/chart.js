// A chart over the world's life. Its legend switches series, and reads them out at the cursor.

import { find, make, setPressed, setText } from "../../dom.js";
import { figure } from "../../figures.js";
import { clamp } from "../../numbers.js";
import { setShare, spot } from "./gauge.js";
import { time } from "./words.js";

/** The side of the drawing, in its own units. It is stretched to fit. */
const SIDE = 1000;
const SVG = "http://www.w3.org/2000/svg";

/** @typedef {import("./answers.js").History} History */

/**
 * @typedef {object} Series
 * @property {string} title
 * @property {string} color
 * @property {(history: History) => number[]} values
 * @property {boolean} isOn
 * @property {boolean} [isStacked] Makes it a band on top of those before it, and not a line.
 */

/**
 * @param {Element} drawing
 * @param {string} color
 */
export function addPath(drawing, color) {
  const path = document.createElementNS(SVG, "path");
  path.style.setProperty("--ink", color);
  drawing.append(path);
  return path;
}

/**
 * Writes evenly spaced values along an axis.
 * @param {Element} axis
 * @param {number} from
 * @param {number} to
 * @param {(value: number) => string} write
 */
export function labelAxis({ children }, from, to, write) {
  const step = (to - from) / (children.length - 1);
  [...children].forEach((label, place) => setText(label, write(from + place * step)));
}

export class Chart {
  #root;
  #area;
  #series;
  /** @type {History | undefined} */
  #history;
  /** How far along the cursor is, from 0 to 1. At rest it is on the latest census. */
  #cursor = 1;

  /**
   * @param {HTMLElement} root
   * @param {Series[]} series
   */
  constructor(root, series) {
    this.#root = root;
    this.#area = find(root, ".area");
    this.#series = series.map((one) => {
      const reading = make("b", "");
      const key = make("button", "", spot(one.color), make("span", "", one.title), " ", reading);
      const path = addPath(find(root, "svg"), one.color);
      path.classList.toggle("band", one.isStacked === true);
      const drawn = { ...one, key, reading, path };
      key.onclick = () => {
        drawn.isOn = !drawn.isOn;
        this.#draw();
      };
      find(root, ".keys").append(key);
      return drawn;
    });
    this.#listen();
  }

  /** @param {History} history */
  show(history) {
    this.#history = history;
    this.#draw();
  }

  #listen() {
    const area = this.#area;
    area.onpointerdown = area.onpointermove = ({ clientX }) => {
      const { x, width } = area.getBoundingClientRect();
      this.#read((clientX - x) / width);
    };
    // A finger hides what it points at, so its reading stays when it lifts.
    area.onpointerleave = ({ pointerType }) => pointerType !== "touch" && this.#read(1);
    area.onblur = () => this.#read(1);
    area.onkeydown = (event) => {
      const step = Math.max(1 / Math.max((this.#history?.clock.length ?? 0) - 1, 1), 0.02);
      const by = { ArrowLeft: -step, ArrowRight: step, Home: -1, End: 1 }[event.key];
      if (by === undefined) return;
      event.preventDefault();
      this.#read(this.#cursor + by);
    };
  }

  #draw() {
    const history = this.#history;
    if (!history?.clock.length) return;
    const { clock } = history;
    let floor = clock.map(() => 0);
    const curves = this.#series.map(({ isOn, isStacked, values }) => {
      if (!isOn) return [];
      if (!isStacked) return [values(history)];
      const below = floor;
      floor = values(history).map((value, at) => value + below[at]);
      return [floor, below];
    });

    const top = roundedUp(Math.max(...curves.flatMap(([values = []]) => values)));
    const [first, last] = [clock[0], clock[clock.length - 1]];
    /** @param {number[]} values */
    const points = (values) => {
      const y = (/** @type {number} */ value) => Math.round(SIDE * (1 - value / top));
      if (first === last) return [`0 ${y(values[0])}`, `${SIDE} ${y(values[0])}`];
      const x = (/** @type {number} */ tick) => ((SIDE * (tick - first)) / (last - first)) | 0;
      return values.map((value, at) => `${x(clock[at])} ${y(value)}`);
    };
    this.#series.forEach(({ key, path, isOn }, place) => {
      const [over = [], back = []] = curves[place].map(points);
      path.setAttribute("d", isOn ? `M${[...over, ...back.reverse()].join(" ")}` : "");
      setPressed(key, isOn);
    });
    labelAxis(find(this.#root, ".up"), top, 0, figure);
    labelAxis(find(this.#root, ".along"), first, last, time);
    this.#read(this.#cursor);
  }

  /** @param {number} share */
  #read(share) {
    const [history, area] = [this.#history, this.#area];
    this.#cursor = clamp(share, 0, 1);
    if (!history?.clock.length) return;
    const { clock, generation } = history;
    const [first, span] = [clock[0], clock[clock.length - 1] - clock[0]];
    const gaps = clock.map((tick) => Math.abs(tick - first - this.#cursor * span));
    const at = gaps.indexOf(Math.min(...gaps));
    const when = `${time(clock[at])}, generation ${figure(generation[at])}`;
    const spoken = [when];
    for (const { title, values, reading, isOn } of this.#series) {
      setText(reading, figure(values(history)[at]));
      if (isOn) spoken.push(`${title} ${reading.textContent}`);
    }
    setText(find(this.#root, ".moment-read"), when);
    setShare(area, "--share", clock[at] - first, span);
    area.classList.toggle("pointed", this.#cursor < 1);
    area.ariaValueNow = `${Math.round(100 * this.#cursor)}`;
    area.ariaValueText = spoken.join("; ");
  }
}

/**
 * A round top for an axis, whose half is a whole number too.
 * @param {number} most
 */
function roundedUp(most) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, 10)));
  return unit * ([1, 1.2, 1.6, 2, 3, 4, 5, 6, 8].find((lead) => lead * unit >= most) ?? 10);
}
