// Draws a live match: from above or in first person, with a map when not all of the board shows.

import { Board, paintEye } from "../chrome/board.js";
import { Surface } from "../chrome/surface.js";
import { calmness, find } from "../dom.js";
import { bitsOf, partsOfTick } from "../numbers.js";

export class Display {
  board;
  map;
  #stage;
  #match;
  #finder;
  #eye;
  #viewpoint;
  #mapSeconds;
  /** The tick that the map shows. It is too small for motion between ticks to be worth drawing. */
  #mapped = -1;
  #mappedAt = 0;
  #calmness = calmness();
  /** @type {{colors: Uint32Array, overlays: number, mark: string}} */
  #look = { colors: new Uint32Array(), overlays: 0, mark: "" };

  /**
   * @param {HTMLElement} stage
   * @param {import("./match.js").Match} match
   * @param {number} mapSeconds How old the map may be.
   * @param {() => void} redraw
   * @param {AbortSignal} signal
   */
  constructor(stage, match, mapSeconds, redraw, signal) {
    this.#stage = stage;
    this.#match = match;
    this.#mapSeconds = mapSeconds;
    const { play, info } = match;
    const remap = () => ((this.#mapped = -1), redraw());
    this.board = new Board(find(stage, ".board"), play, info.bounds, redraw, signal);
    this.map = new Board(find(stage, ".minimap"), play, info.bounds, remap, signal);
    this.#finder = find(stage, ".finder");
    this.#eye = new Surface(find(stage, ".first-person"), redraw, signal);
    this.#viewpoint = play.viewpoint();
    stage.style.setProperty("--aspect", String(info.bounds[2] / info.bounds[3]));
  }

  /** Whether the map shows an earlier tick, and may now be drawn again. */
  get isMapDue() {
    const isOld = performance.now() - this.#mappedAt >= 1000 * this.#mapSeconds;
    return this.#mapped >= 0 && this.#mapped !== this.#match.tick && isOld;
  }

  /** Whether the person is in the upper half of the board that shows. */
  isHigh() {
    const [[, y = 0], [, top, , height]] = [
      this.board.locate(this.#viewpoint) ?? [],
      this.board.camera.area,
    ];
    return y < top + height / 2;
  }

  /**
   * @param {Uint32Array} colors
   * @param {boolean[]} flags Of the overlays, which may be a part of the backdrop.
   * @param {string} mark
   */
  choose(colors, flags, mark) {
    const overlays = bitsOf(flags);
    if (overlays !== this.#look.overlays) this.board.refresh();
    this.#look = { colors, overlays, mark };
    this.#tell(overlays, mark);
  }

  refresh() {
    this.board.refresh();
    this.map.refresh();
    this.#mapped = -1;
  }

  /**
   * @param {number} lag How far the picture is behind the tick, from 0 to 1.
   * @param {boolean} isFirstPerson
   * @param {() => void} aimCamera
   */
  draw(lag, isFirstPerson, aimCamera) {
    const [{ play, tick }, parts] = [this.#match, partsOfTick(lag)];
    this.#stage.classList.toggle("eye", isFirstPerson);
    if (isFirstPerson) paintEye(this.#eye, play, this.#viewpoint, parts);
    else this.board.draw(parts, aimCamera);
    const needsMap = isFirstPerson || this.board.camera.zoom > 1;
    this.#stage.classList.toggle("mapped", needsMap);
    if (!needsMap) return void (this.#mapped = -1);
    if (this.#mapped < 0 || this.isMapDue) {
      // What it points out would soon be somewhere else.
      if (this.#mapSeconds > 0) this.#tell(0, "");
      this.map.draw(0);
      this.#tell(this.#look.overlays, this.#look.mark);
      [this.#mapped, this.#mappedAt] = [tick, performance.now()];
    }
    // A map that may be out of date still says exactly where the camera is.
    if (this.#mapSeconds > 0) this.#placeFinder();
  }

  /** @type {(overlays: number, mark: string) => void} */
  #tell(overlays, mark) {
    const { matches: isCalm } = this.#calmness;
    this.#match.play.choose(this.#look.colors, overlays, this.#viewpoint, mark, isCalm);
  }

  #placeFinder() {
    const [{ area, pixel }, [x, y, width, height]] = [this.map.camera, this.board.camera.area];
    const [left, top, across, down] = [x - area[0], y - area[1], width, height].map(
      (length) => `${Math.round(length / pixel)}px`,
    );
    const style = { display: "block", translate: `${left} ${top}`, width: across, height: down };
    Object.assign(this.#finder.style, style);
  }
}
