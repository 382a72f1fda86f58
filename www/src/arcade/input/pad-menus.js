// Works menus and dialogs with a gamepad: up and down move, left and right change, and A presses.

import { clamp } from "../../numbers.js";
import { A, DOWN, LEFT, RIGHT, UP } from "./gamepad.js";

const STOPS = "button, select, summary, input:not([type=text], [type=radio]), [type=radio]:checked";
const PLAYER_STOPS = ".end-card button, .row .toggle, .row .take";

/**
 * @param {Element} region
 * @param {number} button
 */
export function navigate(region, button) {
  const inPlayer = region
    .querySelector("tickreel-player")
    ?.shadowRoot?.querySelectorAll(PLAYER_STOPS);
  const all = /** @type {HTMLElement[]} */ ([
    ...region.querySelectorAll(STOPS),
    ...(inPlayer ?? []),
  ]);
  const stops = all.filter((stop) => stop.checkVisibility() && !stop.matches(":disabled"));
  const at = stops.findIndex((stop) => stop.matches(":focus"));
  const step =
    Number(button === DOWN || button === RIGHT) - Number(button === UP || button === LEFT);
  if (button === A) return stops[at]?.click();
  if (step === 0 || ([LEFT, RIGHT].includes(button) && change(stops[at], step))) return;
  focus(stops.at(at < 0 ? Math.min(step, 0) : (at + step) % stops.length));
}

/**
 * Gives whether it is something with a value to change.
 * @param {HTMLElement | undefined} stop
 * @param {number} step
 */
function change(stop, step) {
  if (stop instanceof HTMLSelectElement) {
    stop.selectedIndex = clamp(stop.selectedIndex + step, 0, stop.length - 1);
  } else if (stop instanceof HTMLInputElement && stop.type === "range") {
    stop.stepUp(step);
  } else if (stop instanceof HTMLInputElement && stop.type === "radio") {
    const group = /** @type {HTMLInputElement[]} */ ([
      ...(stop.closest("fieldset")?.querySelectorAll("input:enabled") ?? []),
    ]);
    const next = group.at((group.indexOf(stop) + step) % group.length);
    next?.click();
    focus(next);
    return true;
  } else {
    return false;
  }
  for (const type of ["input", "change"]) stop.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** @param {HTMLElement | undefined} stop */
function focus(stop) {
  // Browsers show the focus after a key, but not after a gamepad's button.
  stop?.closest(".frame")?.classList.add("padded");
  stop?.focus(/** @type {FocusOptions} */ ({ focusVisible: true }));
}
