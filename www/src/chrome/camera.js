// Which part of the board is on the screen.

import { clamp } from "../numbers.js";

/** Any board zooms in this many times, and a large one until its pixels are this many wide. */
const [CLOSEST, LARGEST_PIXEL] = [8, 4];

export class Camera {
  zoom = 1;
  /** The point of the board that is in the middle of the screen, edges allowing. */
  centre = [0, 0];
  /** The size of the screen, in CSS pixels. */
  screen = [1, 1];
  /** How far past the board's edges it may look along each axis, in CSS pixels. */
  margins = [0, 0];
  #corner;
  #size;

  /** @param {number[]} bounds */
  constructor(bounds) {
    this.#corner = bounds.slice(0, 2);
    this.#size = bounds.slice(2);
  }

  /** The length on the board of one of the screen's pixels. */
  get pixel() {
    return Math.max(...this.#size.map((side, axis) => side / this.screen[axis])) / this.zoom;
  }

  /** The x, y, width and height of what shows. A board that does not fill it is centred. */
  get area() {
    const spans = this.screen.map((side) => side * this.pixel);
    const corner = spans.map((span, axis) => {
      const margin = this.margins[axis] * this.pixel;
      const [first, spare] = [this.#corner[axis] - margin, this.#size[axis] + 2 * margin - span];
      return spare < 0
        ? first + spare / 2
        : clamp(this.centre[axis] - span / 2, first, first + spare);
    });
    return [...corner, ...spans];
  }

  /**
   * The point of the board that is at a point of the screen.
   * @param {number[]} point
   */
  onBoard(point) {
    return point.map((along, axis) => this.area[axis] + along * this.pixel);
  }

  /**
   * Zooms, and brings what was at one point of the screen to another.
   * @param {number} factor
   * @param {number[]} from
   * @param {number[]} to
   */
  move(factor, from, to) {
    const held = this.onBoard(from);
    const closest = Math.max(CLOSEST, LARGEST_PIXEL * this.pixel * this.zoom);
    this.zoom = clamp(this.zoom * factor, 1, closest);
    // Steps in and out again must end at exactly 1.
    if (this.zoom < 1.001) this.zoom = 1;
    this.centre = held.map((at, axis) => at + (this.screen[axis] / 2 - to[axis]) * this.pixel);
  }
}
