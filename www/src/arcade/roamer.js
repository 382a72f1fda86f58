// A camera that the person moves about the board, and the way from their presses to a tool.

import { listenForGestures } from "../chrome/gestures.js";
import { calmness } from "../dom.js";
import { listenForStrokes } from "./input/strokes.js";
import { REACH } from "./input/pointing.js";

const ZOOM_STEP = 1.6;
/** How quickly a step of zoom is taken, and an anchor caught up with: by e-folds a second. */
const [ZOOM_RATE, ANCHOR_RATE] = [16, 6];
/** Keys and sticks move the camera by this many of the screen's pixels a second. */
const PAN_RATE = 520;
/** In halves of the screen. */
const CORNER_REACH = 0.5;

export class Roamer {
  #camera;
  #tool;
  #stage;
  #onChange;
  #home;
  #calmness = calmness();
  /** The logarithm of the zoom that has been asked for and is yet to come. */
  #owed = 0;
  #isUsing = false;
  #wasAnchored = false;
  /**
   * Where on the screen the tool is. Keys and sticks keep it in the middle.
   * @type {number[] | "middle" | null}
   */
  #cursor = null;

  /**
   * @param {HTMLElement} stage
   * @param {import("./display.js").Display} display
   * @param {number[]} bounds
   * @param {import("./game.js").Tool} tool
   * @param {() => void} onChange
   */
  constructor(stage, { board, map }, [x, y, width, height], tool, onChange) {
    const { camera, element } = board;
    this.#stage = stage;
    this.#camera = camera;
    this.#tool = tool;
    this.#onChange = onChange;
    camera.centre = this.#home = [x + width / 2, y + height / 2];
    const strokes = listenForStrokes(element, {
      isBrush: tool.isBrush,
      hover: (point) => this.#moveCursor(point),
      press: (point) => this.#press(point),
      stroke: (point) => tool.stroke(camera.onBoard(point)),
      pan: (from, to) => this.#move(1, from, to),
    });
    listenForGestures(element, {
      tap: (point) => strokes.hasPainted() || this.#press(point),
      move: (factor, from, to) =>
        (factor === 1 && strokes.ownsDrag()) || this.#move(factor, from, to),
      ownsWheel: () => true,
    });
    const goTo = (/** @type {number[]} */ point) => {
      tool.unanchor();
      this.#approach(map.camera.onBoard(point), 1);
    };
    listenForGestures(map.element, {
      tap: goTo,
      move: (factor, _, to) => factor === 1 && goTo(to),
      ownsWheel: () => false,
    });
  }

  /**
   * Gives whether it was one of the camera's commands.
   * @param {string} name
   */
  command(name) {
    if (name === "zoomIn") this.#owed += Math.log(ZOOM_STEP);
    else if (name === "zoomOut") this.#owed -= Math.log(ZOOM_STEP);
    else if (name !== "whole") return false;
    else {
      this.#tool.unanchor();
      Object.assign(this.#camera, { zoom: 1, centre: this.#home });
      this.#owed = 0;
      this.#onChange();
    }
    return true;
  }

  /**
   * @param {number[]} push Of the keys or a stick, from -1 to 1.
   * @param {boolean} isUsing Whether the tool's key is down.
   * @param {number} seconds
   */
  advance(push, isUsing, seconds) {
    const [camera, middle] = [this.#camera, this.#middle];
    const share = (/** @type {number} */ rate) =>
      this.#calmness.matches ? 1 : 1 - Math.exp(-rate * seconds);
    const { cursor } = this.#tool;
    if (cursor?.steer(push, isUsing, seconds)) this.#onChange();
    if (!cursor && push.some(Boolean)) {
      const from = middle.map((along, axis) => along + push[axis] * PAN_RATE * seconds);
      this.#moveCursor("middle");
      this.#move(1, from, middle);
    }
    if (this.#owed !== 0) {
      const part = this.#owed * (Math.abs(this.#owed) < 0.01 ? 1 : share(ZOOM_RATE));
      this.#owed -= part;
      this.#move(Math.exp(part), middle, middle);
    }
    const anchor = this.#tool.anchor();
    if (anchor && !this.#wasAnchored)
      this.#owed = Math.max(Math.log(camera.pixel / this.#tool.closeUp), 0);
    this.#wasAnchored = anchor !== null;
    if (anchor?.some((along, axis) => Math.abs(along - camera.centre[axis]) > camera.pixel / 2)) {
      this.#approach(anchor, share(ANCHOR_RATE));
    }
    if (cursor) return;
    if (isUsing && !this.#isUsing) this.#press("middle");
    else if (isUsing && this.#tool.isBrush()) this.#tool.stroke(camera.onBoard(middle));
    this.#isUsing = isUsing;
  }

  /** Sets the camera for the next picture. */
  aim() {
    // A tool that works in the middle needs any point of the board to be brought there. One with a
    // cursor needs only the corners to come out from under the small map and the buttons.
    const reach = !this.#tool.cursor ? 1 : this.#camera.zoom > 1 ? CORNER_REACH : 0;
    this.#camera.margins = this.#middle.map((half) => half * reach);
    const cursor = this.#cursor === "middle" ? this.#middle : this.#cursor;
    this.#tool.hover(cursor && this.#camera.onBoard(cursor));
  }

  get #middle() {
    return this.#camera.screen.map((side) => side / 2);
  }

  /** @param {number[] | "middle" | null} cursor */
  #moveCursor(cursor) {
    this.#cursor = cursor;
    if (cursor) this.#tool.cursor?.rest();
    this.#stage.classList.toggle("centred", cursor === "middle");
    if (this.#tool.isBrush()) this.#onChange();
  }

  /** @param {number[] | "middle"} point */
  #press(point) {
    const camera = this.#camera;
    if (point === "middle") this.#moveCursor(point);
    this.#tool.press(
      camera.onBoard(point === "middle" ? this.#middle : point),
      REACH * camera.pixel,
    );
    this.#onChange();
  }

  /** @type {import("../chrome/camera.js").Camera["move"]} */
  #move(factor, from, to) {
    const camera = this.#camera;
    if (from.join() !== to.join()) this.#tool.unanchor();
    const isAnchored = this.#tool.anchor() !== null;
    // With no further to go, zooming out brings the board back to the middle.
    if (camera.zoom === 1 && factor < 1 && !isAnchored) this.#approach(this.#home, 1 - factor ** 3);
    if (isAnchored) camera.move(factor, this.#middle, this.#middle);
    else camera.move(factor, from, to);
    this.#onChange();
  }

  /**
   * @param {number[]} point
   * @param {number} share
   */
  #approach(point, share) {
    const camera = this.#camera;
    camera.centre = camera.centre.map((now, axis) => now + (point[axis] - now) * share);
    this.#onChange();
  }
}
