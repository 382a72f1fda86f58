// What is the same at every tick. It is painted only when it changes, and not for every step of a pan.

import { paintArea } from "../painter.js";
import { Surface } from "./surface.js";

/** How much more is painted beyond each edge once the camera moves, as a share of the screen. */
const MARGIN = 0.2;
/** A camera that goes on past that gets the whole board at once, if it has no more pixels than this. */
const MOST_PIXELS = 12e6;

export class Backdrop {
  #surface;
  #bounds;
  /** The look and the size of what is on show; empty if it is out of date. */
  #painted = "";
  #corner = "";
  /** @type {{canvas: OffscreenCanvas, area: number[]} | undefined} */
  #sheet;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number[]} bounds Of the board.
   * @param {AbortSignal} signal
   */
  constructor(canvas, bounds, signal) {
    this.#bounds = bounds;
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
   * @param {number[]} area
   * @param {(area: number[]) => Int32Array} draw
   */
  #widen([x, y, width, height], draw) {
    const scale = this.#surface.pixels()[0] / width;
    const [left, top, across, down] = this.#bounds;
    // Any point of the board may be brought to the middle of the screen.
    const whole = [left - width / 2, top - height / 2, across + width, down + height];
    const grown = (/** @type {number} */ side) => side * (1 + 2 * MARGIN);
    const wider = [x - MARGIN * width, y - MARGIN * height, grown(width), grown(height)];
    const area = this.#sheet && whole[2] * whole[3] * scale ** 2 <= MOST_PIXELS ? whole : wider;
    const canvas =
      (this.#sheet?.area[2] === area[2] && this.#sheet.canvas) ||
      new OffscreenCanvas(area[2] * scale, area[3] * scale);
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
