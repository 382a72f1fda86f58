// What is the same at every tick. It is painted only when it changes, and not for every step of a pan.

import { clamp } from "../numbers.js";
import { paintArea } from "../painter.js";
import { Surface } from "./surface.js";

/** How much more is painted beyond each edge once the camera moves, as a share of the screen. */
const MARGIN = 0.2;
/** A camera tends to go on as it was going, so this much of the margin behind it is moved ahead. */
const LEAD = 0.75;

export class Backdrop {
  #surface;
  /** The look and the size of what is on show; empty if it is out of date. */
  #painted = "";
  #corner = "";
  /** @type {{canvas: OffscreenCanvas, area: number[]} | undefined} */
  #sheet;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {AbortSignal} signal
   */
  constructor(canvas, signal) {
    this.#surface = new Surface(canvas, () => {}, signal);
  }

  refresh() {
    this.#painted = "";
  }

  /**
   * @param {number[]} area
   * @param {number} key Changes when the backdrop does.
   * @param {(area: number[]) => Int32Array} draw
   */
  show(area, key, draw) {
    const [x, y, width, height] = area;
    const [surface, painted, corner] = [this.#surface, `${[key, width, height]}`, `${[x, y]}`];
    if (this.#painted !== painted || !surface.fits) {
      this.#sheet = undefined;
      surface.paint(draw(area), area);
    } else if (this.#corner !== corner) {
      const sheet =
        this.#sheet && holds(this.#sheet.area, area) ? this.#sheet : this.#widen(area, draw);
      surface.copy(sheet.canvas, [(x - sheet.area[0]) / width, (y - sheet.area[1]) / height]);
    }
    [this.#painted, this.#corner] = [painted, corner];
  }

  /**
   * @param {number[]} view
   * @param {(area: number[]) => Int32Array} draw
   */
  #widen(view, draw) {
    const spans = view.slice(2).map((side) => side * (1 + 2 * MARGIN));
    const corner = spans.map((_, axis) => {
      const margin = MARGIN * view[axis + 2];
      const centred = view[axis] - margin;
      const gone = centred - (this.#sheet?.area[axis] ?? centred);
      return centred + LEAD * clamp(gone, -margin, margin);
    });
    const [area, scale] = [[...corner, ...spans], this.#surface.pixels()[0] / view[2]];
    const canvas = this.#sheet?.canvas ?? new OffscreenCanvas(spans[0] * scale, spans[1] * scale);
    paintArea(canvas, draw(area), area);
    return (this.#sheet = { canvas, area });
  }
}

/** @type {(outer: number[], inner: number[]) => boolean} */
const holds = (outer, inner) =>
  [0, 1].every((axis) => {
    const offset = inner[axis] - outer[axis];
    return offset >= 0 && offset + inner[axis + 2] <= outer[axis + 2];
  });
