// A small, still picture of a match as it would start.

import { Camera } from "../chrome/camera.js";
import { paintArea, SUBPIXELS } from "../painter.js";

/** A level's, at about the most that it is shown at. */
const USUAL_SIZE = [168, 94];

/**
 * It dresses the house for the game, whose colours it needs.
 * @param {import("./house.js").House} house
 * @param {import("./cabinet.js").Cabinet} cabinet
 * @param {HTMLCanvasElement} canvas
 * @param {Record<string, string>} answers
 * @param {number[]} [size] In CSS pixels.
 */
export function paintStart(house, cabinet, canvas, answers, size = USUAL_SIZE) {
  const { play, info } = cabinet.start({ seed: "1", answers }, "");
  house.dress(cabinet.playable, info);
  play.choose(house.colors, 0, undefined, "", true);
  [canvas.width, canvas.height] = size.map((side) => side * Math.min(devicePixelRatio, 2));
  const { area, pixel } = Object.assign(new Camera(info.bounds), { screen: size });
  const [x, y, width, height, dot] = [...area, pixel].map((length) => length * SUBPIXELS);
  play.frame(x, y, width, height, dot, 0);
  paintArea(canvas, Int32Array.from([...play.backdrop(), ...play.scene()]), area);
  play.free();
}
