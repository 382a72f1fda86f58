// A press, its drag and its release on the board, when the game's panels have asked for a place.

import { pointIn } from "../../dom.js";

/** How far a finger may land from what it means, in CSS pixels. */
export const REACH = 16;

/**
 * @param {HTMLElement} stage
 * @param {import("../../chrome/camera.js").Camera} camera
 * @param {() => boolean} isWanted
 * @param {Pick<import("../game.js").Hud, "point" | "drag" | "hover">} on
 * @param {() => void} onUse Is called after any of them.
 */
export function listenForPoints(stage, camera, isWanted, { point, drag, hover }, onUse) {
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
    const follow = hover ?? (pointing?.id === event.pointerId ? drag : undefined);
    if (!follow) return;
    follow(onBoard(event));
    onUse();
  };
  if (hover) stage.onpointerleave = () => (hover(null), onUse());
  stage.onpointerup = (event) => {
    if (pointing?.id !== event.pointerId) return;
    point?.(pointing.from, onBoard(event), REACH * camera.pixel);
    pointing = null;
    onUse();
  };
  stage.onpointercancel = () => (pointing = null);
}
