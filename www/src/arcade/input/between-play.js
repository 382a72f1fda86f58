// Keys and gamepad buttons that open, work and close the menus and dialogs.

import { leavePage } from "../../chrome/full-screen.js";
import { find } from "../../dom.js";
import { A, B, START } from "./gamepad.js";
import { navigate } from "./pad-menus.js";

const SETTLE_MS = 1500;

/**
 * @param {import("../house.js").House} house
 * @param {() => import("../court.js").Court | null} court The game in play, if there is one.
 */
export function listenBetweenPlay(house, court) {
  const { dialogs, frame, sound } = house;

  // Whoever was firing as the game ended must not be sent past its result.
  const isSettled = () =>
    !frame.querySelector(".review") || performance.now() > house.shownAt + SETTLE_MS;

  frame.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.repeat) return;
    const { bindings } = house;
    const keys = bindings.controls.flatMap((one) =>
      one.name === "pause" ? bindings.keysOf(one) : [],
    );
    const onDialog = event.target === dialogs.current && dialogs.current.matches(".pause");
    const resumes = onDialog && [...keys, "Enter", "Space"].includes(event.code);
    const isOnFrame = event.composedPath()[0] === frame && !dialogs.current && !court();
    if (event.code === "Enter" && isOnFrame && isSettled())
      return pressPrimary(find(frame, ".holder"));
    if (event.code !== "Escape" && !resumes) return;
    if (dialogs.current) dialogs.close();
    else if (court()) court()?.escape();
    else if (!leavePage(frame)) return;
    event.preventDefault();
  });

  house.addEventListener("pad", (event) => {
    /** @type {number} */
    const button = /** @type {CustomEvent} */ (event).detail;
    const [region, playing] = [dialogs.current ?? find(frame, ".holder"), court()];
    sound.wake();
    frame.classList.add("padded");
    if (dialogs.current && [B, START].includes(button)) return dialogs.close();
    if (!dialogs.current && playing) return playing.pressPad(button);
    if (!isSettled()) return;
    const isInMenu = !frame.querySelector(".review") && !region.querySelector(":focus");
    if (button === START || (button === A && isInMenu)) pressPrimary(region);
    else navigate(region, button);
  });
}

/** @param {Element} region */
function pressPrimary(region) {
  /** @type {HTMLElement | null} */
  const primary = region.querySelector(".primary:not([hidden])");
  if (primary?.checkVisibility()) primary.click();
}
