// How close the camera is: the same view on any screen, and wider while two people are far apart.

/** The side of a square as large as what shows, in the board's pixels. */
const VIEW = 640;
/** What two people have around them at the least, in the same pixels. */
const MARGIN = 240;
/** The view widens in steps of this ratio, since the ground is painted anew for each size. */
const STEP = 1.3;
const EASE = 0.07;

/**
 * @param {() => number[]} span How far apart the people are, across and down.
 * @returns {import("../../../arcade/game.js").Closeness}
 */
export function closeness(span) {
  let [steps, eased] = [0, 0];
  return (whole, screen, wish) => {
    if (wish === "whole") return whole;
    const usual = ((wish === "close" ? 0.75 : 1) * VIEW) / Math.sqrt(screen[0] * screen[1]);
    const needed = Math.max(...span().map((gap, axis) => (gap + MARGIN) / screen[axis]));
    const wanted = Math.log(needed / usual) / Math.log(STEP);
    // It closes in later than it widens, so that it does not breathe at the edge of a step.
    if (wanted > steps || wanted < steps - 1.5) steps = Math.max(Math.ceil(wanted), 0);
    eased = Math.abs(steps - eased) < 0.02 ? steps : eased + (steps - eased) * EASE;
    return usual * STEP ** eased;
  };
}
