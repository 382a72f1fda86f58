// A canvas with exactly one pixel for each of the screen's.

import { watchSize } from "../dom.js";
import { cleared, paintArea } from "../painter.js";

/** Larger than any screen needs, and within what browsers allow. */
const MAX_PIXELS = 4096 * 4096;

export class Surface {
  #canvas;
  /** @type {ResizeObserverEntry | undefined} */
  #layout;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onResize
   * @param {AbortSignal} signal
   */
  constructor(canvas, onResize, signal) {
    this.#canvas = canvas;
    /** @param {ResizeObserverEntry} entry */
    const resized = (entry) => {
      this.#layout = entry;
      if (this.width > 0 && !this.fits) onResize();
    };
    const isExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    watchSize(canvas, resized, signal, isExact ? { box: "device-pixel-content-box" } : {});
  }

  /** In CSS pixels; 0 if it is not on show. */
  get width() {
    return this.#layout?.contentRect.width ?? this.#measure("width");
  }

  get height() {
    return this.#layout?.contentRect.height ?? this.#measure("height");
  }

  /** Whether what was last painted is of the right size. */
  get fits() {
    const [width, height] = this.pixels();
    return this.#canvas.width === width && this.#canvas.height === height;
  }

  /**
   * Replaces the picture.
   * @param {Int32Array} scene
   * @param {number[]} area The x, y, width and height of the scene that fill the canvas.
   */
  paint(scene, area) {
    const canvas = this.#canvas;
    if (!this.fits) [canvas.width, canvas.height] = this.pixels();
    paintArea(canvas, scene, area);
  }

  /**
   * Replaces the picture with a part of a larger one, to the nearest pixel.
   * @param {OffscreenCanvas} sheet
   * @param {number[]} corner In widths and heights of this surface.
   */
  copy(sheet, [left, top]) {
    const { width, height } = this.#canvas;
    cleared(this.#canvas).drawImage(sheet, -Math.round(left * width), -Math.round(top * height));
  }

  /**
   * For the first picture, which cannot wait for the observer.
   * @param {"width" | "height"} side
   */
  #measure(side) {
    const length = getComputedStyle(this.#canvas)[side];
    return length.endsWith("px") ? parseFloat(length) : 0;
  }

  pixels() {
    const { width, height } = this;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)));
    const exact = this.#layout?.devicePixelContentBoxSize?.[0];
    // The browser knows which way the edges were rounded, but under emulation it is far off.
    /** @type {(length: number, known?: number) => number} */
    const count = (length, known = NaN) =>
      Math.abs(known - length * ratio) <= 1 ? known : Math.round(length * ratio);
    return [count(width, exact?.inlineSize), count(height, exact?.blockSize)];
  }
}

/**
 * Reports each change of the pixel ratio, as when a window moves to another screen.
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function watchPixelRatio(onChange, signal) {
  const changed = () => {
    watchPixelRatio(onChange, signal);
    onChange();
  };
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", changed, { once: true, signal });
}
