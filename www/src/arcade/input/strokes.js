// What a brush adds to the usual gestures: a drag paints, so the board is moved by two fingers or
// by the mouse's other buttons.

import { pointIn } from "../../dom.js";

/** A finger paints once it has gone this far and stayed this long, with no second one to join it. */
const [SLOP, SECOND_FINGER_MS] = [6, 90];

/**
 * Points are in the element's own CSS pixels.
 * @param {HTMLElement} element
 * @param {object} on
 * @param {(isFinger: boolean) => boolean} on.isBrush
 * @param {(point: number[] | null) => void} on.hover
 * @param {(point: number[]) => void} on.press
 * @param {(point: number[]) => void} on.stroke
 * @param {(from: number[], to: number[]) => void} on.pan
 */
export function listenForStrokes(element, on) {
  /** @type {{id: number, does: "wait" | "paint" | "pan", point: number[], since: number} | null} */
  let drag = null;
  let hasPainted = false;
  const begin = () => {
    if (!drag) return;
    [drag.does, hasPainted] = ["paint", true];
    on.press(drag.point);
  };

  element.addEventListener("pointerdown", (event) => {
    const { pointerId: id, button, isPrimary, timeStamp: since } = event;
    [drag, hasPainted] = [null, false];
    if (!isPrimary) return on.hover(null);
    if (button === 0 && !on.isBrush(event.pointerType !== "mouse")) return;
    drag = { id, does: button === 0 ? "wait" : "pan", point: pointIn(element, event), since };
    element.setPointerCapture(id);
    if (button === 0 && event.pointerType === "mouse") begin();
  });
  element.addEventListener("pointermove", (event) => {
    const point = pointIn(element, event);
    if (event.pointerType !== "touch" || drag?.does === "paint") on.hover(point);
    if (drag?.id !== event.pointerId) return;
    if (drag.does === "wait") {
      const gone = Math.hypot(point[0] - drag.point[0], point[1] - drag.point[1]);
      if (gone < SLOP || event.timeStamp - drag.since < SECOND_FINGER_MS) return;
      begin();
    }
    if (drag.does === "pan") on.pan(drag.point, point);
    else on.stroke(point);
    drag.point = point;
  });
  element.addEventListener("pointerup", (event) => {
    // A flick can be over before a second finger has been waited for.
    if (drag?.does === "wait") {
      begin();
      on.stroke(pointIn(element, event));
    }
    drag = null;
  });
  element.addEventListener("pointercancel", () => (drag = null));
  element.addEventListener("pointerleave", () => on.hover(null));
  // The middle button would start the browser's own scrolling.
  element.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());

  return { ownsDrag: () => drag !== null, hasPainted: () => hasPainted };
}
