// Reads the scene's colours from CSS, so that a page's variables and the theme reach the canvas.

import { find, make } from "../dom.js";
import { clamp } from "../numbers.js";
import { cssColor } from "../painter.js";

export class Palette {
  /** As 0xRRGGBBAA. */
  colors;
  #probes;

  /**
   * @param {HTMLElement} frame
   * @param {import("../reel.js").Info["palette"]} swatches
   * @param {() => void} onChange
   */
  constructor(frame, swatches, onChange) {
    this.colors = Uint32Array.from(swatches, ({ dark }) => dark);
    this.#probes = swatches.map(({ name, light, dark }) => {
      const usual = `light-dark(${cssColor(light)}, ${cssColor(dark)})`;
      frame.style.setProperty(`--swatch-${name}`, `var(--tickreel-${name}, ${usual})`);
      const probe = make("i", "");
      probe.style.setProperty("--probed", `var(--swatch-${name})`);
      return probe;
    });
    const holder = find(frame, ".probes");
    holder.append(...this.#probes);
    // CSS has no event for a changed variable, but the transition of a probe's colour ends in one.
    holder.addEventListener("transitionend", () => this.read() && onChange());
  }

  /** Gives whether any colour has changed. */
  read() {
    const before = this.colors.join();
    this.#probes.forEach((probe, index) => {
      // It is "color(srgb R G B)", whatever form the page gave; and empty outside a document.
      const channels = getComputedStyle(probe).backgroundColor.match(/-?\d[\d.e-]*/g);
      if (!channels) return;
      const bytes = channels.slice(0, 3).map((share) => Math.round(255 * clamp(+share, 0, 1)));
      this.colors[index] = [...bytes, 255].reduce((rgba, byte) => rgba * 256 + byte);
    });
    return this.colors.join() !== before;
  }
}
