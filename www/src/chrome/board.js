// A game's picture from above: a backdrop that is painted only when it changes, under a
// canvas that moves.

import { find } from "../dom.js";
import { SUBPIXELS } from "../painter.js";
import { Backdrop } from "./backdrop.js";
import { Camera } from "./camera.js";
import { Surface, watchPixelRatio } from "./surface.js";

/**
 * What draws: an open replay, or a live match.
 * @typedef {Pick<import("../registry.js").Session, "frame" | "locate" | "backdrop" | "backdrop_key" | "scene" | "eye">} Easel
 */

export class Board {
  element;
  camera;
  #easel;
  #backdrop;
  #picture;
  #lag = 0;

  /**
   * @param {HTMLElement} element Holds the two canvases.
   * @param {Easel} easel
   * @param {number[]} bounds
   * @param {() => void} redraw
   * @param {AbortSignal} signal
   */
  constructor(element, easel, bounds, redraw, signal) {
    this.element = element;
    this.camera = new Camera(bounds);
    this.#easel = easel;
    this.#backdrop = new Backdrop(find(element, ".backdrop"), signal);
    this.#picture = new Surface(find(element, ".picture"), redraw, signal);
    watchPixelRatio(redraw, signal);
  }

  /** Has the backdrop painted again with the next picture. */
  refresh() {
    this.#backdrop.refresh();
  }

  /**
   * @param {number} lag In 256ths of a tick.
   * @param {() => void} [aimCamera] Called once the size of the screen is known.
   */
  draw(lag, aimCamera) {
    const { width, height } = this.#picture;
    if (!width || !height) return;
    this.#lag = lag;
    this.camera.screen = [width, height];
    aimCamera?.();

    const { area } = this.camera;
    this.#frame();
    this.#backdrop.show(area, this.#easel.backdrop_key(), (wanted) => {
      this.#frame(wanted);
      return this.#easel.backdrop();
    });
    this.#frame();
    this.#picture.paint(this.#easel.scene(), area);
  }

  /**
   * Where on the board a viewpoint is; null if it does not show.
   * @param {number} viewpoint
   */
  locate(viewpoint) {
    this.#frame();
    const at = [...this.#easel.locate(viewpoint)];
    return at.length > 0 ? at.map((along) => along / SUBPIXELS) : null;
  }

  /** Tells the engine what the next picture is of. */
  #frame(area = this.camera.area) {
    const { pixel } = this.camera;
    const [x, y, width, height, dot] = [...area, pixel].map((length) => length * SUBPIXELS);
    this.#easel.frame(x, y, width, height, dot, this.#lag);
  }
}

/**
 * Fills a surface with a viewpoint's first-person view.
 * @param {Surface} surface
 * @param {Easel} easel
 * @param {number} viewpoint
 * @param {number} lag In 256ths of a tick.
 */
export function paintEye(surface, easel, viewpoint, lag) {
  const { width, height } = surface;
  if (!width || !height) return;
  easel.frame(0, 0, width * SUBPIXELS, height * SUBPIXELS, SUBPIXELS, lag);
  surface.paint(easel.eye(viewpoint), [0, 0, width, height]);
}
