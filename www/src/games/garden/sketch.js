// Small pictures of plants, gene graphs and zombies, which the engine draws.

import { make } from "../../dom.js";
import { paintArea } from "../../painter.js";

/** The square that the engine's sketches fill. */
const AREA = [0, 0, 140, 140];

/** @typedef {(subject: string, side: number) => HTMLCanvasElement} Sketcher */

/**
 * @param {{sketch: (subject: string) => Int32Array}} easel
 * @returns {Sketcher} Takes `plant RECIPE`, `graph RECIPE` or `zombie NAME`, and the most CSS pixels
 *   that it will be across.
 */
export function sketcher(easel) {
  return (subject, side) => {
    const canvas = make("canvas", "sketch");
    canvas.width = canvas.height = side * Math.min(Math.ceil(devicePixelRatio), 3);
    paintArea(canvas, easel.sketch(subject), AREA);
    return canvas;
  };
}
