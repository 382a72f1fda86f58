// A camera that follows the person, and leans the way that they look.

/** A close camera looks this far past the edges, or the person would be under a thumb or the map. */
const MARGINS = [170, 40];
/** How much of the screen a close camera leans toward the aim, and how much of the way each second. */
const [LEAN, LEAN_RATE] = [0.22, 4];
const SETTLED = 0.002;

export class Follower {
  #board;
  #viewpoint;
  #closeness;
  #lean = [0, 0];

  /**
   * @param {import("../chrome/board.js").Board} board
   * @param {number} viewpoint
   * @param {(whole: number, screen: number[]) => number} closeness
   */
  constructor(board, viewpoint, closeness) {
    this.#board = board;
    this.#viewpoint = viewpoint;
    this.#closeness = closeness;
  }

  /**
   * Gives whether it moved.
   * @param {number[]} toward From -1 to 1.
   * @param {number} seconds
   */
  lean(toward, seconds) {
    if (this.#lean.every((now, axis) => Math.abs(toward[axis] - now) < SETTLED)) return false;
    const share = Math.min(seconds * LEAN_RATE, 1);
    this.#lean = this.#lean.map((now, axis) => now + (toward[axis] - now) * share);
    return true;
  }

  /** Sets the camera for the next picture. */
  aim() {
    const { camera } = this.#board;
    Object.assign(camera, { zoom: 1, margins: [0, 0] });
    const at = this.#board.locate(this.#viewpoint);
    const zoom = camera.pixel / this.#closeness(camera.pixel, camera.screen);
    if (!at || zoom === 1) return;
    camera.zoom = Math.max(zoom, 1);
    camera.margins = MARGINS.map((margin, axis) => Math.min(margin, camera.screen[axis] / 5));
    const reach = camera.screen.map((side) => side * camera.pixel * LEAN);
    camera.centre = at.map((along, axis) => along + this.#lean[axis] * reach[axis]);
  }
}
