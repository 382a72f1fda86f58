// A press, its drag and its release on the board, when the game's panels have asked for a place.

import { pointIn } from "../../dom.js";

/** How far a finger may land from what it means, in CSS pixels. */
export const REACH = 16;

/**
 * @param {HTMLElement} stage
 * @param {import("../../chrome/camera.js").Camera} camera
 * @param {() => boolean} isWanted
 * @param {Pick<import("../game.js").Hud, "point" | "drag">} on
 * @param {() => void} onUse Is called after either.
 */
export function listenForPoints(stage, camera, isWanted, { point, drag }, onUse) {
  /** @type {{id: number, from: number[]} | null} */
  let pointing = null;
  const onBoard = (/** @type {PointerEvent} */ event) => camera.onBoard(pointIn(stage, event));
  stage.onpointerdown = (event) => {
    if (event.button !== 0 || !isWanted()) return;
    pointing = { id: event.pointerId, from: onBoard(event) };
    stage.setPointerCapture(event.pointerId);
    stage.onpointermove?.(event);
  };
  stage.onpointermove = (event) => {
    if (!drag || pointing?.id !== event.pointerId) return;
    drag(onBoard(event));
    onUse();
  };
  stage.onpointerup = (event) => {
    if (pointing?.id !== event.pointerId) return;
    point?.(pointing.from, onBoard(event), REACH * camera.pixel);
    pointing = null;
    onUse();
  };
  stage.onpointercancel = () => (pointing = null);
}
