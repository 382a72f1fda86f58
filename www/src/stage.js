// The board: a backdrop that is painted once for each size, under a canvas that changes.

import { paint } from "./painter.js";

/** Wider than any screen needs, and well within what browsers allow. */
const MAX_CANVAS_WIDTH = 4096;

export class Stage {
  #box;
  #layers;
  #observer = new ResizeObserver(() => this.#fit() && this.draw());
  /** @type {import("./reel.js").Reel | null} */
  #reel = null;

  /** @param {HTMLElement} box Holds the two canvases. */
  constructor(box) {
    this.#box = box;
    this.#layers = [...box.querySelectorAll("canvas")];
  }

  /** @param {import("./reel.js").Reel | null} reel */
  show(reel) {
    this.#reel = reel;
    this.#observer.disconnect();
    for (const canvas of this.#layers) canvas.width = 0;
    if (!reel) return;
    const [, , width, height] = reel.info.bounds;
    this.#box.style.aspectRatio = `${width} / ${height}`;
    this.#observer.observe(this.#box);
    this.#fit();
  }

  draw() {
    if (this.#reel) this.#paint(this.#layers[1], this.#reel, this.#reel.scene());
  }

  /** Gives the canvases one pixel for each of the screen's; true if that changed them. */
  #fit() {
    if (!this.#reel) return false;
    const [, , across, down] = this.#reel.info.bounds;
    const shown = Math.min(this.#box.clientWidth, (this.#box.clientHeight * across) / down);
    const width = Math.min(Math.round(shown * devicePixelRatio) || across, MAX_CANVAS_WIDTH);
    if (width === this.#layers[0].width) return false;
    for (const canvas of this.#layers) {
      canvas.width = width;
      canvas.height = Math.round((width * down) / across);
    }
    this.#paint(this.#layers[0], this.#reel, this.#reel.backdrop());
    return true;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./reel.js").Reel} reel
   * @param {Int32Array} scene
   */
  #paint(canvas, reel, scene) {
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const [x, y, width, height] = reel.info.bounds;
    const [scaleX, scaleY] = [canvas.width / width, canvas.height / height];
    context.setTransform(scaleX, 0, 0, scaleY, -x * scaleX, -y * scaleY);
    context.clearRect(x, y, width, height);
    paint(context, scene);
  }
}
