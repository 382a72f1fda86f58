// Taps, drags, pinches and the wheel, in an element's own CSS pixels.

import { pointIn } from "../dom.js";

/** A press that strays less than this is still a tap. */
const TAP_SLOP = 6;

/**
 * @typedef {object} Handlers
 * @property {(point: number[]) => void} tap
 * @property {(factor: number, from: number[], to: number[]) => void} move
 * @property {() => boolean} ownsWheel Whether a plain turn of the wheel zooms rather than scrolls.
 */

/**
 * @param {HTMLElement} element
 * @param {Handlers} handlers
 */
export function listenForGestures(element, { tap, move, ownsWheel }) {
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  let strayed = 0;

  const grip = () => {
    const [a, b = a] = pointers.values();
    const middle = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    return { middle, spread: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 };
  };

  element.onpointerdown = (event) => {
    if (event.button !== 0) return;
    strayed = pointers.size > 0 ? Infinity : 0;
    pointers.set(event.pointerId, pointIn(element, event));
    element.setPointerCapture(event.pointerId);
  };
  element.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, pointIn(element, event));
    const { middle, spread } = grip();
    strayed += Math.hypot(middle[0] - before.middle[0], middle[1] - before.middle[1]);
    move(spread / before.spread, before.middle, middle);
  };
  element.onpointerup = element.onpointercancel = ({ pointerId }) => pointers.delete(pointerId);
  element.onclick = (event) => strayed < TAP_SLOP && tap(pointIn(element, event));

  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    // A pinch on a trackpad comes as the wheel with Ctrl held, in much smaller steps.
    if (!event.ctrlKey && !event.metaKey && !ownsWheel()) return;
    event.preventDefault();
    const turn = event.deltaMode === 0 ? event.deltaY : 30 * event.deltaY;
    const point = pointIn(element, event);
    move(Math.exp((-Math.sign(turn) * Math.min(Math.abs(turn), 25)) / 100), point, point);
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}
