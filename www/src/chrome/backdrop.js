// What is the same at every tick. It is painted only when it changes, and not for every step of a pan.

import { paintArea } from "../painter.js";
import { Surface } from "./surface.js";

/** How much more is painted beyond each edge once the camera moves, as a share of the screen. */
const MARGIN = 0.2;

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
      const [left, top] = this.#sheet?.area ?? [NaN, NaN];
      const offsets = [(x - left) / width, (y - top) / height];
      if (offsets.every((offset) => offset >= 0 && offset <= 2 * MARGIN)) {
        surface.copy(/** @type {OffscreenCanvas} */ (this.#sheet?.canvas), offsets);
      } else {
        const grown = (/** @type {number} */ side) => side * (1 + 2 * MARGIN);
        const wider = [x - MARGIN * width, y - MARGIN * height, grown(width), grown(height)];
        const [across, down] = surface.pixels().map(grown);
        const canvas = this.#sheet?.canvas ?? new OffscreenCanvas(across, down);
        paintArea(canvas, draw(wider), wider);
        this.#sheet = { canvas, area: wider };
        surface.copy(canvas, [MARGIN, MARGIN]);
      }
    }
    [this.#painted, this.#corner] = [painted, corner];
  }
}
