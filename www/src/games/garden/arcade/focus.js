// Moves the focus about the lab by direction, for arrow keys and a gamepad.

/** @param {Element} region */
function stops(region) {
  const all = /** @type {HTMLElement[]} */ ([...region.querySelectorAll("button, select, input")]);
  return all.filter((stop) => stop.checkVisibility() && !stop.matches(":disabled"));
}

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * To the nearest stop in a direction. Straying from that line counts for more than going along it.
 * @param {Element} region
 * @param {number[]} step
 */
export function moveFocus(region, [across, down]) {
  const all = stops(region);
  const current = all.find((stop) => stop.matches(":focus"));
  const from = middle(current ?? region);
  const ahead = all.flatMap((stop) => {
    const [x, y] = middle(stop).map((along, axis) => along - from[axis]);
    const [along, aside] = [x * across + y * down, Math.abs(x * down + y * across)];
    return along > 2 ? [{ stop, distance: along + 3 * aside }] : [];
  });
  const next = current ? ahead.sort((a, b) => a.distance - b.distance)[0]?.stop : all[0];
  next?.focus(/** @type {FocusOptions} */ ({ focusVisible: true }));
}

/** @param {Element} region */
export function pressFocus(region) {
  const stop = stops(region).find((one) => one.matches(":focus"));
  if (!(stop instanceof HTMLSelectElement)) return stop?.click();
  stop.selectedIndex = (stop.selectedIndex + 1) % stop.length;
  stop.dispatchEvent(new Event("change", { bubbles: true }));
}
