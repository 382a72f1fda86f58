// The green bar of health, in an outline whose length is the size.

import { make } from "../../dom.js";

/**
 * @param {HTMLElement} bar
 * @param {{size: number, health: number}} cell
 */
export function showVitals(bar, { size, health }) {
  const words = `${health} of ${size}`;
  if (bar.ariaValueText === words) return;
  Object.assign(bar, { role: "meter", ariaLabel: "Health", ariaValueText: words });
  Object.assign(bar, { ariaValueMin: 0, ariaValueMax: size, ariaValueNow: Math.min(health, size) });
  if (!bar.firstChild) bar.append(make("i", ""));
  bar.style.setProperty("--size", String(size));
  bar.style.setProperty("--health", String(size && health / size));
}
