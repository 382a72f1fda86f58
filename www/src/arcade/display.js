// Draws a live match: from above or in first person, with a map when not all of the board shows.

import { Board, paintEye } from "../chrome/board.js";
import { Surface } from "../chrome/surface.js";
import { find } from "../dom.js";
import { partsOfTick } from "../numbers.js";

/** Lengths of the board for each of the screen's pixels: the most that is playable, and a close view's. */
const [TOO_FAR, NEAR, NEAREST] = [1.8, 1.55, 0.7];
/** A close camera looks this far past the edges, or a cog there would be under a thumb or the map. */
const MARGINS = [170, 40];
/** How much of the screen a close camera leans toward the aim, and how much of the way each second. */
const [LEAN, LEAN_RATE] = [0.22, 4];

export class Display {
  #stage;
  #match;
  #options;
  #board;
  #map;
  #eye;
  #viewpoint;
  #lean = [0, 0];
  /** The tick that the map shows. It is too small for motion between ticks to be worth drawing. */
  #mapped = -1;

  /**
   * @param {HTMLElement} stage
   * @param {import("./match.js").Match} match
   * @param {import("./options.js").Options} options
   * @param {() => void} redraw
   * @param {AbortSignal} signal
   */
  constructor(stage, match, options, redraw, signal) {
    this.#stage = stage;
    this.#match = match;
    this.#options = options;
    const { play, info } = match;
    const remap = () => ((this.#mapped = -1), redraw());
    this.#board = new Board(find(stage, ".board"), play, info.bounds, redraw, signal);
    this.#map = new Board(find(stage, ".minimap"), play, info.bounds, remap, signal);
    this.#eye = new Surface(find(stage, ".first-person"), redraw, signal);
    this.#viewpoint = play.viewpoint();
    stage.style.setProperty("--aspect", String(info.bounds[2] / info.bounds[3]));
  }

  /** The length on the board of one of the screen's pixels. */
  get pixel() {
    return this.#board.camera.pixel;
  }

  /** @param {number[]} point Of the stage, in CSS pixels. */
  onBoard(point) {
    return this.#board.camera.onBoard(point);
  }

  /** Whether the person is in the upper half of the board that shows. */
  isHigh() {
    const [[, y = 0], [, top, , height]] = [
      this.#board.locate(this.#viewpoint) ?? [],
      this.#board.camera.area,
    ];
    return y < top + height / 2;
  }

  refresh() {
    this.#board.refresh();
    this.#map.refresh();
    this.#mapped = -1;
  }

  /**
   * @param {number[]} toward From -1 to 1.
   * @param {number} seconds
   */
  lean(toward, seconds) {
    const share = Math.min(seconds * LEAN_RATE, 1);
    this.#lean = this.#lean.map((now, axis) => now + (toward[axis] - now) * share);
  }

  /**
   * @param {number} lag How far the picture is behind the tick, from 0 to 1.
   * @param {boolean} isFirstPerson
   */
  draw(lag, isFirstPerson) {
    const [{ play, tick }, parts] = [this.#match, partsOfTick(lag)];
    this.#stage.classList.toggle("eye", isFirstPerson);
    if (isFirstPerson) paintEye(this.#eye, play, this.#viewpoint, parts);
    else this.#board.draw(parts, () => this.#aimCamera());
    const needsMap = isFirstPerson || this.#board.camera.zoom > 1;
    this.#stage.classList.toggle("mapped", needsMap);
    if (needsMap && tick !== this.#mapped) this.#map.draw(0);
    this.#mapped = needsMap ? tick : -1;
  }

  #aimCamera() {
    const [{ camera }, wish] = [this.#board, this.#options.get("camera")];
    Object.assign(camera, { zoom: 1, margins: [0, 0] });
    const at = this.#board.locate(this.#viewpoint);
    if (!at || wish === "whole" || (wish !== "close" && camera.pixel <= TOO_FAR)) return;
    camera.zoom = Math.max(camera.pixel / (camera.pixel > TOO_FAR ? NEAR : NEAREST), 1);
    camera.margins = MARGINS.map((margin, axis) => Math.min(margin, camera.screen[axis] / 5));
    const reach = camera.screen.map((side) => side * camera.pixel * LEAN);
    camera.centre = at.map((along, axis) => along + this.#lean[axis] * reach[axis]);
  }
}
