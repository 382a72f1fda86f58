// The board as a spectator handles it: zooming, panning, and picking whom to follow.

import { find } from "../dom.js";
import { Board } from "./board.js";
import { listenForGestures } from "./gestures.js";

/** How near to a viewpoint, in CSS pixels, a tap must be to follow it. */
const REACH = 14;
/** How much of the screen a key pans by. */
const PAN_STEP = 0.15;
/** How much of the way to a lead the camera goes in a frame. */
const GLIDE = 0.2;

export class Stage {
  #context;
  #redraw;
  #board;
  #camera;
  #study;
  /** Whether something was being followed already, so that the zoom is the viewer's choice. */
  #wasLed = false;
  /** The viewpoint that the camera keeps in the middle, until the viewer pans away; or -1. */
  #tracked = -1;
  /** @type {import("../reel.js").Viewpoint | undefined} */
  #pov;

  /**
   * @param {import("./viewer.js").Context} context
   * @param {() => void} redraw
   * @param {import("../registry.js").Study} [study]
   */
  constructor(context, redraw, study) {
    const { frame, reel, signal } = (this.#context = context);
    const [, , width, height] = reel.info.bounds;
    frame.style.setProperty("--aspect", String(width / height));
    this.#redraw = redraw;
    this.#study = study;
    this.#board = new Board(find(frame, ".board"), reel.session, reel.info.bounds, redraw, signal);
    this.#camera = this.#board.camera;
    listenForGestures(this.#board.element, {
      tap: (point) => this.#tap(point),
      move: (factor, from, to) => this.#move(factor, from, to),
      ownsWheel: () => frame.matches(":is(:fullscreen, [popover]) > *"),
    });
  }

  /** @param {import("../reel.js").Viewpoint | undefined} pov */
  showSettings(pov) {
    const { frame, reel, settings } = this.#context;
    if (pov !== this.#pov) this.#tracked = pov ? reel.info.viewpoints.indexOf(pov) : -1;
    this.#pov = pov;
    this.#board.refresh();
    // Not an img element: Chromium holds on to those, and to the whole player with them.
    const image = settings.posterImage && `url("${CSS.escape(settings.posterImage)}")`;
    find(frame, ".poster").style.backgroundImage = image;
  }

  /** @param {string} standing */
  describe(standing) {
    const label = `The board. ${standing}`;
    const { element } = this.#board;
    if (element.ariaLabel !== label) element.ariaLabel = label;
  }

  /** @param {number} lag In 256ths of a tick. */
  draw(lag) {
    this.#board.draw(lag, () => this.#aim());
  }

  /**
   * Zooms about the middle, and gives whether that changed anything.
   * @param {number} factor
   */
  zoomBy(factor) {
    const [before, middle] = [this.#camera.zoom, this.#middle()];
    this.#move(factor, middle, middle);
    return this.#camera.zoom !== before;
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  panBy(right, down) {
    const [x, y] = this.#middle();
    const step = 2 * PAN_STEP * y;
    this.#move(1, [x + right * step, y + down * step], [x, y]);
  }

  #aim() {
    const [{ frame, player }, camera, study] = [this.#context, this.#camera, this.#study];
    const lead = study?.lead();
    const at = lead ?? (this.#tracked < 0 ? null : this.#board.locate(this.#tracked));
    const closer = study ? (camera.pixel * Math.min(...camera.screen)) / study.closeUp : 1;
    const wasLed = this.#wasLed;
    this.#wasLed = Boolean(at);
    if (!at) return;
    // On a large board, what is followed would be a speck.
    if (!wasLed && closer > 1) {
      camera.zoom *= closer;
      frame.classList.add("zoomed");
    }
    // A lead moves once a tick, so the camera glides after it. It must come to rest, or the
    // backdrop would be painted for ever.
    const glides = lead && wasLed && !player.paused;
    camera.centre = at.map((to, axis) => {
      const gap = to - camera.centre[axis];
      return glides && Math.abs(gap) > camera.pixel ? to - (1 - GLIDE) * gap : to;
    });
  }

  /**
   * @param {number} factor
   * @param {number[]} from
   * @param {number[]} to
   */
  #move(factor, from, to) {
    const [{ frame, reel }, camera] = [this.#context, this.#camera];
    if (factor === 1 && camera.zoom === 1) return;
    camera.move(factor, from, to);
    if (factor === 1 && from.join() !== to.join()) {
      this.#tracked = -1;
      this.#study?.release();
    }
    if (camera.zoom === 1 && this.#pov) {
      [this.#tracked, this.#wasLed] = [reel.info.viewpoints.indexOf(this.#pov), true];
    }
    frame.classList.toggle("zoomed", camera.zoom > 1);
    this.#redraw();
  }

  /**
   * Unless the panels take it, a tap on a viewpoint follows it, or stops following it. Anywhere
   * else it plays or pauses.
   * @param {number[]} point
   */
  #tap(point) {
    const { player, reel, settings } = this.#context;
    const [x, y] = this.#camera.onBoard(point);
    if (this.#study) return this.#study.pick([x, y], REACH * this.#camera.pixel);
    let [tapped, nearest] = [-1, Math.max(REACH * this.#camera.pixel, REACH)];
    for (const index of reel.info.viewpoints.keys()) {
      const at = this.#board.locate(index);
      const distance = at ? Math.hypot(at[0] - x, at[1] - y) : Infinity;
      if (distance < nearest) [tapped, nearest] = [index, distance];
    }
    const viewpoint = reel.info.viewpoints[tapped];
    if (viewpoint) settings.set("pov", viewpoint === this.#pov ? null : viewpoint.name);
    else if (player.paused) player.play();
    else player.pause();
  }

  #middle() {
    return this.#camera.screen.map((side) => side / 2);
  }
}
